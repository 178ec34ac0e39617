import { stat } from 'node:fs/promises'
import { basename } from 'node:path'
import type { ListProblem, OpenList } from '../../shared/library/library'
import { fail, ok, type Result } from '../../shared/result'
import type { ReadChoices } from '../../shared/wordfile/word-list'
import type { Reader } from './reader'
import type { ListFile, Registry } from './registry'

/** A file's size, and a stamp that changes whenever the file does. Nothing if it is out of reach. */
export async function inspect({
  path,
  origin,
}: ListFile): Promise<{ bytes: number; stamp: string } | undefined> {
  const found = await stat(path).catch(() => undefined)
  return (
    found && { bytes: found.size, stamp: origin === 'bundled' ? 'bundled' : `${found.mtimeMs}-${found.size}` }
  )
}

/** Reads a list for play. */
export async function openList(
  file: ListFile | undefined,
  choices: ReadChoices | null,
  reader: Reader,
): Promise<Result<OpenList, ListProblem>> {
  if (!file) return fail({ code: 'file', name: '', cause: { code: 'not-found' } })
  const { bytes, stamp } = (await inspect(file)) ?? { bytes: 0, stamp: '' }
  const read = await reader.read({ path: file.path, choices: choices ?? {} }, bytes)
  if (!read) return fail({ code: 'cancelled' })
  if (!read.ok) return fail({ code: 'file', name: basename(file.path), cause: read.problem })
  return ok({ ...read.value, id: file.id, origin: file.origin, stamp, choices })
}

/** Reads a list as the player last chose to. Choices that no longer fit the file are dropped, so they cannot lock it. */
export async function openAsRemembered(
  id: string,
  registry: Registry,
  reader: Reader,
): Promise<Result<OpenList, ListProblem>> {
  const file = await registry.find(id)
  const choices = (file && registry.places.choices[id]) ?? null
  const read = await openList(file, choices, reader)
  if (read.ok || !choices || read.problem.code === 'cancelled') return read
  const afresh = await openList(file, null, reader)
  // A file that is out of reach fails both ways, and keeps its choices.
  if (afresh.ok) registry.forgetChoices(id)
  return afresh
}
