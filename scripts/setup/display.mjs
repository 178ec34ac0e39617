import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Failure, hasProgram } from './commands.mjs'
import { speechConfinedTo } from './speech.mjs'

/** @typedef {import('node:child_process').ChildProcess} ChildProcess */

const SCREEN = '2560x1600x24'

/**
 * Whether a window can be shown.
 * @param {NodeJS.ProcessEnv} env
 * @param {NodeJS.Platform} platform
 */
export function hasDisplay(env = process.env, platform = process.platform) {
  return platform === 'win32' || platform === 'darwin' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY)
}

/** An Xauthority file with one new cookie, valid for any host and display number. */
function newAuthority() {
  const fields = [Buffer.alloc(0), Buffer.alloc(0), Buffer.from('MIT-MAGIC-COOKIE-1'), randomBytes(16)]
  const anyFamily = Buffer.of(0xff, 0xff)
  return Buffer.concat([anyFamily, ...fields.flatMap((field) => [Buffer.of(0, field.length), field])])
}

/**
 * Starts a server that prints a line when it is ready, and gives that line.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} env
 * @param {ChildProcess[]} started Gains the server's process.
 * @returns {Promise<string>}
 */
function startServer([program = '', ...args], env, started) {
  const server = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'pipe'] })
  started.push(server)
  let log = ''
  server.stderr.on('data', (chunk) => (log += chunk))
  return new Promise((resolve, reject) => {
    server.stdout.once('data', (chunk) => resolve(String(chunk).trim()))
    server.on('error', (error) => reject(new Failure(`Could not start ${program}: ${error.message}`)))
    server.on('exit', () => reject(new Failure(`${program} stopped before it was ready.\n${log}`)))
  })
}

/**
 * Runs `body` with the environment of a private X display that has a window manager, so that real key
 * presses reach nothing else. Without Xvfb, as on Windows and macOS, it gets the user's own desktop.
 * @template T
 * @param {(env: NodeJS.ProcessEnv) => Promise<T>} body
 */
export async function withDisplay(body) {
  if (process.platform !== 'linux' || !hasProgram('Xvfb')) {
    if (hasDisplay()) return body(process.env)
    throw new Failure('There is no display, and Xvfb is not installed.')
  }
  const folder = mkdtempSync(join(tmpdir(), 'hangman-display-'))
  const authority = join(folder, 'Xauthority')
  /** @type {ChildProcess[]} */
  const started = []
  try {
    writeFileSync(authority, newAuthority())
    const xvfb = ['Xvfb', '-displayfd', '1', '-screen', '0', SCREEN, '-auth', authority, '-noreset']
    const number = await startServer([...xvfb, '-nolisten', 'tcp'], process.env, started)
    const x11 = { DISPLAY: `:${number}`, XAUTHORITY: authority, XDG_SESSION_TYPE: 'x11', GDK_BACKEND: 'x11' }
    const env = { ...process.env, ...x11, ...speechConfinedTo(folder), WAYLAND_DISPLAY: undefined }
    await startServer(['openbox', '--sm-disable', '--startup', 'echo ready'], env, started)
    return await body(env)
  } finally {
    for (const server of started.reverse()) server.kill()
    rmSync(folder, { recursive: true, force: true })
  }
}
