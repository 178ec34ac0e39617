import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** The root of the checkout. */
export const ROOT = resolve(import.meta.dirname, '..', '..')

/** Where installers go. */
export const DIST = join(ROOT, 'dist')

/** Where the user typed `npm …`, which is what relative paths in their arguments start from. */
export const CALLER_DIRECTORY = process.env.INIT_CWD ?? process.cwd()

/** Where Linux keeps this user's downloads that outlive a checkout. */
export function cacheDirectory() {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'hangman-desktop')
}
