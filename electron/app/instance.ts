import { app } from 'electron'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'

/** Chooses the data folder, and keeps Chromium's own caches apart from the player's data. */
export function setUpDataFolder(chosen: string | undefined): string {
  const folder = chosen ?? app.getPath('userData')
  const caches = join(folder, 'browser')
  // `setPath` is documented to want folders that exist.
  try {
    mkdirSync(caches, { recursive: true })
  } catch {
    // The game starts even so, and storage warns when it cannot write.
  }
  app.setPath('userData', folder)
  app.setPath('sessionData', caches)
  return folder
}

function isWritable(folder: string): boolean {
  const probe = join(folder, `.probe-${process.pid}`)
  try {
    mkdirSync(folder, { recursive: true })
    writeFileSync(probe, '.')
    rmSync(probe)
    return true
  } catch {
    return false
  }
}

/**
 * Whether this instance should run. If another has the data folder, it is handed the files instead.
 * The lock cannot be made on a read-only or full disk, and there the game must still start.
 */
export const claimDataFolder = (folder: string, files: string[]): boolean =>
  app.requestSingleInstanceLock({ files }) || !isWritable(folder)

const GATHERING_MS = 50
const HandoverSchema = v.object({ files: v.array(v.string()) })

/** Calls `open` with the files of each later launch, and of macOS's "Open With". */
export function onFilesOpened(open: (files: string[]) => void): void {
  app.on('second-instance', (_event, _argv, _folder, handover) => {
    open(v.is(HandoverSchema, handover) ? handover.files : [])
  })
  // Finder sends the files of one selection one by one, and they are meant as a mix.
  const gathered: string[] = []
  app.on('open-file', (event, path) => {
    event.preventDefault()
    if (gathered.push(path) === 1) setTimeout(() => open(gathered.splice(0)), GATHERING_MS)
  })
}
