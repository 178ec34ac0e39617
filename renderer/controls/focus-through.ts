/** Long enough for Chromium to report two moves of the focus, and not only the last. */
const PAUSE_MS = 120

/**
 * Leads the focus through a dialog that has just opened, to the control that it gave it to. When the focus leaves an
 * application, Orca says where it went only if that is a dialog or a text field. It would run all the dialog's text
 * together, so that is kept from it meanwhile. A key press ends the pause, and goes to the control.
 */
export function focusThrough(dialog: HTMLDialogElement): void {
  const control = document.activeElement
  const contents = dialog.firstElementChild
  if (!(control instanceof HTMLElement) || !contents || control.matches(':read-write')) return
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
  dialog.addEventListener('keydown', passOn, { signal: pause.signal })
  dialog.addEventListener('focusin', arrive, { signal: pause.signal })
  setTimeout(arrive, PAUSE_MS)
}
