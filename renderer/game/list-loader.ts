import { defineStore } from 'pinia'
import { explainFileProblem } from '../../shared/locales/explain'
import type { FirstPiece } from '../../shared/ipc/contract'
import type { ListProblem, OpenList } from '../../shared/lists/library'
import { withAllPieces } from '../../shared/lists/pieces'
import { isCurable } from '../../shared/import/preview/view'
import { ok, type Result } from '../../shared/result'
import type { Choice } from '../../shared/modes/modes'
import type { FileProblem, ReadChoices } from '../../shared/import/word-list'
import { bridge } from '../bridge'
import { useDialogs } from '../ui/shell/dialogs'
import { useNotices } from '../ui/shell/notices'
import { useImportProgress } from '../ui/shell/import-progress'
import { useMessages } from '../ui/shell/settings'

/** More failures than this share one warning, so that none is pushed off the screen. */
const MOST_WARNED_SINGLY = 2

/** The rest are named when that warning is unfolded. */
const MOST_NAMED_AT_ONCE = 12

interface Options {
  /** In place of the stored ones. */
  readChoices?: ReadChoices
  /** The mode that the preview of a failed list goes on to. */
  choice?: Choice
  /** The player has just chosen these files, and each comes back as the list that it proves to be. */
  areChosen?: boolean
}

interface Failure {
  id: string
  name: string
  cause: FileProblem
}

async function whole(
  reply: Promise<Result<FirstPiece, ListProblem>>,
): Promise<Result<OpenList, ListProblem>> {
  const read = await reply
  if (!read.ok) return read
  const { list, ticket } = read.value
  return ok(ticket === null ? list : await withAllPieces(list, () => bridge.readPiece(ticket)))
}

/** Reads a list in silence, with these choices or else with the stored ones. */
export const fetchList = (id: string, choices: ReadChoices | null): Promise<Result<OpenList, ListProblem>> =>
  whole(bridge.readList(id, choices))

/** Reads lists through main, showing progress and putting failures into words. */
export const useListLoader = defineStore('list-loader', () => {
  const t = useMessages()
  const notices = useNotices()
  const dialogs = useDialogs()
  const progress = useImportProgress()

  /** Reads a list with these choices, or else with the stored ones. */
  const read = (id: string, choices: ReadChoices | null = null) => progress.during(fetchList(id, choices))

  const describe = (cause: FileProblem, name: string): string =>
    name ? explainFileProblem(cause, name, t.value) : t.value.files.listGone

  /** Names every file that failed. One that the preview could put right leads there, and then joins the others. */
  function warnOf(failures: Failure[], others: string[], choice?: Choice): void {
    const { open: label, notOpened } = t.value.preview
    const details = failures.map(({ id, name, cause }) => {
      const run = () => dialogs.open({ name: 'preview', props: { listId: id, mix: [...others, id], choice } })
      return { text: describe(cause, name), action: isCurable(cause) ? { label, run } : undefined }
    })
    const all = failures.flatMap(({ name }) => name || [])
    const names = t.value.listed([
      ...all.slice(0, MOST_NAMED_AT_ONCE),
      ...(all.length > MOST_NAMED_AT_ONCE ? ['…'] : []),
    ])
    if (details.length <= MOST_WARNED_SINGLY)
      details.forEach(({ text, action }) => notices.warn(text, action))
    else notices.add({ kind: 'warning', text: notOpened({ files: details.length, names }), details })
  }

  /** The lists that can be read, with a warning of those that cannot. Cancelling one cancels all. */
  async function readAll(ids: readonly string[], options: Options = {}): Promise<OpenList[]> {
    const { readChoices, choice, areChosen } = options
    const lists = new Map<string, OpenList>()
    const failures: Failure[] = []
    for (const id of new Set(ids)) {
      const result = await (areChosen ? progress.during(whole(bridge.openList(id))) : read(id, readChoices))
      if (result.ok) lists.set(result.value.id, result.value)
      else if (result.problem.code === 'cancelled') return []
      else failures.push({ id, ...result.problem })
    }
    warnOf(failures, [...lists.keys()], choice)
    return [...lists.values()]
  }

  return { read, describe, readAll }
})
