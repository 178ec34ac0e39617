import { renameSync } from 'node:fs'
import { isMissing } from './stored-text'

/** The second copy of a stored file, which is written after the first. */
export const backupOf = (path: string): string => `${path}.bak`

/** Moves a damaged file out of the way under a dated name. Returns whether its place is now free. */
export function setAside(path: string): boolean {
  try {
    renameSync(path, `${path}.damaged-${new Date().toISOString().replace(/[:.]/g, '-')}`)
    return true
  } catch (error) {
    return isMissing(error)
  }
}
