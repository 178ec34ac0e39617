import fs from 'stubborn-fs'
import { SYSTEM } from '../app/system'

/** The window waits for this one, so it is short. */
const READ_PATIENCE_MS = 250

/** Renames a file or folder, trying again while a virus scanner or a sync program holds it. */
export const renameWhenFree = (from: string, to: string): Promise<void> =>
  fs.retry.rename({ timeout: SYSTEM.heldFileMs })(from, to)

/** Reads a stored text in the same way, so that a file that is held for a moment is not taken for a damaged one. */
export const readWhenFree = (path: string): string =>
  String(fs.retry.readFileSync({ timeout: READ_PATIENCE_MS })(path, 'utf8'))
