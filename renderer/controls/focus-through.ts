/** Long enough for Chromium to report two moves of the focus, and not only the last. */
const PAUSE_MS = 120

/**
 * Leads the focus through `way`, an empty element at the end of a dialog that has just opened, and back to the
 * control that had it. When the focus leaves an application, Orca says nothing unless it lands in a text field or
 * where no text follows. A key that is pressed meanwhile goes to the control.
 */
export function focusThrough(way: HTMLElement): void {
  const control = document.activeElement
  if (!(control instanceof HTMLElement) || control.matches(':read-write')) return
  const arrive = (): void => {
    way.onkeydown = null
    if (document.activeElement === way) control.focus()
  }
  way.onkeydown = (event) => {
    arrive()
    event.stopPropagation()
    if (!control.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault()
  }
  way.focus({ preventScroll: true })
  setTimeout(arrive, PAUSE_MS)
}
