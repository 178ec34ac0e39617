import { watch, type FSWatcher } from 'node:fs'
import { realpath, stat } from 'node:fs/promises'
import { basename, dirname, extname } from 'node:path'
import { SYSTEM } from '../../app/system'
import type { Drives } from './drives'
import { isOutOfReach } from '../../storage/error-code'

/** A folder to watch, and the one name in it that matters, if not all do. */
interface Target {
  folder: string
  child?: string
}

/** The real path of a folder, since Windows cannot watch one by a short name such as `TEACHE~1`. */
const realFolder = async (path: string): Promise<string | undefined> =>
  (await stat(path)).isDirectory() ? realpath(path) : undefined

/** Starting a watch blocks, so only a folder that has just answered is watched. */
async function nearestFolder(drives: Drives, path: string, child?: string): Promise<Target | undefined> {
  try {
    const folder = await drives.promptly(extname(path) ? dirname(path) : path, () => realFolder(path))
    if (folder) return { folder, child }
  } catch (error) {
    if (isOutOfReach(error)) return undefined
  }
  return dirname(path) === path ? undefined : nearestFolder(drives, dirname(path), basename(path))
}

function follow({ folder, child }: Target, signal: AbortSignal, onChange: () => void): void {
  const concerns = (name: string | null): boolean => !child || [child, basename(folder), null].includes(name)
  try {
    const watcher: FSWatcher = watch(folder, { signal, persistent: false })
    watcher.on('change', (_kind, name: string | null) => concerns(name) && onChange())
    watcher.on('error', () => watcher.close())
  } catch {
    // Some drives cannot be watched. They are looked at again when the window gets the focus.
  }
}

/**
 * Calls `onChange` when a file, or what a folder holds, changes, until the signal aborts. For a path that is
 * missing it watches the nearest folder above, so that a drive is noticed when it comes back.
 */
export async function watchPath(
  drives: Drives,
  path: string,
  signal: AbortSignal,
  onChange: () => void,
): Promise<void> {
  const target = await nearestFolder(drives, path)
  if (!target || signal.aborted) return
  follow(target, signal, onChange)
  const above = dirname(target.folder)
  if (!SYSTEM.seesWatchedFolderGo && above !== target.folder)
    follow({ folder: above, child: basename(target.folder) }, signal, onChange)
}
