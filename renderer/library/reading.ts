import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { ListProblem, OpenList } from '../../shared/library/library'
import { withAllPieces } from '../../shared/library/pieces'
import { ok, type Result } from '../../shared/result'
import type { ReadChoices } from '../../shared/wordfile/word-list'
import { useNotices } from '../app/notices'
import { bridge } from '../bridge'
import { useMessages } from '../settings/store'

/** A file read sooner than this needs no progress bar. */
const QUICK_MS = 150

async function fetchList(id: string, choices: ReadChoices | null): Promise<Result<OpenList, ListProblem>> {
  const read = await bridge.readList(id, choices)
  if (!read.ok) return read
  const { list, ticket } = read.value
  return ok(ticket === null ? list : await withAllPieces(list, () => bridge.readPiece(ticket)))
}

/** Reads lists through main, showing progress and putting failures into words. */
export const useReading = defineStore('reading', () => {
  const t = useMessages()
  const notices = useNotices()
  const slowReads = ref(0)
  const fraction = ref(0)

  async function read(
    id: string,
    choices: ReadChoices | null = null,
  ): Promise<Result<OpenList, ListProblem>> {
    let isSlow = false
    fraction.value = 0
    const timer = setTimeout(() => {
      isSlow = true
      slowReads.value++
    }, QUICK_MS)
    return fetchList(id, choices).finally(() => {
      clearTimeout(timer)
      if (isSlow) slowReads.value--
    })
  }

  function describe(problem: ListProblem): string {
    if (problem.code === 'cancelled') return ''
    return problem.name ? t.value.files.problem(problem.cause, problem.name) : t.value.files.listGone
  }

  /** The lists that can be read, with a warning for each that cannot. Cancelling one cancels all. */
  async function readAll(ids: readonly string[]): Promise<OpenList[]> {
    const lists: OpenList[] = []
    for (const id of new Set(ids)) {
      const result = await read(id)
      if (result.ok) lists.push(result.value)
      else if (result.problem.code === 'cancelled') return []
      else notices.warn(describe(result.problem))
    }
    return lists
  }

  return { slowReads, fraction, read, describe, readAll }
})
