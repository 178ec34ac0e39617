import { choicesFor, openDoubts, withoutLayout, type KeptChoices } from '../../shared/import/choices'
import type { FileProblem } from '../../shared/import/word-list'
import type { ListProblem, OpenList } from '../../shared/lists/library'
import { fail, ok, type Result } from '../../shared/result'
import type { Importer } from './importer'
import type { Found, ListFile, Registry } from './registry'

export type Opened = Result<OpenList, ListProblem>

/** Saying what the app's own files are written in spares a launch the loading of the detector. */
const WRITTEN_BY_APP = { encoding: 'utf-8' } as const

/** A file that is there and cannot be had, as opposed to one that holds no list. */
const isWithheld = ({ code }: FileProblem): boolean =>
  code === 'not-found' || code === 'out-of-reach' || code === 'no-permission'

const failure = (name: string, cause: FileProblem): Opened => fail({ code: 'file', name, cause })

/** Reads one file that has been found. Its doubts are those that the player has yet to see. */
async function openFile(
  { file, bytes, stamp }: Found,
  kept: KeptChoices | null,
  registry: Registry,
  importer: Importer,
): Promise<Opened> {
  const choices = choicesFor(kept ?? undefined, stamp)
  const accepted = kept?.accepted
  const seenUnsure = accepted?.doubts.length && accepted.stamp !== stamp ? accepted.lines : undefined
  const known = file.origin === 'bundled' || file.isCopy ? WRITTEN_BY_APP : {}
  const read = await importer.read({ path: file.path, choices: { ...known, ...choices }, seenUnsure }, bytes)
  if (!read) return fail({ code: 'cancelled' })
  if (!read.ok) return failure(registry.nameOf(file), read.problem)
  const doubts = file.isCopy ? [] : openDoubts(kept ?? undefined, { ...read.value, stamp })
  const { id, origin, isCopy } = file
  return ok({ ...read.value, doubts, id, origin, stamp, choices: kept && choices, ...(isCopy && { isCopy }) })
}

/** Reads a list with these choices. If its file is out of reach its copy is read, and only the sections count. */
export async function openList(
  id: string,
  kept: KeptChoices | null,
  registry: Registry,
  importer: Importer,
): Promise<Opened> {
  const open = async (wanted: ListFile): Promise<Opened> => {
    const found = await registry.reach(wanted)
    if (!found.ok) return failure(registry.nameOf(wanted), found.problem)
    const { file } = found.value
    const choices = file.isCopy ? { ...registry.choicesOf(file), sections: kept?.sections } : kept
    return openFile(found.value, choices, registry, importer)
  }
  const file = await registry.find(id)
  if (!file) return failure(registry.known(registry.resolve(id))?.fileName ?? '', { code: 'not-found' })
  const read = await open(file)
  const copy = registry.copyOf(file.id)
  if (read.ok || !copy || read.problem.code !== 'file' || !isWithheld(read.problem.cause)) return read
  const copied = await open(copy)
  return copied.ok ? copied : read
}

/** Reads a list as the player last chose to. Choices of layout that no longer fit are dropped; corrections never are. */
export async function openAsRemembered(
  anyId: string,
  registry: Registry,
  importer: Importer,
): Promise<Opened> {
  const id = registry.resolve(anyId)
  const kept = registry.choicesOf({ id }) ?? null
  const read = await openList(id, kept, registry, importer)
  if (read.ok || !kept || read.problem.code === 'cancelled' || isWithheld(read.problem.cause)) return read
  const rest = withoutLayout(kept)
  const afresh = await openList(id, rest, registry, importer)
  if (afresh.ok) registry.setChoices(id, rest)
  return afresh
}
