import { defineStore } from 'pinia'
import { isArchive } from '../../shared/archive/summary'
import { withListIdsResolved, type LookAlike, type SameAs } from '../../shared/lists/identity'
import type { OpenList } from '../../shared/lists/library'
import { countMixed } from '../../shared/lists/count-mixed'
import { choiceToKeep } from '../../shared/game/session/open-lists'
import type { Choice } from '../../shared/modes/modes'
import { useArchives } from './archives'
import { bridge } from '../bridge'
import { misspellingNotice } from './misspellings'
import { useDialogs, type PreviewRequest } from '../ui/shell/dialogs'
import { useLock } from '../ui/shell/lock'
import { useNotices } from '../ui/shell/notices'
import { useMessages } from '../ui/shell/settings'
import { useDecks } from './decks'
import { useListLoader } from './list-loader'
import { useSession } from './store'
import { tallyOfLists } from './tally'
import { useTeaching } from './teaching'
import { useUnfinished } from './unfinished'

const isDoubtful = ({ doubts, origin }: OpenList): boolean => doubts.length > 0 && origin !== 'bundled'

/** Takes a chosen file to a round, by a question or the preview if the file is doubtful. */
export const useListOpener = defineStore('list-opener', () => {
  const loader = useListLoader()
  const decks = useDecks()
  const session = useSession()
  const dialogs = useDialogs()
  const notices = useNotices()
  const lock = useLock()
  const teaching = useTeaching()
  const t = useMessages()
  let requests = 0

  const preview = (props: PreviewRequest): void => dialogs.open({ name: 'preview', props })

  const previewAmong = (list: OpenList, lists: OpenList[], more?: Partial<PreviewRequest>): void =>
    preview({ listId: list.id, mix: lists.map(({ id }) => id), ...more })

  const previewInPlay = (list: OpenList): void =>
    previewAmong(list, session.lists, { choice: choiceToKeep(session.value) })

  /** If a list is in play, opening it by itself keeps the mode. */
  const choiceFor = (listId: string): Choice | undefined =>
    session.value.listIds.includes(listId) ? choiceToKeep(session.value) : undefined

  function previewAlone(listId: string, atSections = false): void {
    preview({ listId, mix: [listId], choice: choiceFor(listId), atSections })
  }

  /** Says what was read, with a way to the preview and to any sections. */
  function summarise(lists: OpenList[], choice?: Choice): void {
    const words = t.value.preview
    const sectioned = lists.find(({ sections }) => sections.length > 1)
    const list =
      lists.find(({ setAside, toCheck, leftOut = [] }) => setAside + toCheck + leftOut.length > 0) ?? lists[0]
    if (!list || (!sectioned && lists.every(({ origin }) => origin === 'bundled'))) return
    notices.add({
      kind: 'news',
      text: tallyOfLists(lists, countMixed(lists), t.value),
      action: { label: words.open, run: () => previewAmong(list, lists, { choice }) },
      otherAction: sectioned && {
        label: words.chooseSections,
        run: () => previewAmong(sectioned, lists, { choice, atSections: true }),
      },
    })
  }

  /** Asks whether a file is the list that it looks like, and then opens it with the others. */
  function askAbout(list: OpenList, lookAlike: LookAlike, lists: OpenList[], choice?: Choice): void {
    async function answer(isSame: boolean): Promise<void> {
      dialogs.close()
      const id = await bridge.settleLookAlike(list.id, isSame ? lookAlike.id : null)
      await open(
        lists.map((other) => (other === list ? id : other.id)),
        choice,
      )
    }
    dialogs.open({ name: 'lookAlike', props: { listTitle: list.title, lookAlike, answer } })
  }

  function tellOfCopies(lists: OpenList[]): void {
    const copy = lists.find(({ isCopy }) => isCopy)
    if (copy) notices.tell(t.value.files.fromCopy({ title: copy.title }))
  }

  async function warnOfMisspellings(list: OpenList): Promise<void> {
    const request = requests
    const text = await misspellingNotice(list)
    if (text && request === requests)
      notices.warn(text, { label: t.value.preview.open, run: () => previewInPlay(list) })
  }

  async function play(lists: OpenList[], choice?: Choice): Promise<void> {
    const unsettled = lists.find(({ lookAlike }) => lookAlike)
    if (unsettled?.lookAlike) return askAbout(unsettled, unsettled.lookAlike, lists, choice)
    const doubtful = lists.find(isDoubtful)
    if (doubtful) return previewAmong(doubtful, lists, { choice })
    const listIds = lists.map(({ id }) => id)
    await decks.take(lists)
    // Nothing is awaited from here to the dispatch, so a key that follows the notice goes to the new round.
    summarise(lists, choice)
    tellOfCopies(lists)
    await session.dispatch(choice ? { kind: 'start', choice, listIds } : { kind: 'open-lists', listIds })
    void bridge.markUsed(listIds)
    for (const list of lists) void warnOfMisspellings(list)
    dialogs.closeAll()
  }

  /** The round in progress goes on unless a list can be read. Of two requests, the later wins. */
  async function open(ids: string[], choice?: Choice): Promise<void> {
    if (ids.length === 0) return
    const request = ++requests
    notices.clear()
    const listIds = ids.filter((id) => !isArchive(id))
    const lists = await dialogs.holding(loader.readAll(listIds, { choice, areChosen: true }))
    if (lists.length > 0 && request === requests) await play(lists, choice)
    // It may wait for the PIN, and a launch does not wait for that.
    void useArchives().open(ids.filter(isArchive))
  }

  async function drop(files: File[]): Promise<void> {
    const ids = await bridge.adoptDropped(files)
    if (ids.length === 0) return notices.warn(t.value.files.notDropped)
    // Work that was set opens under the lock. Any other `.hangman` file asks for the PIN once it is known.
    if (ids.every(isArchive) || (await lock.permit())) await open(ids)
  }

  function warnOfDoubts(lists: OpenList[]): void {
    const { open: label, needsLook } = t.value.preview
    for (const list of lists.filter(isDoubtful))
      notices.warn(needsLook({ title: list.title }), { label, run: () => previewInPlay(list) })
  }

  /** A file in play that was edited is read again. New doubts open its preview, unless a dialog is in use. */
  async function followChanges(): Promise<void> {
    const changed = await decks.refresh()
    const doubtful = changed.find(isDoubtful)
    if (doubtful && !dialogs.top) return previewInPlay(doubtful)
    for (const { title } of changed) notices.tell(t.value.files.reloaded({ title }))
    warnOfDoubts(changed)
  }

  /** The lists of a saved game may have been edited since, and the app still opens into its round. */
  async function loadSaved(): Promise<void> {
    await decks.load(session.value.listIds)
    tellOfCopies(session.lists)
    warnOfDoubts(session.lists)
  }

  /** Two ids have proved to name one list. The game, the mixes and the lock go on with the one that is kept. */
  async function followJoins(sameAs: SameAs): Promise<void> {
    const resolved = <Value>(value: Value): Value => withListIdsResolved(sameAs, value)
    lock.listIds = resolved({ listIds: lock.listIds }).listIds
    teaching.mixes = resolved(teaching.mixes)
    if (resolved(session.value) === session.value) return
    await decks.load(resolved(session.value).listIds)
    await useUnfinished().whenNone(() => (session.value = resolved(session.value)))
  }

  return {
    previewAlone,
    loadSaved,
    playAlone: (id: string) => open([id], choiceFor(id)),
    mixIn: (id: string) => open([...session.value.listIds, id], choiceToKeep(session.value)),
    open,
    drop,
    followChanges,
    followJoins,
    chooseFiles: async () => open(await dialogs.holding(bridge.chooseFiles())),
  }
})
