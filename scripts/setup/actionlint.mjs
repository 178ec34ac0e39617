import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { hasProgram, run } from './commands.mjs'
import { unpackCondaPackage } from './conda.mjs'
import { cacheDirectory, ROOT } from './paths.mjs'

/** For Linux x86-64. */
const ACTIONLINT = {
  name: 'actionlint',
  version: '1.7.12',
  build: 'h8bc977c_0',
  sha256: '1fff5ee0d83045ef90104ca83f52b4c44feb4ab2036fc7903fe9733f50721209',
}
const WORKFLOWS = join('.github', 'workflows')

/**
 * Fills the cache in one rename, so that an interrupted run leaves no half of a program.
 * @param {string} cached
 */
function download(cached) {
  mkdirSync(cacheDirectory(), { recursive: true })
  const scratch = mkdtempSync(join(cacheDirectory(), 'download-'))
  try {
    copyFileSync(join(unpackCondaPackage(ACTIONLINT, scratch), 'bin', 'actionlint'), join(scratch, 'whole'))
    renameSync(join(scratch, 'whole'), cached)
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

/** The system's own actionlint, or else conda-forge's where that can be had. */
function findActionlint() {
  if (hasProgram('actionlint') || hasProgram('actionlint.exe')) return 'actionlint'
  const cached = join(cacheDirectory(), `actionlint-${ACTIONLINT.version}`)
  const isOffered = process.platform === 'linux' && process.arch === 'x64' && hasProgram('micromamba')
  if (isOffered && !existsSync(cached)) download(cached)
  return existsSync(cached) ? cached : undefined
}

/** Checks the GitHub workflows, or says why it cannot. */
export async function lintWorkflows() {
  const program = findActionlint()
  if (!program) return console.warn('Not checked here: the workflows, which need actionlint on the PATH.')
  await run([program, ...readdirSync(join(ROOT, WORKFLOWS)).map((name) => join(WORKFLOWS, name))])
}
