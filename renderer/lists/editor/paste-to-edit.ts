import { useDialogs } from '../../ui/shell/dialogs'
import { useLock } from '../../ui/shell/lock'
import { onWindow } from '../../ui/shell/window-events'
import { loadEditor } from './load'

/** What a paste brings, with line ends as the editor keeps them. */
export const pastedBy = ({ clipboardData }: ClipboardEvent): { text: string; html: string } => ({
  text: clipboardData?.getData('text/plain').replace(/\r\n?/g, '\n') ?? '',
  html: clipboardData?.getData('text/html') ?? '',
})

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
