import { randomBytes } from 'node:crypto'
import { readFileSync, renameSync } from 'node:fs'
import { chmod, realpath, rm, stat } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { SYSTEM } from '../../app/system'
import { writeAtomically } from '../../storage/writer'

/** Another program, such as a virus scanner, may hold a file for a moment. */
const PAUSE_MS = 100
const TRIES = SYSTEM.heldFileMs / PAUSE_MS

/** A name of the kind that a launch sweeps away. */
const temporary = (path: string): string =>
  `${path}.tmp-${String(Date.now()).slice(-10)}${randomBytes(3).toString('hex')}`

/** Nothing is awaited between the check and the move. */
async function swap(path: string, expected: Buffer, fresh: string): Promise<boolean> {
  for (let tried = 1; ; tried++) {
    try {
      if (!readFileSync(path).equals(expected)) return false
      renameSync(fresh, path)
      return true
    } catch (error) {
      if (tried >= TRIES) throw error
    }
    await sleep(PAUSE_MS)
  }
}

/** Replaces a file all at once, and tells whether it did. It does not if another program has changed it meanwhile. */
export async function replaceUnchanged(file: string, expected: Buffer, text: string): Promise<boolean> {
  const path = await realpath(file)
  const fresh = temporary(path)
  try {
    await writeAtomically(fresh, text)
    // Some file systems have no permissions to keep.
    await chmod(fresh, (await stat(path)).mode).catch(() => undefined)
    return await swap(path, expected, fresh)
  } finally {
    await rm(fresh, { force: true })
  }
}
