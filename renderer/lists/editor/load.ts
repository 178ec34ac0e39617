import { useDialogs } from '../../ui/shell/dialogs'

/** The editor's code is fetched when it is first wanted, which keeps it out of the launch. */
export const loadEditor = async () => (await import('./store')).useEditor()

/** Opens the editor on an empty list, unless it is open already. */
export async function startNewList(): Promise<void> {
  const editor = await loadEditor()
  if (!useDialogs().isEditing) editor.open()
}
