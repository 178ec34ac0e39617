import { renameWhenFree } from './held-files'
import { isMissing } from './stored-text'

/** The second copy of a stored file, which is written after the first. */
export const backupOf = (path: string): string => `${path}.bak`

/** Moves a damaged file out of the way under a dated name. Rejects unless its place is now free. */
export async function setAside(path: string): Promise<void> {
  try {
    await renameWhenFree(path, `${path}.damaged-${new Date().toISOString().replace(/[:.]/g, '-')}`)
  } catch (error) {
    if (!isMissing(error)) throw error
  }
}
