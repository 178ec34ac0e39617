import { existsSync } from 'node:fs'
import { readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Settings } from '../../../shared/players/settings'
import { readWhenFree, renameWhenFree } from '../held-files'
import type { Document } from '../document'
import { backupOf } from '../set-aside'
import { writeAtomically } from '../writer'

const COPY = 'format-1'
const UNFINISHED_COPY = 'format-1.unfinished'

/** What format 1 stored with a version. Own lists have none, and are not changed. */
const OLD_FILE = /^((settings|game|draft|library|window)\.json|history\.jsonl)(\.bak)?$/

/** One step of a migration. After a stop anywhere, all the steps can be taken again. */
export type MigrationStep = () => Promise<void>

function versionIn(path: string): number {
  try {
    return Number(/^\W*version"\s*:\s*(\d+)/.exec(readWhenFree(path))?.[1] ?? 0)
  } catch {
    return 0
  }
}

/** Whether a data folder was last written in format 1. */
export function isFormat1(folder: string): boolean {
  const paths = ['settings.json', 'game.json'].map((name) => join(folder, name))
  return Math.max(...paths.map((path) => versionIn(path) || versionIn(backupOf(path)))) === 1
}

async function copySteps(folder: string): Promise<MigrationStep[]> {
  const unfinished = join(folder, UNFINISHED_COPY)
  const progress = await readdir(join(folder, 'progress')).catch(() => [])
  const names = (await readdir(folder)).filter((name) => OLD_FILE.test(name))
  const copy = (name: string) => async (): Promise<void> => {
    // A file that cannot be read is never written over, so it needs no copy.
    const bytes = await readFile(join(folder, name)).catch(() => undefined)
    if (bytes) await writeAtomically(join(unfinished, name), bytes)
  }
  return [
    () => rm(unfinished, { recursive: true, force: true, maxRetries: 5 }),
    ...[...names, ...progress.map((name) => join('progress', name))].map(copy),
    () => renameWhenFree(unfinished, join(folder, COPY)),
  ]
}

/**
 * Makes a folder of format 1 the first player's. Its files stay where they are, and are converted as they are read.
 * They are copied first. Then the settings are written anew, since their version stops an older release.
 */
export async function migrationSteps(folder: string, settings: Document<Settings>): Promise<MigrationStep[]> {
  return [
    ...(existsSync(join(folder, COPY)) ? [] : await copySteps(folder)),
    () => settings.write(settings.value),
  ]
}
