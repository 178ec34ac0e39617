import { defineStore } from 'pinia'
import type { OpenList } from '../../shared/library/library'
import { useDialogs } from '../app/dialogs'
import { useNotices } from '../app/notices'
import { bridge } from '../bridge'
import { useModes } from '../modes/store'
import { useMessages } from '../settings/store'
import { useDecks } from './decks'
import { useReading } from './reading'
import { tallyOfLists } from './tally'

type Way = 'solo' | 'practice'

/** The way from a chosen file to a round, by the preview if the file is doubtful. */
export const useOpening = defineStore('opening', () => {
  const [reading, decks, modes] = [useReading(), useDecks(), useModes()]
  const [dialogs, notices, t] = [useDialogs(), useNotices(), useMessages()]
  let requests = 0

  const preview = (list: OpenList, mix: OpenList[], covered: boolean): void =>
    dialogs.open({ name: 'preview', props: { list, mix, covered } })

  function summarise(lists: OpenList[]): void {
    const { files } = t.value
    const list = lists.find(({ skippedCount }) => skippedCount > 0) ?? lists[0]
    if (!list || lists.every(({ origin }) => origin === 'bundled')) return
    notices.tell(tallyOfLists(lists, files), {
      label: files.preview,
      run: () => preview(list, lists, false),
    })
  }

  async function play(lists: OpenList[], way: Way = 'solo'): Promise<void> {
    const doubtful = lists.find(
      ({ doubts, choices, origin }) => doubts.length > 0 && !choices && origin !== 'bundled',
    )
    if (doubtful) return preview(doubtful, lists, true)
    summarise(lists)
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

  async function followChanges(): Promise<void> {
    for (const { title } of await decks.refresh()) notices.tell(t.value.files.reloaded(title))
  }

  return {
    preview,
    play,
    open,
    drop,
    followChanges,
    chooseFiles: async () => open(await dialogs.holding(bridge.chooseFiles())),
  }
})
