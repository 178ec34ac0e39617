import { useDialogs } from '../../ui/shell/dialogs'
import { useLock } from '../../ui/shell/lock'
import { onWindow } from '../../ui/shell/window-events'
import { pastedBy } from './clipboard'
import { loadEditor } from './load'

/** Opens the editor on a list that is pasted onto the play screen. A single line is no list, and is ignored. */
export function usePasteToEdit(): void {
  const dialogs = useDialogs()
  onWindow('paste', (event) => {
    const pasted = pastedBy(event)
    const isForField = event.target instanceof Element && event.target.closest('form') !== null
    if (dialogs.holdsPlay || isForField || !pasted.text.trim().includes('\n')) return
    event.preventDefault()
    // The editor starts to keep its draft at once, before its dialog could ask for the PIN.
    useLock().asTeacher(() =>
      loadEditor().then((editor) => dialogs.isEditing || editor.openPasted({ ...pasted, at: 0 })),
    )
  })
}
