import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { ListProblem, OpenList } from '../../shared/library/library'
import { withAllPieces } from '../../shared/library/pieces'
import { isCurable } from '../../shared/preview/view'
import { ok, type Result } from '../../shared/result'
import type { FileProblem, ReadChoices } from '../../shared/wordfile/word-list'
import { useDialogs } from '../app/dialogs'
import { useNotices } from '../app/notices'
import { bridge } from '../bridge'
import { useMessages } from '../settings/store'

/** A file read sooner than this needs no progress bar. */
const QUICK_MS = 150

/** More failures than this share one warning, so that none is pushed off the screen. */
const MOST_WARNED_SINGLY = 2

/** The rest are named when that warning is unfolded. */
const MOST_NAMED_AT_ONCE = 12

interface Failure {
  id: string
  name: string
  cause: FileProblem
}

async function fetchList(id: string, choices: ReadChoices | null): Promise<Result<OpenList, ListProblem>> {
  const read = await bridge.readList(id, choices)
  if (!read.ok) return read
  const { list, ticket } = read.value
  return ok(ticket === null ? list : await withAllPieces(list, () => bridge.readPiece(ticket)))
}

/** Reads lists through main, showing progress and putting failures into words. */
export const useReading = defineStore('reading', () => {
  const [t, notices, dialogs] = [useMessages(), useNotices(), useDialogs()]
  const slowReads = ref(0)
  const fraction = ref(0)

  function withProgress<Value>(work: Promise<Value>): Promise<Value> {
    let isSlow = false
    fraction.value = 0
    const timer = setTimeout(() => {
      isSlow = true
      slowReads.value++
    }, QUICK_MS)
    return work.finally(() => {
      clearTimeout(timer)
      if (isSlow) slowReads.value--
    })
  }

  /** Reads a list with these choices, or else with the stored ones. */
  const read = (id: string, choices: ReadChoices | null = null) => withProgress(fetchList(id, choices))

  const describe = (cause: FileProblem, name: string): string =>
    name ? t.value.files.problem(cause, name) : t.value.files.listGone

  /** Names every file that failed. One that the preview could put right leads there, and then joins the others. */
  function warnOf(failures: Failure[], others: string[]): void {
    const { open: label, notOpened } = t.value.preview
    const details = failures.map(({ id, name, cause }) => {
      const run = () => dialogs.open({ name: 'preview', props: { listId: id, mix: [...others, id] } })
      return { text: describe(cause, name), action: isCurable(cause) ? { label, run } : undefined }
    })
    const all = failures.flatMap(({ name }) => name || [])
    const names = all.slice(0, MOST_NAMED_AT_ONCE).join(', ') + (all.length > MOST_NAMED_AT_ONCE ? ', …' : '')
    if (details.length <= MOST_WARNED_SINGLY)
      details.forEach(({ text, action }) => notices.warn(text, action))
    else notices.add({ kind: 'warning', text: notOpened(details.length, names), details })
  }

  /** The lists that can be read, with a warning of those that cannot. Cancelling one cancels all. */
  async function readAll(ids: readonly string[], choices: ReadChoices | null = null): Promise<OpenList[]> {
    const lists: OpenList[] = []
    const failures: Failure[] = []
    for (const id of new Set(ids)) {
      const result = await read(id, choices)
      if (result.ok) lists.push(result.value)
      else if (result.problem.code === 'cancelled') return []
      else failures.push({ id, ...result.problem })
    }
    warnOf(
      failures,
      lists.map(({ id }) => id),
    )
    return lists
  }

  return { slowReads, fraction, withProgress, read, describe, readAll }
})
