import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { stripVTControlCharacters } from 'node:util'
import { Failure } from '../setup/commands.mjs'
import { ROOT } from '../setup/paths.mjs'
import { tool } from '../setup/tools.mjs'

const NETWORK_ERROR =
  /ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ECONNRESET|ETIMEDOUT|ENETUNREACH|fetch failed|Response code \d+/

/**
 * Why electron-builder failed, in one line, from its log.
 * @param {string} log
 */
export function reasonIn(log) {
  const lines = stripVTControlCharacters(log).trim().split(/\r?\n/)
  const line = lines.find((candidate) => candidate.includes('⨯')) ?? lines.at(-1) ?? ''
  const reason = line
    .replace(/⨯(.*?\serror=)?/, '')
    .replace(/\s+(failedTask|stackTrace)=.*/, '')
    .trim()
  return NETWORK_ERROR.test(reason) ? `electron-builder could not download its tools (${reason})` : reason
}

/**
 * The environment without empty variables. GitHub passes a secret that is not set as an empty string,
 * which electron-builder would take for the path of a certificate.
 * @param {NodeJS.ProcessEnv} env
 */
export function withoutEmpty(env) {
  return Object.fromEntries(Object.entries(env).filter(([, value]) => value))
}

/**
 * Runs electron-builder, showing its progress without its stack traces.
 * @param {string[]} args
 */
export async function runBuilder(args) {
  const [node = '', ...script] = tool('electron-builder')
  const builder = spawn(node, [...script, ...args, '--publish=never'], {
    cwd: ROOT,
    env: withoutEmpty(process.env),
  })
  let log = ''
  for (const stream of [builder.stdout, builder.stderr]) {
    stream.setEncoding('utf8').on('data', (/** @type {string} */ text) => {
      log += text
      process.stderr.write(text.replace(/^\s+at .*\n?/gm, ''))
    })
  }
  const [code] = await once(builder, 'close')
  if (code !== 0) throw new Failure(reasonIn(log))
}
