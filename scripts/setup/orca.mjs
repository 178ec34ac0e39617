import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as wait } from 'node:timers/promises'
import { Failure } from './commands.mjs'
import { startSpeechDispatcher } from './speech.mjs'

/** Orca keeps its own settings. This only makes it write each line of its log at once. */
const CUSTOMISATIONS = `import orca.debug
orca.debug.debugFile.reconfigure(line_buffering=True)
`
/** An utterance in the log, which may have several lines, and then its voice. */
const UTTERANCE = /SPEECH OUTPUT: '([^]*?)'(?: ?voice=\w+)? ?(?:\{.*|None)?$/gm
const LISTENING = 'Starting ATSPI registry'
const POLL_MS = 50

/**
 * The environment of a desktop session that has nothing in common with the user's but the display.
 * @param {string} folder
 */
const sessionIn = (folder) => ({
  PATH: process.env.PATH,
  DISPLAY: process.env.DISPLAY,
  XAUTHORITY: process.env.XAUTHORITY,
  HOME: folder,
  XDG_RUNTIME_DIR: folder,
  LANG: 'C.UTF-8',
  GSETTINGS_BACKEND: 'memory',
  DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(folder, 'bus')}`,
})

/**
 * Starts a program in a process group of its own, and waits until it is ready. Gives the way to end the group.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} env
 * @param {() => boolean} isReady
 * @param {NodeJS.Signals} signal
 */
async function startGroup([program = '', ...args], env, isReady, signal) {
  const child = spawn(program, args, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk))
  await once(child, 'spawn')
  const ended = once(child, 'exit')
  const isRunning = () => (child.exitCode ?? child.signalCode) === null
  const end = () => void (isRunning() && process.kill(-Number(child.pid), signal))
  process.once('exit', end)
  while (!isReady()) {
    if (!isRunning()) throw new Failure(`${program} stopped before it was ready.\n${output}`)
    await wait(POLL_MS)
  }
  return async () => {
    process.off('exit', end)
    end()
    await ended
  }
}

/**
 * Starts the real Orca on this display, with its bus, its speech and all its files in a folder. Orca allows each
 * user one instance, so this fails while another runs. An app that is started with `env` is read by it.
 * @param {string} folder
 */
export async function startOrca(folder) {
  const settings = join(folder, 'settings')
  const logFile = join(folder, 'orca.log')
  mkdirSync(settings, { recursive: true, mode: 0o700 })
  writeFileSync(join(settings, 'orca-customizations.py'), CUSTOMISATIONS)
  const log = () => (existsSync(logFile) ? readFileSync(logFile, 'utf8') : '')
  const speech = await startSpeechDispatcher(join(folder, 'speech'))
  const env = { ...sessionIn(folder), ...speech.env }
  const stops = [speech.stop]
  const stop = async () => {
    for (const end of stops) await end()
  }
  try {
    // The bus starts the accessibility services when Orca asks for them, and they end with its group.
    const bus = ['dbus-daemon', '--session', '--nofork', `--address=${env.DBUS_SESSION_BUS_ADDRESS}`]
    stops.unshift(await startGroup(bus, env, () => existsSync(join(folder, 'bus')), 'SIGTERM'))
    const orca = ['orca', '--disable', 'braille', '--user-prefs', settings, '--debug-file', logFile]
    stops.unshift(await startGroup(orca, env, () => log().includes(LISTENING), 'SIGKILL'))
  } catch (error) {
    await stop()
    throw error
  }
  return {
    env: { DBUS_SESSION_BUS_ADDRESS: env.DBUS_SESSION_BUS_ADDRESS },
    log,
    /** All that it has said so far. */
    said: () => [...log().matchAll(UTTERANCE)].map(([, text = '']) => text.trim()).filter(Boolean),
    stop,
  }
}
