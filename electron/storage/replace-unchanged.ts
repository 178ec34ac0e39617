import { randomBytes } from 'node:crypto'
import { linkSync, readFileSync, renameSync } from 'node:fs'
import { chmod, readFile, realpath, rm, stat } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { SYSTEM } from '../app/system'
import { writeAtomically } from './writer'

/** Another program, such as a virus scanner, may hold a file for a moment. */
const PAUSE_MS = 100
const TRIES = SYSTEM.heldFileMs / PAUSE_MS

/** `slipped` is what another program wrote in the very moment in which the file was replaced. */
export type Replaced = { isReplaced: false } | { isReplaced: true; slipped: Buffer | undefined }

/** A name of the kind that a launch sweeps away. */
const temporary = (path: string): string =>
  `${path}.tmp-${String(Date.now()).slice(-10)}${randomBytes(3).toString('hex')}`

/** Gives a file a second name, under which it outlives being replaced. */
function keepSightOf(path: string, witness: string): void {
  try {
    linkSync(path, witness)
  } catch {
    // It has that name from an earlier try, or its file system has no links.
  }
}

/** Nothing is awaited between the check and the move. */
async function swap(path: string, expected: Buffer, fresh: string, witness: string): Promise<boolean> {
  for (let tried = 1; ; tried++) {
    try {
      keepSightOf(path, witness)
      if (!readFileSync(path).equals(expected)) return false
      renameSync(fresh, path)
      return true
    } catch (error) {
      if (tried >= TRIES) throw error
    }
    await sleep(PAUSE_MS)
  }
}

/** Replaces a file all at once, unless it holds something else than expected when the new one is ready. */
export async function replaceUnchanged(file: string, expected: Buffer, text: string): Promise<Replaced> {
  const path = await realpath(file)
  const fresh = temporary(path)
  const witness = temporary(path)
  try {
    await writeAtomically(fresh, text)
    // Some file systems have no permissions to keep.
    await chmod(fresh, (await stat(path)).mode).catch(() => undefined)
    if (!(await swap(path, expected, fresh, witness))) return { isReplaced: false }
    const replaced = await readFile(witness).catch(() => expected)
    return { isReplaced: true, slipped: replaced.equals(expected) ? undefined : replaced }
  } finally {
    await Promise.allSettled([rm(fresh), rm(witness)])
  }
}
