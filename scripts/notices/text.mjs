import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Failure } from '../setup/commands.mjs'
import { readManifest } from '../setup/manifest.mjs'
import { ROOT } from '../setup/paths.mjs'

const HEADING = 'Hangman includes code or fonts from the packages below, under these licences.'
const RULE = '='.repeat(78)
/** Licences that a package leaves out: its own, or that of the code built into it. */
const UNPUBLISHED = join(ROOT, 'scripts/notices/unpublished')

/** @param {string} folder */
function noticeOf(folder) {
  const { name, license = 'see below' } = readManifest(folder)
  const own = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
  const files = [...own.map((file) => join(folder, file)), join(UNPUBLISHED, `${name}.txt`)].filter(
    existsSync,
  )
  if (files.length === 0) throw new Failure(`${name} is bundled, but has no licence file to pass on.`)
  const texts = files.sort().map((file) => readFileSync(file, 'utf8').replaceAll('\r', '').trim())
  return [`${RULE}\n${name} (${license})\n${RULE}`, ...texts].join('\n\n')
}

/**
 * One document with each package's own licence text.
 * @param {string[]} folders
 */
export function noticesFor(folders) {
  return `${[HEADING, ...new Set(folders.map(noticeOf))].join('\n\n')}\n`
}
