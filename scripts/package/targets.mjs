import { Failure } from '../setup/commands.mjs'
import { runBuilder } from './builder.mjs'
import { makeDeb } from './deb.mjs'
import { LINUX_APP } from './linux-app.mjs'

/** @typedef {{ name: string, platform: NodeJS.Platform, make: () => void | Promise<void> }} Target */

/** Apple Silicon runs no unsigned code, so without a certificate the app is signed ad hoc. */
function macIdentity() {
  return process.env.CSC_LINK || process.env.CSC_NAME ? [] : ['-c.mac.identity=-']
}

/** @type {Target[]} */
const TARGETS = [
  { name: 'nsis', platform: 'win32', make: () => runBuilder(['--win', 'nsis:x64']) },
  { name: 'portable', platform: 'win32', make: () => runBuilder(['--win', 'portable:x64']) },
  { name: 'dmg', platform: 'darwin', make: () => runBuilder(['--mac', ...macIdentity()]) },
  { name: 'deb', platform: 'linux', make: () => makeDeb(LINUX_APP) },
  { name: 'AppImage', platform: 'linux', make: () => runBuilder(['--linux', '--prepackaged', LINUX_APP]) },
]

/**
 * The named targets, or with no names all those of the platform.
 * @param {string[]} names
 * @param {NodeJS.Platform} platform
 */
export function chooseTargets(names, platform) {
  const own = TARGETS.filter((target) => target.platform === platform)
  const ownNames = own.map((target) => target.name)
  const stranger = names.find((name) => !ownNames.includes(name))
  if (stranger)
    throw new Failure(`"${stranger}" is not built on this system, which builds: ${ownNames.join(', ')}.`)
  return names.length === 0 ? own : own.filter((target) => names.includes(target.name))
}

/**
 * Makes each target, going on after one that fails, and gives a line about each.
 * @param {Target[]} targets
 */
export async function makeEach(targets) {
  const outcomes = []
  for (const { name, make } of targets) {
    console.error(`Making the ${name} installer…`)
    try {
      await make()
      outcomes.push({ built: true, line: `Built: ${name}` })
    } catch (error) {
      if (!(error instanceof Failure)) throw error
      outcomes.push({ built: false, line: `Not built: ${name}: ${error.message}` })
    }
  }
  return outcomes
}
