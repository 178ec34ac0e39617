import { join } from 'node:path'
import { buildTerminal } from './build.mjs'
import { exitCodeOf } from './commands.mjs'
import { setUpDependencies } from './dependencies.mjs'
import { CALLER_DIRECTORY, ROOT } from './paths.mjs'

/** Gets the terminal program ready, which takes neither Electron nor a system package. */
export async function setUpTerminal() {
  await setUpDependencies()
  await buildTerminal()
}

/**
 * Runs the terminal program and gives its exit code.
 * @param {string[]} args
 */
export async function playInTerminal(args) {
  await setUpTerminal()
  const program = join(ROOT, 'out', 'terminal', 'hangman.js')
  return exitCodeOf([process.execPath, program, ...args], { cwd: CALLER_DIRECTORY })
}
