import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { NewList } from '../../../shared/ipc/contract'
import type { OpenList, WriteProblem } from '../../../shared/lists/library'
import type { Paste } from '../../../shared/lists/read-draft'
import { EMPTY_DRAFT, MOST_EDITED, type Draft } from '../../../shared/lists/draft'
import { overlaid, type WordMedium } from '../../../shared/lists/media/media'
import { followCorrections } from '../../../shared/lists/media/words'
import { cleanText } from '../../../shared/import/entry'
import { bridge } from '../../bridge'
import { useDialogs } from '../../ui/shell/dialogs'
import { useNotices } from '../../ui/shell/notices'
import { useMessages } from '../../ui/shell/settings'
import { useDraftContents } from './draft-contents'

/** Sending more than this to be stored would make each key wait. */
const LONG_CHARACTERS = 30_000
const LONG_WAIT_MS = 1500

/** Gives the way to store the draft: at once, or for a long one a moment later and when the window closes. */
function createDraftKeeper(): (draft: Draft | null) => void {
  let waiting: Draft | null | undefined
  let timer: ReturnType<typeof setTimeout> | undefined

  function store(): void {
    clearTimeout(timer)
    if (waiting !== undefined) void bridge.saveDraft(waiting)
    waiting = timer = undefined
  }

  window.addEventListener('beforeunload', store)
  return (draft) => {
    waiting = draft
    if (draft && draft.text.length > LONG_CHARACTERS) timer ??= setTimeout(store, LONG_WAIT_MS)
    else store()
  }
}

/** The list in the editor. It is stored from the first change until it is saved or discarded. */
export const useEditor = defineStore('editor', () => {
  const dialogs = useDialogs()
  const notices = useNotices()
  const reading = useDraftContents()
  const t = useMessages()
  const draft = shallowRef<Draft>(EMPTY_DRAFT)
  const opened = shallowRef<Draft>(EMPTY_DRAFT)
  const problem = shallowRef<WriteProblem>()
  const keep = createDraftKeeper()
  const keys = Object.keys(EMPTY_DRAFT) as (keyof Draft)[]
  const isChanged = computed(() => keys.some((key) => draft.value[key] !== opened.value[key]))

  /** Opens the editor. A draft taken up after a restart counts as changed. */
  function open(start: Draft = EMPTY_DRAFT, unchanged: Draft = start): void {
    ;[draft.value, opened.value, problem.value] = [start, unchanged, undefined]
    reading.reset()
    dialogs.open({ name: 'editor' })
    // A list that was saved as it is was meant as it is.
    void reading.readNow(start).then((read) => read?.offer && start === unchanged && reading.decline())
  }

  /** Starts a new list from the clipboard. */
  function openPasted(paste: Paste): void {
    open()
    reading.notePaste(paste)
    change({ text: paste.text })
  }

  /** Only the player's own list is edited in place. */
  async function edit({ id, count, sections }: OpenList): Promise<void> {
    const inAllSections = sections.reduce((sum, section) => sum + section.count, 0)
    if (Math.max(count, inAllSections) > MOST_EDITED)
      return notices.warn(t.value.library.tooLargeToEdit({ most: MOST_EDITED }))
    const read = await dialogs.holding(bridge.draftOf(id))
    if (!read.ok) return notices.warn(t.value.app.writeProblem[read.problem])
    const { original, title } = read.value
    open({ ...read.value, title: original ? title : t.value.library.copyOf({ title }) })
  }

  function change(changes: Partial<Draft>): void {
    draft.value = { ...draft.value, ...changes }
    keep(isChanged.value ? draft.value : null)
    reading.readSoon(draft.value)
  }

  const changeMedium = (medium: WordMedium): void =>
    change({ media: overlaid(draft.value.media ?? [], [medium]) })

  watch(
    () => reading.latest?.words,
    (after, before) => {
      const { media } = draft.value
      const followed =
        media && after && before && followCorrections(media, before.split('\n'), after.split('\n'))
      if (followed) change({ media: followed })
    },
    { flush: 'sync' },
  )

  function close(): void {
    keep(null)
    void bridge.releaseMedia()
    reading.reset()
    dialogs.stack = dialogs.stack.filter(({ name }) => name !== 'editor')
  }

  /** Nothing if the text has no words, or another reading that the player has not yet seen. */
  async function newList(): Promise<NewList | undefined> {
    const now = draft.value
    const hasSeenOffer = reading.offer !== undefined
    const { list, words = '' } = (await reading.readNow(now)) ?? {}
    if (draft.value !== now) return newList()
    if (!list || (reading.offer && !hasSeenOffer)) return undefined
    const { language, accents } = list
    const title = cleanText(now.title) || list.title
    const kept = new Set(now.media?.length ? words.split('\n') : [])
    const media = now.media?.filter(({ word, stored }) => stored && kept.has(word))
    return { title, language, accents, lives: now.lives ?? undefined, text: now.text, media }
  }

  /** The id of the saved list. If saving fails, the editor stays open and says why. */
  async function save(asCopy: boolean): Promise<string | undefined> {
    const list = await newList()
    if (!list) return undefined
    const saved = await (asCopy
      ? bridge.saveList({ ...list, title: t.value.library.copyOf({ title: list.title }) }, null)
      : bridge.saveList(list, draft.value.original))
    problem.value = saved.ok ? undefined : saved.problem
    if (saved.ok) close()
    return saved.ok ? saved.value : undefined
  }

  return { draft, problem, isChanged, open, openPasted, edit, change, changeMedium, close, save }
})
