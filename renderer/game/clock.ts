import { onScopeDispose, watch } from 'vue'
import { isCountingDown } from '../../shared/game/session/session'
import { useDialogs } from '../ui/shell/dialogs'
import { onWindow } from '../ui/shell/window-events'
import { useSession } from './store'
import { useDecks } from './decks'

/** A timer stands still while the computer sleeps, so the date is looked at this often as well. */
const LONGEST_NAP_MS = 60_000

/** Ticks each second while a round counts down. Ticks are not saved, so the time left is when the page closes. */
export function useCountdown(): void {
  const session = useSession()
  const dialogs = useDialogs()
  watch(
    () => isCountingDown(session.value) && !dialogs.holdsPlay && session.value.play?.id,
    (isRunning, _, onCleanup) => {
      const clock = isRunning ? setInterval(() => void session.dispatch({ kind: 'tick' }), 1000) : undefined
      onCleanup(() => clearInterval(clock))
    },
    { immediate: true },
  )
  onWindow('beforeunload', () => isCountingDown(session.value) && session.save())
}

/** Wakes the session when the window gets the focus, and when the date changes. */
export function useCalendar(): void {
  const session = useSession()
  let today = new Date().toDateString()
  let alarm: ReturnType<typeof setTimeout> | undefined

  /** The clock may have been put right, which moves the days on which words are due. */
  function wake(): void {
    if (new Date().toDateString() !== today) void useDecks().rereadProgress()
    today = new Date().toDateString()
    void session.dispatch({ kind: 'wake' })
  }

  function awaitMidnight(): void {
    const untilMidnight = new Date().setHours(24, 0, 0, 0) - Date.now()
    alarm = setTimeout(
      () => {
        if (new Date().toDateString() !== today) wake()
        awaitMidnight()
      },
      Math.min(untilMidnight, LONGEST_NAP_MS),
    )
  }

  awaitMidnight()
  onWindow('focus', wake)
  onScopeDispose(() => clearTimeout(alarm))
}
