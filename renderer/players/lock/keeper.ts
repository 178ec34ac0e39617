import { watch, type App } from 'vue'
import { Declined } from '../../bridge'
import { useDialogs } from '../../ui/shell/dialogs'
import { useLock } from '../../ui/shell/lock'

/** One task may pass from a dialog to a file being read and on to another dialog. This spans the gaps. */
const GRACE_MS = 1000

/** Shows the PIN dialog when it is wanted, and locks again once the teacher is back at the game. */
export function useLockKeeper(): void {
  const lock = useLock()
  const dialogs = useDialogs()
  watch(
    () => lock.isAsking,
    (isAsking) => isAsking && dialogs.open({ name: 'pin' }),
    { immediate: true },
  )
  watch(
    () => dialogs.top?.name === 'pin',
    (isShown) => {
      if (isShown) return
      dialogs.stack = dialogs.stack.filter(({ name }) => name !== 'pin')
      lock.answer(false)
    },
  )
  watch(
    () => lock.isTeacherIn && !dialogs.holdsPlay,
    (hasLeft, _, onCleanup) => {
      const timer = hasLeft ? setTimeout(() => (lock.isTeacherIn = false), GRACE_MS) : undefined
      onCleanup(() => clearTimeout(timer))
    },
  )
}

/** Keeps a PIN that was not given from being reported as an error. */
export function ignoreDeclined(app: App): void {
  window.addEventListener('unhandledrejection', (event) => {
    if (event.reason instanceof Declined) event.preventDefault()
  })
  app.config.errorHandler = (error) => error instanceof Declined || console.error(error)
}
