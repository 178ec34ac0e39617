import { onScopeDispose, ref, watch, type Ref } from 'vue'
import { isCountingDown } from '../../shared/game/session/session'
import { dateOf } from '../../shared/results/dates'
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

/** Wakes the session when the window gets the focus, and when the date changes. It gives today's date. */
export function useCalendar(): Ref<string> {
  const session = useSession()
  const today = ref(dateOf(new Date()))
  let alarm: ReturnType<typeof setTimeout> | undefined

  /** The clock may have been put right, which moves the days on which words are due. */
  function wake(): void {
    if (dateOf(new Date()) !== today.value) void useDecks().rereadProgress()
    today.value = dateOf(new Date())
    void session.dispatch({ kind: 'wake' })
  }

  function awaitMidnight(): void {
    const untilMidnight = new Date().setHours(24, 0, 0, 0) - Date.now()
    alarm = setTimeout(
      () => {
        if (dateOf(new Date()) !== today.value) wake()
        awaitMidnight()
      },
      Math.min(untilMidnight, LONGEST_NAP_MS),
    )
  }

  awaitMidnight()
  // A step may be the first to meet the new date.
  watch(
    () => session.value.startedOn,
    () => dateOf(new Date()) !== today.value && wake(),
  )
  onWindow('focus', wake)
  onScopeDispose(() => clearTimeout(alarm))
  return today
}
