import { readdir } from 'node:fs/promises'
import { basename, extname, join } from 'node:path'
import type { Manifest } from '../../shared/archive/manifest'
import { ARCHIVE_ENDING, type Opening } from '../../shared/archive/summary'
import type { Storage } from '../storage/storage'
import { withArchive } from './archive'
import type { ChosenFile } from './hand-ins'
import type { DataFolder } from './back-up'
import { withTaskMedia } from './media'
import { receiveTask } from './task-file'

/** A school's platform gives each pupil a folder, with one in it for each task and one in that for each version. */
const DEEPEST = 4
const MOST_FOLDERS = 5000

/** The `.hangman` files in a folder and those within it. A Mac leaves a hidden file beside each on a stick. */
export async function archivesIn(top: string): Promise<string[]> {
  const folders = [{ path: top, depth: 0 }]
  const found: string[] = []
  for (const { path, depth } of folders)
    for (const entry of await readdir(path, { withFileTypes: true }).catch(() => [])) {
      if (entry.name.startsWith('.')) continue
      const inner = join(path, entry.name)
      if (entry.isDirectory() && depth < DEEPEST && folders.length < MOST_FOLDERS)
        folders.push({ path: inner, depth: depth + 1 })
      else if (extname(inner).toLowerCase() === `.${ARCHIVE_ENDING}`) found.push(inner)
    }
  return found.sort()
}

/** A pupil may well double-click what they have just handed in, and must not land on the teacher's screen. */
const isOwnWork = (
  { taskId, sender }: NonNullable<Manifest['handIn']>,
  { tasks, roster }: Storage,
): boolean =>
  tasks.some(({ id, isReceived }) => id === taskId && isReceived) &&
  roster.players.some(({ id }) => id === sender.id)

/** What is to be done with some files: if any was handed in, with them all, and otherwise with the first. */
export async function openArchives(
  [first, ...others]: ChosenFile[],
  { storage, keeping }: DataFolder,
): Promise<Opening> {
  if (!first) return { kind: 'problem', code: 'unreadable', name: '' }
  for (const { path } of others) {
    const read = await withArchive(path, async ({ manifest }) => manifest.handIn)
    if (read.ok && read.value) return { kind: 'hand-ins' }
  }
  const read = await withArchive(first.path, async (archive): Promise<Opening> => {
    const { handIn, work } = archive.manifest
    if (work)
      return {
        kind: 'task',
        offer: await withTaskMedia(archive, keeping.media, () => receiveTask(work, storage)),
      }
    if (!handIn) return { kind: 'backup' }
    const isOwn = others.length === 0 && isOwnWork(handIn, storage)
    return isOwn ? { kind: 'own-work', name: basename(first.path) } : { kind: 'hand-ins' }
  })
  return read.ok ? read.value : { kind: 'problem', code: read.problem, name: basename(first.path) }
}
