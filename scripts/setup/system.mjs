import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { Failure, hasProgram, isRoot, ON_STDERR, run, succeeds } from './commands.mjs'
import { hasSpeechModule } from './speech.mjs'

/** @typedef {import('./system-needs.mjs').Need} Need */

const APT_INSTALL = ['apt-get', 'install', '-y', '--no-install-recommends']

/**
 * Whether this system has something. Where there is no library cache to ask, libraries are taken on trust.
 * @param {Need} need
 */
function isPresent({ kind, name }) {
  if (kind === 'program') return hasProgram(name)
  if (kind === 'font') return succeeds(['fc-list', '--quiet', name])
  if (kind === 'speech-module') return hasSpeechModule(name)
  if (kind === 'bus-service') return existsSync(`/usr/share/dbus-1/services/${name}.service`)
  const cache = spawnSync('/sbin/ldconfig', ['-p'], { encoding: 'utf8' })
  return cache.status !== 0 || cache.stdout.includes(`${name} `)
}

/**
 * The name under which apt knows a package: Debian 13 and Ubuntu 24.04 added "t64" to many libraries.
 * @param {Need} need
 */
function aptName({ debian, kind }) {
  return kind === 'library' && succeeds(['apt-cache', 'show', `${debian}t64`]) ? `${debian}t64` : debian
}

/**
 * Tells someone who has to install packages themselves what to type.
 * @param {string[]} packages
 * @param {boolean} hasApt
 */
export function installAdvice(packages, hasApt) {
  const lead = hasApt ? 'Install them with:' : "Install your system's equivalents of this Debian command:"
  const command = `sudo apt-get update && sudo ${[...APT_INSTALL, ...packages].join(' ')}`
  return `Some system packages are missing. ${lead}\n\n  ${command}\n`
}

/**
 * On Linux, installs what is missing when run as root with apt, and otherwise fails with the exact command.
 * @param {readonly Need[]} needs
 */
export async function setUpSystem(needs) {
  if (process.platform !== 'linux') return
  const missing = needs.filter((need) => !isPresent(need))
  if (missing.length === 0) return
  const hasApt = hasProgram('apt-get')
  if (!hasApt || !isRoot()) throw new Failure(installAdvice(missing.map(aptName), hasApt))

  console.error(`Installing system packages: ${missing.map((need) => need.debian).join(' ')}`)
  const options = { ...ON_STDERR, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } }
  await run(['apt-get', 'update', '-qq'], options)
  await run([...APT_INSTALL, '-qq', ...missing.map(aptName)], options)
}
