import { statSync } from 'node:fs'
import { join } from 'node:path'
import { Failure, hasProgram, isRoot, succeeds } from './commands.mjs'

const SET_USER_ID = 0o4000

/**
 * Fails with the cure if Chromium's sandbox cannot start. It needs user namespaces, which Ubuntu denies to
 * programs in a home folder, or else a helper that belongs to root.
 * @param {import('./electron.mjs').Electron} electron
 */
export function requireSandbox({ directory }) {
  if (process.platform !== 'linux' || isRoot() || !hasProgram('unshare')) return
  const helper = join(directory, 'chrome-sandbox')
  const { uid, mode } = statSync(helper)
  if ((uid === 0 && mode & SET_USER_ID) || succeeds(['unshare', '--map-root-user', 'true'])) return
  const cure = `sudo chown root '${helper}' && sudo chmod 4755 '${helper}'`
  throw new Failure(`This system lets Electron's sandbox start only through its helper. Run:\n\n  ${cure}\n`)
}
