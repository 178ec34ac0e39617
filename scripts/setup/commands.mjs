import { spawn, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { constants } from 'node:os'
import { delimiter, join } from 'node:path'
import { ROOT } from './paths.mjs'

/** @typedef {import('node:child_process').SpawnOptions} Options */

const SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])

/**
 * Keeps a set-up step off standard input and output, which belong to the program that follows.
 * @type {Options}
 */
export const ON_STDERR = { stdio: ['ignore', 2, 2] }

/** A failure that its message explains in full, so it is shown without a stack trace. */
export class Failure extends Error {}

/** Whether this process runs as the root user. */
export function isRoot() {
  return process.getuid?.() === 0
}

/**
 * Whether a Unix program is on the PATH.
 * @param {string} name
 */
export function hasProgram(name) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, name)))
}

/**
 * Runs a command on this terminal, passing signals on to it, and gives its exit code.
 * @param {readonly string[]} command The program and its arguments.
 * @param {Options} [options]
 * @returns {Promise<number>}
 */
export function exitCodeOf([program = '', ...args], options = {}) {
  const child = spawn(program, args, { stdio: 'inherit', ...options })
  const forward = (/** @type {NodeJS.Signals} */ signal) => void child.kill(signal)
  for (const signal of SIGNALS) process.on(signal, forward)
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new Failure(`Could not start ${program}: ${error.message}`)))
    child.on('exit', (code, signal) => resolve(code ?? 128 + (signal ? constants.signals[signal] : 0)))
  }).finally(() => SIGNALS.forEach((signal) => process.off(signal, forward)))
}

/**
 * Runs a command in the checkout and fails unless it succeeds.
 * @param {readonly string[]} command
 * @param {Options} [options]
 */
export async function run(command, options = {}) {
  const code = await exitCodeOf(command, { cwd: ROOT, ...options })
  if (code !== 0) throw new Failure(`This command failed with exit code ${code}: ${command.join(' ')}`)
}

/**
 * Runs a command unseen and gives what it printed. A failure carries its output.
 * @param {readonly string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function outputOf([program = '', ...args], options = {}) {
  const result = spawnSync(program, args, { cwd: ROOT, maxBuffer: 2 ** 28, ...options, encoding: 'utf8' })
  if (result.status === 0) return result.stdout
  const reason = result.error?.message ?? `${result.stdout}${result.stderr}`.trim()
  throw new Failure(`This command failed: ${[program, ...args].join(' ')}\n${reason}`)
}

/**
 * Whether a command, run unseen, succeeds.
 * @param {readonly string[]} command
 */
export function succeeds([program = '', ...args]) {
  return spawnSync(program, args, { stdio: 'ignore' }).status === 0
}

/**
 * Runs a script's body. The number that it gives, if any, is the exit code.
 * @param {(args: string[]) => Promise<number | undefined> | Promise<void>} body
 */
export async function main(body) {
  try {
    process.exitCode = (await body(process.argv.slice(2))) ?? 0
  } catch (error) {
    console.error(error instanceof Failure ? error.message : error)
    process.exitCode = 1
  }
}
