/**
 * From the next paint: time for Chromium to report the dialog's focus, and for Orca to describe it. An Orca that is
 * further behind than this runs the text together, or says nothing.
 */
const PAUSE_MS = 300

/**
 * Gives the focus to a control by way of its dialog. When the focus leaves something that has gone from view, Orca
 * says where it went only if that is a dialog or a text field. It would run all the dialog's text together, so that
 * is kept from it meanwhile. A key press ends the pause, and goes to the control.
 */
export function focusThrough(control: Element | null | undefined): void {
  if (!(control instanceof HTMLElement)) return
  control.focus()
  const dialog = control.closest('dialog')
  const contents = dialog?.firstElementChild
  if (!dialog || !contents || control.matches(':read-write')) return
  const pause = new AbortController()
  const arrive = (): void => {
    if (pause.signal.aborted) return
    pause.abort()
    contents.ariaHidden = null
    if (document.activeElement === dialog) control.focus()
  }
  dialog.focus()
  contents.ariaHidden = 'true'
  const passOn = (event: KeyboardEvent): void => {
    arrive()
    event.stopPropagation()
    if (!control.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault()
  }
  // Capturing, so that the key that moved the focus, which may still be bubbling, is not taken for a new one.
  dialog.addEventListener('keydown', passOn, { capture: true, signal: pause.signal })
  dialog.addEventListener('focusin', arrive, { signal: pause.signal })
  requestAnimationFrame(() => setTimeout(arrive, PAUSE_MS))
}
