/** The parts of a click that follow the press. */
const LATER_PARTS = ['mouseup', 'click', 'dblclick'] as const

/** What acts on every click, so that the second of two is a slip unless `data-repeats` says otherwise. */
const BUTTONS = 'button, summary, a[href]'
const CONTROLS = `${BUTTONS}, label, input, select, textarea, [contenteditable], td`

/** How far apart, in pixels, the halves of a double click can land. A finger is less steady than a mouse. */
const MOUSE_REACH = 6
const FINGER_REACH = 32
const DOUBLE_TAP_MS = 500

/** Where around a click to look, in parts of the reach. No control is small enough to fall between. */
const STEPS = [-1, -0.5, 0, 0.5, 1]

/** A click, and what could be seen around it before it acted. */
interface FirstClick {
  x: number
  y: number
  target: Element
  meanings: ReadonlyMap<Element, string>
}

const controlOf = (element: Element): Element => element.closest(CONTROLS) ?? element

/** A button that is reworded or enabled is a new one to the player. */
const meaningOf = (control: Element): string =>
  control.matches(BUTTONS)
    ? [control.ariaLabel ?? control.textContent, control.matches(':disabled')].join()
    : ''

function firstClickAt({ clientX: x, clientY: y }: MouseEvent, target: Element, reach: number): FirstClick {
  const near = STEPS.flatMap((across) =>
    STEPS.flatMap((down) => document.elementFromPoint(x + across * reach, y + down * reach) ?? []),
  )
  const controls = [target, ...near.map(controlOf)]
  return { x, y, target, meanings: new Map(controls.map((control) => [control, meaningOf(control)])) }
}

/** A second click is meant if its target was there to be aimed at, and is not a button being pressed again. */
function isMeant(target: Element, first: FirstClick): boolean {
  if (first.meanings.get(target) !== meaningOf(target)) return false
  return target !== first.target || !target.matches(BUTTONS) || target.closest('[data-repeats]') !== null
}

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/** Keeps the second half of a double click or tap, anywhere in the window, off whatever the first brought up. */
export function guardDoubleClicks(): void {
  let first: FirstClick | undefined
  let lastPressAt = -Infinity
  let isFinger = false
  let isSlip = false

  /** The system counts a mouse's clicks. Not every system counts taps. */
  const follows = (event: MouseEvent, { x, y }: FirstClick): boolean =>
    isFinger
      ? event.timeStamp - lastPressAt < DOUBLE_TAP_MS &&
        Math.hypot(event.clientX - x, event.clientY - y) <= FINGER_REACH
      : event.detail > 1

  function judge(event: MouseEvent): void {
    isSlip = false
    if (event.button !== 0 || !(event.target instanceof Element)) return
    const target = controlOf(event.target)
    isSlip = first !== undefined && follows(event, first) && !isMeant(target, first)
    lastPressAt = event.timeStamp
    if (isSlip) swallow(event)
    else first = firstClickAt(event, target, isFinger ? FINGER_REACH : MOUSE_REACH)
  }

  /** A click that comes from the keyboard has no count. */
  function finish(event: MouseEvent): void {
    if (isSlip && event.detail > 0) swallow(event)
  }

  window.addEventListener('pointerdown', (event) => (isFinger = event.pointerType !== 'mouse'), true)
  window.addEventListener('mousedown', judge, true)
  for (const name of LATER_PARTS) window.addEventListener(name, finish, true)
}
