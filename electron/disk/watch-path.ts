import { watch, type FSWatcher } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename, dirname } from 'node:path'

/**
 * Calls `onChange` when a file, or what a folder holds, changes, until the signal aborts. For a path that is
 * missing it watches the nearest folder above, so that a drive is noticed when it comes back.
 */
export async function watchPath(path: string, signal: AbortSignal, onChange: () => void): Promise<void> {
  let folder = path
  let child: string | undefined
  // Starting a watch blocks, so only a folder that has just answered is watched.
  while (!(await stat(folder).catch(() => undefined))?.isDirectory()) {
    if (dirname(folder) === folder) return
    child = basename(folder)
    folder = dirname(folder)
  }
  if (signal.aborted) return
  const concerns = (name: string | null): boolean => !child || [child, basename(folder), null].includes(name)
  try {
    const watcher: FSWatcher = watch(folder, { signal, persistent: false })
    watcher.on('change', (_kind, name: string | null) => concerns(name) && onChange())
    watcher.on('error', () => watcher.close())
  } catch {
    // Some drives cannot be watched. They are looked at again when the window gets the focus.
  }
}
