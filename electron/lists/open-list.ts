import { basename } from 'node:path'
import type { ListProblem, OpenList } from '../../shared/lists/library'
import { choicesFor, openDoubts, withoutLayout } from '../../shared/import/preview/kept'
import { fail, ok, type Result } from '../../shared/result'
import type { KeptChoices } from '../../shared/import/choices'
import type { Importer } from './importer'
import type { Registry } from './registry'

/** Saying what the bundled lists are written in spares a launch the loading of the detector. */
const BUNDLED = { encoding: 'utf-8' } as const

/** Reads a list for play. Its doubts are those that the player has yet to see. */
export async function openList(
  id: string,
  kept: KeptChoices | null,
  registry: Registry,
  importer: Importer,
): Promise<Result<OpenList, ListProblem>> {
  const file = await registry.find(id)
  if (!file) return fail({ code: 'file', name: '', cause: { code: 'not-found' } })
  const found = await registry.inspect(file)
  if (!found.ok) return fail({ code: 'file', name: basename(file.path), cause: found.problem })
  const { bytes, stamp } = found.value
  const choices = choicesFor(kept ?? undefined, stamp)
  const accepted = kept?.accepted
  const seenUnsure = accepted?.doubts.length && accepted.stamp !== stamp ? accepted.lines : undefined
  const known = file.origin === 'bundled' ? BUNDLED : {}
  const read = await importer.read({ path: file.path, choices: { ...known, ...choices }, seenUnsure }, bytes)
  if (!read) return fail({ code: 'cancelled' })
  if (!read.ok) return fail({ code: 'file', name: basename(file.path), cause: read.problem })
  const doubts = openDoubts(kept ?? undefined, { ...read.value, stamp })
  return ok({ ...read.value, doubts, id: file.id, origin: file.origin, stamp, choices: kept && choices })
}

/** Reads a list as the player last chose to. Choices of layout that no longer fit are dropped; corrections never are. */
export async function openAsRemembered(
  id: string,
  registry: Registry,
  importer: Importer,
): Promise<Result<OpenList, ListProblem>> {
  const kept = (Object.hasOwn(registry.record.choices, id) && registry.record.choices[id]) || null
  const read = await openList(id, kept, registry, importer)
  if (read.ok || !kept || read.problem.code === 'cancelled') return read
  const rest = withoutLayout(kept)
  const afresh = await openList(id, rest, registry, importer)
  // A file that is out of reach fails both ways, and keeps its choices.
  if (afresh.ok) registry.update({ choices: { ...registry.record.choices, [id]: rest } })
  return afresh
}
