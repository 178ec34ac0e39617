import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { connect } from 'node:net'
import { homedir } from 'node:os'
import { join } from 'node:path'

/** Where speech-dispatcher's own library looks for it. A server on the network is none to this app. */
export function speechSocket(env: NodeJS.ProcessEnv): string | undefined {
  const [method, path] = (env['SPEECHD_ADDRESS'] || 'unix_socket').split(':')
  if (method !== 'unix_socket') return undefined
  const folder = env['XDG_RUNTIME_DIR'] || env['XDG_CACHE_HOME'] || join(homedir(), '.cache')
  return path || join(folder, 'speech-dispatcher', 'speechd.sock')
}

const succeeds = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => true,
    () => false,
  )

function answers(path: string): Promise<boolean> {
  const socket = connect({ path })
  return succeeds(once(socket, 'connect')).finally(() => socket.destroy())
}

/**
 * Starts speech-dispatcher if need be, and tells whether it answers. Chromium must not be left to start it: that
 * forks the app from a background thread, which now and then crashes or hangs it.
 */
export async function wakeSpeechServer(): Promise<boolean> {
  const path = speechSocket(process.env)
  if (!path) return false
  if (await answers(path)) return true
  const args = ['--spawn', '--communication-method', 'unix_socket', '--socket-path', path]
  const starter = spawn(process.env['SPEECHD_CMD'] || 'speech-dispatcher', args, { stdio: 'ignore' })
  return (await succeeds(once(starter, 'exit'))) && answers(path)
}
