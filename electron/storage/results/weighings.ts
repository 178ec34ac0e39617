import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import * as v from 'valibot'
import { WeighingsSchema, type Weighings } from '../../../shared/guesser/coach/record'
import { writeAtomically, type Writer } from '../writer'

/** Enough for the latest rounds of ten lists. Beyond it, those that were weighed first are dropped. */
const MOST_KEPT = 2000

const FileSchema = v.object({ release: v.string(), rounds: WeighingsSchema })
const pathIn = (folder: string): string => join(folder, 'weighed.json')

/** The rounds of a player that this release has weighed. The file is only a cache, so any fault leaves it empty. */
export async function readWeighings(folder: string, release: string): Promise<Weighings> {
  try {
    const stored = v.parse(FileSchema, JSON.parse(await readFile(pathIn(folder), 'utf8')))
    return stored.release === release ? stored.rounds : {}
  } catch {
    return {}
  }
}

/** Adds to them, in turn with the other writes. If that fails, they are weighed again some day. */
export async function addWeighings(
  folder: string,
  release: string,
  more: Weighings,
  writer: Writer,
): Promise<void> {
  await writer.attempt(async () => {
    const all = Object.entries({ ...(await readWeighings(folder, release)), ...more })
    const rounds = Object.fromEntries(all.slice(-MOST_KEPT))
    await writeAtomically(pathIn(folder), JSON.stringify({ release, rounds }))
  })
}
