import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { Failure, outputOf } from './commands.mjs'

/** @typedef {{ name: string, version: string, build: string, sha256: string, platform?: string }} CondaPackage */

/**
 * Fails unless a file has the given SHA-256.
 * @param {string} file
 * @param {string} expected
 */
export function verifySha256(file, expected) {
  const actual = createHash('sha256').update(readFileSync(file)).digest('hex')
  if (actual !== expected) {
    throw new Failure(`${basename(file)} was not used: its SHA-256 is ${actual}, not ${expected}.`)
  }
}

/**
 * Asks conda-forge where a build is, so that the user's mirror settings apply.
 * @param {CondaPackage} wanted
 */
function addressOf({ name, version, build, platform = 'linux-64' }) {
  const search = ['micromamba', 'search', '-c', 'conda-forge', '--platform', platform]
  const answer = outputOf([...search, `${name}=${version}`, '--json'])
  /** @type {{ result: { pkgs?: { build: string, url: string }[] } }} */
  const { result } = JSON.parse(answer)
  const found = result.pkgs?.find((candidate) => candidate.build === build)
  if (!found) throw new Failure(`conda-forge does not offer ${name} ${version}, build ${build}.`)
  return found.url
}

/**
 * Unpacks one conda-forge package, without its dependencies, and gives the folder that holds its files.
 * @param {CondaPackage} wanted
 * @param {string} scratch An empty folder, which the caller removes.
 */
export function unpackCondaPackage(wanted, scratch) {
  const address = addressOf(wanted)
  const prefix = join(scratch, 'prefix')
  const downloads = join(scratch, 'downloads')
  outputOf(['micromamba', 'create', '-y', '-p', prefix, `${address}#sha256:${wanted.sha256}`], {
    env: { ...process.env, CONDA_PKGS_DIRS: downloads },
  })
  const files = readdirSync(downloads, { recursive: true, encoding: 'utf8' })
  const archive = files.find((file) => basename(file) === basename(address))
  if (!archive) throw new Failure(`micromamba kept no archive of ${wanted.name} to check.`)
  verifySha256(join(downloads, archive), wanted.sha256)
  return prefix
}
