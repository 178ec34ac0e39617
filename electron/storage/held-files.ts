import fs from 'stubborn-fs'
import { SYSTEM } from '../app/system'
import { isMissing } from './stored-text'

/** The window waits for a read, so the first try is short. The long one is for when no copy can be had. */
export const PATIENCE_MS = { none: 0, short: 250, long: 3000 }

/** A file's text, or why there is none. One that is `unread` may be perfectly good. */
export type Read = { state: 'read'; text: string } | { state: 'missing' | 'unread' }

/** Renames a file or folder, trying again while a virus scanner or a sync program holds it. */
export const renameWhenFree = (from: string, to: string): Promise<void> =>
  fs.retry.rename({ timeout: SYSTEM.heldFileMs })(from, to)

/** Reads a stored text in the same way. */
export function readWhenFree(path: string, patience = PATIENCE_MS.short): Read {
  try {
    return { state: 'read', text: String(fs.retry.readFileSync({ timeout: patience })(path, 'utf8')) }
  } catch (error) {
    return { state: isMissing(error) ? 'missing' : 'unread' }
  }
}
