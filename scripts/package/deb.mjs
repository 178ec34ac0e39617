import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Failure, hasProgram, outputOf } from '../setup/commands.mjs'
import { readManifest } from '../setup/manifest.mjs'
import { DIST, ROOT } from '../setup/paths.mjs'
import { layOutFiles, PACKAGE } from './deb-files.mjs'

const ARCHITECTURE = process.arch === 'x64' ? 'amd64' : process.arch

/**
 * A version as Debian writes it, where only a tilde sorts a pre-release before its release.
 * @param {string} version
 */
export function debianVersion(version) {
  return version.replaceAll('-', '~')
}

/** Where the .deb is written. */
export function debPath() {
  return join(DIST, `${PACKAGE}_${debianVersion(readManifest(ROOT).version)}_${ARCHITECTURE}.deb`)
}

/** @param {string} stage */
function writeControl(stage) {
  const fields = [
    `Version: ${debianVersion(readManifest(ROOT).version)}`,
    `Architecture: ${ARCHITECTURE}`,
    `Installed-Size: ${parseInt(outputOf(['du', '-sk', '--apparent-size', stage]))}`,
  ]
  const fixed = readFileSync(join(ROOT, 'resources', 'linux', 'control'), 'utf8')
  const folder = join(stage, 'DEBIAN')
  mkdirSync(folder)
  chmodSync(folder, 0o755)
  writeFileSync(join(folder, 'control'), fixed.replace('\n', `\n${fields.join('\n')}\n`))
}

/**
 * Makes the .deb with dpkg-deb alone, so nothing is downloaded.
 * @param {string} app The unpacked Linux app.
 */
export function makeDeb(app) {
  if (!hasProgram('dpkg-deb')) throw new Failure('it needs dpkg-deb, from the package dpkg')
  const stage = mkdtempSync(join(tmpdir(), 'hangman-deb-'))
  try {
    layOutFiles(app, stage)
    writeControl(stage)
    console.error('Compressing it, which can take a few minutes…')
    outputOf(['dpkg-deb', '--root-owner-group', '-Zxz', '--build', stage, debPath()])
  } finally {
    rmSync(stage, { recursive: true, force: true })
  }
}
