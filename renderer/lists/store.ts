import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Library, ListSummary, WriteProblem } from '../../shared/lists/library'
import type { Result } from '../../shared/result'
import { bridge } from '../bridge'
import { useDecks } from '../game/decks'
import { useDialogs, type Dialog } from '../ui/shell/dialogs'
import { useNotices } from '../ui/shell/notices'
import { useMessages } from '../ui/shell/settings'

/** The dialogs that show what the library holds. */
const SHOWING_LISTS: readonly (Dialog['name'] | undefined)[] = ['library', 'mix', 'setup', 'setWork']

/** The library's contents, and the changes that the player makes to it. */
export const useLibrary = defineStore('library', () => {
  const decks = useDecks()
  const dialogs = useDialogs()
  const notices = useNotices()
  const t = useMessages()
  const contents = shallowRef<Library>()
  /** Something other than a dialog shows what the library holds. */
  const isWanted = ref(false)
  const isShown = computed(
    () => isWanted.value || SHOWING_LISTS.includes(dialogs.top?.name) || dialogs.classPart === 'lock',
  )

  async function refresh(): Promise<void> {
    if (isShown.value) contents.value = await bridge.readLibrary()
  }

  // Main reads and watches files only while the library shows, and sends what it learns.
  watch(isShown, (shows) => (shows ? refresh() : bridge.closeLibrary()), { immediate: true })
  bridge.onEvent((event) => {
    if (event.kind === 'library') contents.value = event.library
  })

  /** Waits for a change, says why if it failed, and shows the library as it now is. */
  async function written<Value>(change: Promise<Result<Value, WriteProblem>>): Promise<Value | undefined> {
    const result = await change
    if (!result.ok) notices.warn(t.value.app.writeProblem[result.problem])
    await Promise.all([refresh(), decks.refresh()])
    return result.ok ? result.value : undefined
  }

  const restore = (id: string) => written(bridge.restoreList(id))

  async function remove({ id, title }: ListSummary): Promise<void> {
    const keptId = await written(bridge.deleteList(id))
    const { wasDeleted, restore: label } = t.value.library
    if (keptId) notices.offerUndo(wasDeleted({ title }), { label, run: () => void restore(keptId) })
  }

  async function exportList({ id, media }: ListSummary): Promise<void> {
    if ((await written(dialogs.holding(bridge.exportList(id)))) === 'saved')
      notices.tell(media ? t.value.media.exportedWordsOnly : t.value.app.saved)
  }

  async function copy({ id, title }: ListSummary): Promise<void> {
    const name = t.value.library.copyOf({ title })
    if (await written(bridge.copyList(id, name))) notices.tell(t.value.library.wasCopied({ title: name }))
  }

  return {
    contents,
    isWanted,
    refresh,
    restore,
    remove,
    exportList,
    copy,
    rename: (id: string, title: string) => written(bridge.renameList(id, title)),
    addFolder: () => bridge.addFolder().then(refresh),
    erase: (id: string) => written(bridge.eraseList(id)),
    forget: (id: string) => bridge.forget(id).then(refresh),
  }
})
