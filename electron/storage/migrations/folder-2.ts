import { existsSync, readdirSync } from 'node:fs'
import { mkdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import * as v from 'valibot'
import { newId } from '../../../shared/results/events'
import { PATIENCE_MS, readWhenFree, renameWhenFree } from '../held-files'
import { backupOf } from '../set-aside'
import { writeAtomically } from '../writer'
import { OldFiles } from './old-files'
import { convertPlayers } from './players-2'

/** The folder that keeps the players' files as format 1 or 2 left them. */
export const OLD_FILES = 'before-format-3'

/** In those formats the first player's files lay at the top, with their second, damaged and temporary copies. */
export const FIRST_PLAYERS_OWN = /^(game\.json|settings\.json|history\.jsonl|progress|resets|format-1)/

/** It is there while a migration is under way, and holds all that must be the same if that starts again. */
const UNDER_WAY = 'migration.json'
const UnderWaySchema = v.object({
  firstId: v.string(),
  computer: v.string(),
  keptIn: v.string(),
  names: v.array(v.string()),
})
type UnderWay = v.InferOutput<typeof UnderWaySchema>

/** A folder of format 1 or 2 as format 3 has it, and the way to make it so. */
export interface FolderMigration {
  /** The text of each new file, by its path. */
  files: ReadonlyMap<string, string>
  /** What became of the old files that were damaged. */
  damage: OldFiles['damage']
  /** After a stop anywhere, all of these can be taken again. */
  steps: (() => Promise<void>)[]
}

function versionIn(path: string): number {
  const read = readWhenFree(path)
  return read.state === 'read' ? Number(/^\W*version"\s*:\s*(\d+)/.exec(read.text)?.[1] ?? 0) : 0
}

function isOld(folder: string): boolean {
  const versionOf = (name: string): number =>
    versionIn(join(folder, name)) || versionIn(backupOf(join(folder, name)))
  const index = versionOf('players.json')
  const settings = versionOf('settings.json')
  if (index > 1 || settings > 2) return false
  if (index > 0 || settings > 0) return true
  return ['game.json', 'history.jsonl'].some((name) =>
    [name, backupOf(name)].some((each) => existsSync(join(folder, each))),
  )
}

function underWayIn(folder: string): UnderWay | undefined {
  const read = readWhenFree(join(folder, UNDER_WAY), PATIENCE_MS.long)
  if (read.state === 'unread') throw new Error(`${UNDER_WAY} is held`)
  if (read.state === 'read') return v.parse(UnderWaySchema, JSON.parse(read.text))
  if (!isOld(folder)) return undefined
  return {
    firstId: newId(Math.random),
    computer: newId(Math.random),
    keptIn: existsSync(join(folder, OLD_FILES)) ? `${OLD_FILES}-${Date.now()}` : OLD_FILES,
    names: readdirSync(folder).filter((name) => FIRST_PLAYERS_OWN.test(name) || name.startsWith('players')),
  }
}

/**
 * Converts a folder of format 1 or 2 in memory, so that it opens even on a disk that cannot be written. The steps
 * move the old files aside and write the new. It throws `Unconvertible` if an old file is held or too new.
 */
export function migrationOf(folder: string): FolderMigration | undefined {
  const underWay = underWayIn(folder)
  if (!underWay) return undefined
  const kept = join(folder, underWay.keptIn)
  const isMoved = (name: string): boolean => existsSync(join(kept, name))
  const old = new OldFiles((name) =>
    name !== 'library.json' && (isMoved(name) || !underWay.names.includes(name)) ? kept : folder,
  )
  const files = new Map<string, string>()
  for (const [path, text] of convertPlayers(old, underWay))
    files.set(join(folder, path), text).set(backupOf(join(folder, path)), text)
  const move = (name: string) => async (): Promise<void> => {
    await mkdir(kept, { recursive: true })
    if (!isMoved(name) && existsSync(join(folder, name)))
      await renameWhenFree(join(folder, name), join(kept, name))
  }
  const steps = [
    () => writeAtomically(join(folder, UNDER_WAY), JSON.stringify(underWay)),
    ...underWay.names.map(move),
    ...[...files].map(
      ([path, text]) =>
        () =>
          writeAtomically(path, text),
    ),
    () => rm(join(folder, UNDER_WAY)),
  ]
  return { files, damage: old.damage, steps }
}
