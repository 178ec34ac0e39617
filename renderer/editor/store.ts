import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { NewList } from '../../shared/ipc/contract'
import type { OpenList, WriteProblem } from '../../shared/library/library'
import { entriesOf } from '../../shared/library/packed-list'
import { EMPTY_DRAFT, type Draft } from '../../shared/state/draft'
import { cleanText } from '../../shared/wordfile/entry'
import { makeEntryLines } from '../../shared/wordfile/make'
import { parseText } from '../../shared/wordfile/parse-text'
import { useDialogs } from '../app/dialogs'
import { useNotices } from '../app/notices'
import { bridge } from '../bridge'
import { useMessages } from '../settings/store'

/** Beyond this, typing in one text box is no longer smooth. */
const MOST_ENTRIES = 20_000

/** The list in the editor. It is stored from the first change until it is saved or discarded. */
export const useEditor = defineStore('editor', () => {
  const [dialogs, notices, t] = [useDialogs(), useNotices(), useMessages()]
  const draft = shallowRef<Draft>(EMPTY_DRAFT)
  const opened = shallowRef<Draft>(EMPTY_DRAFT)
  const problem = shallowRef<WriteProblem>()
  const keys = Object.keys(EMPTY_DRAFT) as (keyof Draft)[]
  const isChanged = computed(() => keys.some((key) => draft.value[key] !== opened.value[key]))
  const text = computed(() => draft.value.text)
  const choices = computed(() => ({
    language: draft.value.language ?? undefined,
    accents: draft.value.accents ?? undefined,
  }))
  const parsed = computed(() =>
    parseText(text.value, { name: `${t.value.editor.untitled}.txt`, choices: choices.value }),
  )

  /** Opens the editor. A draft taken up after a restart counts as changed. */
  function open(start: Draft = EMPTY_DRAFT, unchanged: Draft = start): void {
    ;[draft.value, opened.value, problem.value] = [start, unchanged, undefined]
    dialogs.open({ name: 'editor' })
  }

  /** Only the player's own list is edited in place. */
  function edit(list: OpenList): void {
    const { id, stamp, language, accents, lives = null } = list
    if (list.count > MOST_ENTRIES) return notices.warn(t.value.library.tooLargeToEdit(MOST_ENTRIES))
    const original = list.origin === 'own' ? { id, stamp } : null
    const title = original ? list.title : t.value.library.copyOf(list.title)
    open({ original, title, language, accents, lives, text: makeEntryLines(entriesOf(list)) })
  }

  function change(changes: Partial<Draft>): void {
    draft.value = { ...draft.value, ...changes }
    void bridge.saveDraft(isChanged.value ? draft.value : null)
  }

  function close(): void {
    void bridge.saveDraft(null)
    dialogs.stack = dialogs.stack.filter(({ name }) => name !== 'editor')
  }

  function newList(): NewList | undefined {
    if (!parsed.value.ok) return undefined
    const { title, language, accents, lives, entries } = parsed.value.value
    return {
      title: cleanText(draft.value.title) || title,
      language,
      accents,
      lives: draft.value.lives ?? lives,
      entries,
    }
  }

  /** The id of the saved list. If saving fails, the editor stays open and says why. */
  async function save(asCopy: boolean): Promise<string | undefined> {
    const list = newList()
    if (!list) return undefined
    const saved = await (asCopy
      ? bridge.saveList({ ...list, title: t.value.library.copyOf(list.title) }, null)
      : bridge.saveList(list, draft.value.original))
    problem.value = saved.ok ? undefined : saved.problem
    if (saved.ok) close()
    return saved.ok ? saved.value : undefined
  }

  return { draft, problem, isChanged, parsed, open, edit, change, close, save }
})
