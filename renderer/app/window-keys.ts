import { REPEATS, SHORTCUTS } from '../../shared/ipc/commands'
import { bridge } from '../bridge'
import { useDialogs } from '../ui/shell/dialogs'
import { useSystem } from '../ui/shell/system'
import { onWindow } from '../ui/shell/window-events'
import { run } from './commands'

/** Lets the up and down arrows move through an open drop-down menu, from its button or from an item. */
function moveInOpenMenu(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  const items = [...document.querySelectorAll<HTMLElement>(':popover-open button')]
  if (!step || items.length === 0) return
  event.preventDefault()
  const current = items.findIndex((item) => item === document.activeElement)
  items.at(current < 0 ? Math.min(step, 0) : (current + step) % items.length)?.focus()
}

/** The digits go by their place, since on some keyboards they are typed with Shift. */
function repeatForScreenReader(event: KeyboardEvent): void {
  const isHeld = (useSystem().isMac ? event.metaKey : event.ctrlKey) && !event.altKey
  const repeat = REPEATS.find((command) => event.code === `Digit${SHORTCUTS[command].at(-1)}`)
  if (!isHeld || !repeat) return
  event.preventDefault()
  run(repeat)
}

function keepEarlyEscape({ key, isComposing }: KeyboardEvent): void {
  const dialogs = useDialogs()
  const isFetching = dialogs.top && !document.querySelector('dialog[open], :popover-open')
  if (key === 'Escape' && !isComposing && isFetching) dialogs.keepEscape()
}

/** The keys that work on every screen: a screen reader's, arrows in a menu, Esc to leave full screen, and ? for help. */
export function useWindowKeys(): void {
  const dialogs = useDialogs()
  onWindow('keydown', moveInOpenMenu)
  onWindow('keydown', repeatForScreenReader)
  onWindow('keydown', keepEarlyEscape)
  onWindow('keydown', (event) => {
    if (dialogs.top || document.querySelector(':popover-open')) return
    if (event.key === 'Escape') void bridge.setFullScreen(false)
    if (event.key !== '?' || event.target instanceof HTMLInputElement) return
    event.preventDefault()
    run('help')
  })
}
