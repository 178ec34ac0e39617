import { watch } from 'vue'
import { isShortcut, typesText } from '../../play/typing'
import { useDialogs } from '../../ui/shell/dialogs'
import { useSystem } from '../../ui/shell/system'
import { onWindow } from '../../ui/shell/window-events'

/** Gives a control the keyboard when it appears, when a dialog closes, and when a key would otherwise be lost. */
export function useFocusOn(control: () => HTMLElement | null | undefined): void {
  const dialogs = useDialogs()
  const system = useSystem()
  watch([control, () => dialogs.top], ([element, top]) => top || element?.focus(), { flush: 'post' })
  onWindow('keydown', (event) => {
    if (dialogs.top || isShortcut(event, system.isMac)) return
    // An Enter that is held down would answer question after question.
    if (event.key === 'Enter' && event.repeat) return event.preventDefault()
    const isAstray = event.key === 'Enter' && event.target === document.body
    const isText = typesText(event.key) && event.key !== '?' && !(event.target instanceof HTMLSelectElement)
    if (isAstray || isText) control()?.focus()
  })
}
