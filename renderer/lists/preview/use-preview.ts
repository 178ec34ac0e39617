import { onUnmounted, shallowRef } from 'vue'
import type { Outline, Preview, Query } from '../../../shared/import/preview/view'
import type { ReadChoices } from '../../../shared/import/word-list'
import { bridge } from '../../bridge'
import { useDialogs } from '../../ui/shell/dialogs'
import { useImportProgress } from '../../ui/shell/import-progress'

/** Keeps a page of a list in step with the player's choices. One reading runs at a time, and the latest wish wins. */
export function usePreview(listId: string, firstQuery: Query) {
  const progress = useImportProgress()
  const dialogs = useDialogs()
  const view = shallowRef<Preview>()
  /** The latest outline, which stays while a choice leaves no words, so that it can be taken back. */
  const outline = shallowRef<Outline>()
  const choices = shallowRef<ReadChoices | null>(null)
  const query = shallowRef(firstQuery)
  let shownQuery = firstQuery
  let running: Promise<void> | undefined
  let isOpen = true

  async function catchUp(): Promise<void> {
    const asked = choices.value
    const wanted = query.value
    const seen = await progress.during(bridge.readPreview(listId, asked, wanted))
    if (!isOpen) return
    if (seen && (asked !== choices.value || wanted !== query.value)) return catchUp()
    if (seen) [view.value, shownQuery] = [seen, { filter: wanted.filter, page: seen.page }]
    // A cancelled reading draws the last page afresh, which takes back the click that asked for it.
    else view.value = structuredClone(view.value)
    if (!view.value) return dialogs.close()
    outline.value = view.value.outline ?? outline.value
    choices.value = seen && asked ? asked : view.value.choices
    query.value = shownQuery
  }

  const refresh = (): Promise<void> => (running ??= catchUp().finally(() => (running = undefined)))

  function choose(next: ReadChoices): void {
    choices.value = next
    void refresh()
  }

  function turnTo(next: Query): void {
    query.value = next
    void refresh()
  }

  onUnmounted(() => {
    isOpen = false
    if (!dialogs.stack.some(({ name }) => name === 'preview')) void bridge.closePreview()
  })
  void refresh()
  return { view, outline, choices, query, choose, turnTo, settled: () => running }
}
