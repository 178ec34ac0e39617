import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Failure, hasProgram, isRoot } from './commands.mjs'
import { fallbackElectron, fetchFallbackElectron } from './electron-fallback.mjs'
import { ROOT } from './paths.mjs'

/** @typedef {{ executable: string, directory: string, version: string, official: boolean }} Electron */

const PACKAGE = join(ROOT, 'node_modules', 'electron')
const DOWNLOAD_LIMIT_MS = 15 * 60_000

/**
 * The official runtime, if it has been downloaded.
 * @returns {Electron | undefined}
 */
function officialElectron() {
  const marker = join(PACKAGE, 'path.txt')
  const directory = join(PACKAGE, 'dist')
  if (!existsSync(marker)) return undefined
  const executable = join(directory, readFileSync(marker, 'utf8'))
  if (!existsSync(executable)) return undefined
  const version = readFileSync(join(directory, 'version'), 'utf8').trim().replace(/^v/, '')
  return { executable, directory, version, official: true }
}

/** Runs Electron's own installer, which checks what it downloads, and gives its first line of complaint. */
function downloadOfficialElectron() {
  const { error, stderr } = spawnSync(process.execPath, [join(PACKAGE, 'install.js')], {
    encoding: 'utf8',
    timeout: DOWNLOAD_LIMIT_MS,
  })
  return error?.message ?? stderr.trim().split('\n')[0]
}

/**
 * The Electron to run: the official download or, on Linux where that cannot be had, conda-forge's runtime.
 * Only the first call fetches anything.
 * @returns {Promise<Electron>}
 */
export async function findElectron() {
  const canFallBack = process.platform === 'linux' && process.arch === 'x64'
  const installed = officialElectron()
  if (installed) return installed
  if (canFallBack && existsSync(fallbackElectron().executable)) return fallbackElectron()

  console.error('Downloading Electron…')
  const complaint = downloadOfficialElectron()
  const downloaded = officialElectron()
  if (downloaded) return downloaded
  if (canFallBack && hasProgram('micromamba')) return fetchFallbackElectron()
  throw new Failure(
    `Electron could not be downloaded (${complaint}). Check the connection, or set ELECTRON_MIRROR` +
      (canFallBack ? ", or install micromamba to use conda-forge's runtime." : '.'),
  )
}

/** Chromium refuses to start its sandbox as root. Everyone else keeps it. */
export function sandboxFlags() {
  return isRoot() ? ['--no-sandbox'] : []
}
