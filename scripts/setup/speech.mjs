import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as wait } from 'node:timers/promises'
import { Failure } from './commands.mjs'

/** It needs no sound card, and logs all that it is asked. */
const CONFIGURATION = `LogLevel 5
AudioOutputMethod "alsa"
AudioALSADevice "null"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
`
const POLL_MS = 50

/** Where Linux systems keep speech-dispatcher's modules. */
const MODULE_FOLDERS = [
  '/usr/lib/speech-dispatcher-modules',
  '/usr/lib64/speech-dispatcher-modules',
  '/usr/libexec/speech-dispatcher-modules',
  '/usr/lib/speech-dispatcher/speech-dispatcher-modules',
]

/**
 * Whether speech-dispatcher has a module.
 * @param {string} name
 */
export const hasSpeechModule = (name) => MODULE_FOLDERS.some((folder) => existsSync(join(folder, name)))

/** @param {string} folder */
const socketIn = (folder) => join(folder, 'speech.sock')

/**
 * The variables with which a program reaches only the speech-dispatcher that was started in this folder, if any
 * was, and cannot start one by itself.
 * @param {string} folder
 */
export const speechConfinedTo = (folder) => ({
  SPEECHD_ADDRESS: `unix_socket:${socketIn(folder)}`,
  SPEECHD_CMD: '/bin/false',
})

/**
 * Writes a speech-dispatcher's settings, and gives the flags that keep its files in their folder.
 * @param {string} folder
 */
function configure(folder) {
  mkdirSync(join(folder, 'modules'), { recursive: true })
  writeFileSync(join(folder, 'speechd.conf'), CONFIGURATION)
  writeFileSync(join(folder, 'modules', 'espeak-ng.conf'), '')
  return ['-C', folder, '-L', folder, '-P', join(folder, 'pid')]
}

/**
 * Lets a program start the real speech-dispatcher, confined to a folder, or be refused. It ends when left idle.
 * @param {string} folder
 * @param {{ refuses: boolean }} behaviour
 */
export function offerSpeechDispatcher(folder, { refuses }) {
  const places = configure(folder).map((word) => `'${word}'`)
  const start = `HOME='${folder}' exec speech-dispatcher ${places.join(' ')} "$@"`
  const command = join(folder, 'start')
  const calls = join(folder, 'calls')
  writeFileSync(command, `#!/bin/sh\nreadlink /proc/$$/fd/2 >> '${calls}'\n${refuses ? 'exit 1' : start}\n`, {
    mode: 0o755,
  })
  return {
    env: { SPEECHD_ADDRESS: 'unix_socket', SPEECHD_CMD: command, XDG_RUNTIME_DIR: folder },
    /** Where each try to start it sent its errors. */
    errorOutputs: () => readFileSync(calls, 'utf8').trim().split('\n'),
  }
}

/**
 * Starts the real speech-dispatcher, with espeak-ng, and with its socket and all its files in a folder.
 * @param {string} folder
 */
export async function startSpeechDispatcher(folder) {
  const places = [...configure(folder), '-S', socketIn(folder)]
  const daemon = spawn('speech-dispatcher', ['--run-single', '-t', '0', '-c', 'unix_socket', ...places], {
    env: { PATH: process.env.PATH, HOME: folder, XDG_RUNTIME_DIR: folder },
    stdio: 'ignore',
  })
  const ended = once(daemon, 'exit')
  await once(daemon, 'spawn')
  while (!existsSync(socketIn(folder))) {
    if ((daemon.exitCode ?? daemon.signalCode) !== null)
      throw new Failure('speech-dispatcher stopped before it was ready.')
    await wait(POLL_MS)
  }
  return {
    env: speechConfinedTo(folder),
    socket: socketIn(folder),
    log: () => readFileSync(join(folder, 'speech-dispatcher.log'), 'utf8'),
    /** Makes it hang, and go on again. */
    freeze: () => daemon.kill('SIGSTOP'),
    thaw: () => daemon.kill('SIGCONT'),
    async stop() {
      daemon.kill('SIGCONT')
      daemon.kill()
      await ended
    },
  }
}
