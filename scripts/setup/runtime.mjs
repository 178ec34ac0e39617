import { setUpDependencies } from './dependencies.mjs'
import { findElectron } from './electron.mjs'
import { requireSandbox } from './sandbox.mjs'
import { setUpSystem } from './system.mjs'

/** Installs the dependencies and Electron, and says so when that is not the official download. */
export async function setUpElectron() {
  await setUpDependencies()
  const electron = await findElectron()
  if (!electron.official) {
    console.error(`Using conda-forge's Electron ${electron.version}: the official download could not be had.`)
  }
  return electron
}

/**
 * Does everything that Electron needs before it can open a window.
 * @param {readonly import('./system-needs.mjs').Need[]} needs
 */
export async function setUpRuntime(needs) {
  await setUpSystem(needs)
  const electron = await setUpElectron()
  requireSandbox(electron)
  return electron
}

/**
 * The environment for a program that starts Electron. Some editors' terminals set ELECTRON_RUN_AS_NODE,
 * which would turn it into plain Node.
 * @param {import('./electron.mjs').Electron} electron
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv}
 */
export function electronEnvironment({ executable }, env = process.env) {
  return { ...env, ELECTRON_EXEC_PATH: executable, ELECTRON_RUN_AS_NODE: undefined }
}
