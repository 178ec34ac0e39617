import { defineStore } from 'pinia'
import { watch } from 'vue'
import type { OpenList } from '../../shared/library/library'
import { useDialogs, type PreviewRequest } from '../app/dialogs'
import { useNotices } from '../app/notices'
import { bridge } from '../bridge'
import { useModes } from '../modes/store'
import { useMessages } from '../settings/store'
import { useDecks } from './decks'
import { useReading } from './reading'
import { tallyOfLists } from './tally'

type Way = 'solo' | 'practice'

const isDoubtful = ({ doubts, origin }: OpenList): boolean => doubts.length > 0 && origin !== 'bundled'

/** The way from a chosen file to a round, by the preview if the file is doubtful. */
export const useOpening = defineStore('opening', () => {
  const [reading, decks, modes] = [useReading(), useDecks(), useModes()]
  const [dialogs, notices, t] = [useDialogs(), useNotices(), useMessages()]
  let requests = 0

  const preview = (props: PreviewRequest): void => dialogs.open({ name: 'preview', props })

  const previewAmong = (list: OpenList, lists: OpenList[], more?: Partial<PreviewRequest>): void =>
    preview({ listId: list.id, mix: lists.map(({ id }) => id), ...more })

  /** Says what was read, with a way to the preview and to any sections. */
  function summarise(lists: OpenList[], way: Way): void {
    const words = t.value.preview
    const sectioned = lists.find(({ sections }) => sections.length > 1)
    const list = lists.find(({ setAside }) => setAside > 0) ?? lists[0]
    if (!list || (!sectioned && lists.every(({ origin }) => origin === 'bundled'))) return
    notices.add({
      kind: 'news',
      text: tallyOfLists(lists, t.value),
      action: { label: words.open, run: () => previewAmong(list, lists, { way }) },
      otherAction: sectioned && {
        label: words.chooseSections,
        run: () => previewAmong(sectioned, lists, { way, atSections: true }),
      },
    })
  }

  async function play(lists: OpenList[], way: Way = 'solo'): Promise<void> {
    const doubtful = lists.find(isDoubtful)
    if (doubtful) return previewAmong(doubtful, lists, { way })
    summarise(lists, way)
    await modes.playLists(lists, way)
    dialogs.closeAll()
  }

  /** The round in progress goes on unless a list can be read. Of two requests, the later wins. */
  async function open(ids: string[], way: Way = 'solo'): Promise<void> {
    if (ids.length === 0) return
    const request = ++requests
    notices.clear()
    const lists = await dialogs.holding(reading.readAll(ids))
    if (lists.length > 0 && request === requests) await play(lists, way)
  }

  async function drop(files: File[]): Promise<void> {
    const ids = await bridge.adoptDropped(files)
    if (ids.length > 0) await open(ids)
    else notices.warn(t.value.files.notDropped)
  }

  function warnOfDoubts(lists: OpenList[]): void {
    const { open: label, needsLook } = t.value.preview
    for (const list of lists.filter(isDoubtful))
      notices.warn(needsLook(list.title), { label, run: () => previewAmong(list, decks.lists) })
  }

  /** A file in play that was edited is read again. New doubts open its preview, unless a dialog is in use. */
  async function followChanges(): Promise<void> {
    const changed = await decks.refresh()
    const doubtful = changed.find(isDoubtful)
    if (doubtful && !dialogs.top) return previewAmong(doubtful, decks.lists)
    for (const { title } of changed) notices.tell(t.value.files.reloaded(title))
    warnOfDoubts(changed)
  }

  // The lists of a saved game may have been edited since, and the app still opens into its round.
  watch(() => decks.lists, warnOfDoubts, { once: true })

  return {
    preview,
    play,
    open,
    drop,
    followChanges,
    chooseFiles: async () => open(await dialogs.holding(bridge.chooseFiles())),
  }
})
