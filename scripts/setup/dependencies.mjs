import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ON_STDERR, run } from './commands.mjs'
import { readManifest } from './manifest.mjs'
import { ROOT } from './paths.mjs'
import { npm } from './tools.mjs'

/** @typedef {{ version?: string, optional?: boolean, os?: string[], cpu?: string[], libc?: string[] }} Locked */

// npm passes its own settings on to scripts, so those of `npm install -g` or `npm pack --dry-run` are undone.
const HERE = ['--global=false', '--location=project', '--dry-run=false', `--prefix=${ROOT}`]
const QUIETLY = ['--no-audit', '--no-fund', '--loglevel=error']

/**
 * Whether a locked package must be there: all but the optional ones, which count only as the native
 * binary of this very platform. The lock file does not always say which C library a binary is for.
 * @param {string} path
 * @param {Locked} locked
 */
function isRequired(path, { optional, os, cpu }) {
  if (!optional) return true
  const isForHere = Boolean(os?.includes(process.platform) && cpu?.includes(process.arch))
  return isForHere && !path.includes('musl')
}

/**
 * The packages of the lock file that are missing from node_modules or have another version there.
 * @param {string} root
 */
export function outdatedPackages(root) {
  /** @type {{ packages: Record<string, Locked> }} */
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'))
  const isOutdated = (/** @type {[string, Locked]} */ [path, locked]) =>
    existsSync(join(root, path, 'package.json'))
      ? readManifest(join(root, path)).version !== locked.version
      : isRequired(path, locked)
  return Object.entries(packages)
    .filter((entry) => entry[0] !== '' && isOutdated(entry))
    .map(([path]) => path)
}

/** Brings node_modules into line with the lock file, changing only what differs. */
export async function setUpDependencies() {
  if (outdatedPackages(ROOT).length === 0) return
  console.error('Installing dependencies…')
  const install = ['install', '--no-save', '--include=dev', '--include=optional', '--ignore-scripts']
  await run([...npm(), ...install, ...HERE, ...QUIETLY], ON_STDERR)
}
