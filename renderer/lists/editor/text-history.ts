import type { HistoryStep } from '../../../shared/ipc/commands'
import { bridge } from '../../bridge'

const INPUT_TYPES = { undo: 'historyUndo', redo: 'historyRedo' }

/** A field with a history of its own takes the event. Any other is left to the browser. */
function take(step: HistoryStep): void {
  const field = document.activeElement?.shadowRoot?.activeElement ?? document.activeElement
  const event = new InputEvent('beforeinput', { inputType: INPUT_TYPES[step], cancelable: true })
  // Nothing but this old call reaches the browser's history.
  if (field?.dispatchEvent(event)) document.execCommand(step)
}

/** Makes Undo and Redo in the Edit menu act on the text field that has the caret. */
export function followEditMenu(): void {
  bridge.onEvent((event) => {
    if (event.kind === 'history') take(event.step)
  })
}
