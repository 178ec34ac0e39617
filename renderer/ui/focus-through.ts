import { afterPaint } from './shell/after-paint'

/**
 * From the next paint: time for Chromium to report the dialog's focus, and for Orca to describe it. An Orca that is
 * further behind than this runs the text together, or says nothing.
 */
const PAUSE_MS = 300

/** What the browser itself moves or fills in at a key, which it does only for a key that was pressed there. */
const FIELDS = ':read-write, input, select'

/** Hands a key that was pressed on the dialog to the control that has the focus now. */
function passOn(event: KeyboardEvent, control: HTMLElement): void {
  event.stopPropagation()
  if (!control.dispatchEvent(new KeyboardEvent(event.type, event))) return event.preventDefault()
  // Enter and Tab act on whatever has the focus, but Space only on the button that it went down on.
  if (event.key !== ' ' || event.repeat || !control.matches('button, summary')) return
  event.preventDefault()
  control.click()
}

/**
 * Gives the focus to a control by way of its dialog. When the focus leaves something that has gone from view, Orca
 * says where it went only if that is a dialog or a text field. It would run all the dialog's text together, so that
 * is kept from it meanwhile. A key press ends the pause, and goes to the control, or to the dialog if
 * the control has gone by then.
 */
export function focusThrough(control: Element | null | undefined): void {
  if (!(control instanceof HTMLElement)) return
  control.focus()
  const dialog = control.closest('dialog')
  const contents = dialog?.firstElementChild
  if (!dialog || !contents || control.matches(FIELDS)) return
  const pause = new AbortController()
  const arrive = (): void => {
    if (pause.signal.aborted) return
    pause.abort()
    contents.ariaHidden = null
    if (document.activeElement === dialog) control.focus()
  }
  dialog.focus()
  contents.ariaHidden = 'true'
  const onKey = (event: KeyboardEvent): void => {
    arrive()
    if (document.activeElement === control) passOn(event, control)
  }
  // Capturing, so that the key that moved the focus, which may still be bubbling, is not taken for a new one.
  dialog.addEventListener('keydown', onKey, { capture: true, signal: pause.signal })
  dialog.addEventListener('focusin', arrive, { signal: pause.signal })
  afterPaint(() => setTimeout(arrive, PAUSE_MS))
}
