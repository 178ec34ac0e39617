import { homedir } from 'node:os'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { speechSocket } from '../../../../electron/app/speech-server'

const usualIn = (folder: string) => join(folder, 'speech-dispatcher', 'speechd.sock')

it.each([
  [{ XDG_RUNTIME_DIR: '/run/user/7', XDG_CACHE_HOME: '/cache' }, usualIn('/run/user/7')],
  [{ XDG_CACHE_HOME: '/cache' }, usualIn('/cache')],
  [{}, usualIn(join(homedir(), '.cache'))],
  [{ SPEECHD_ADDRESS: 'unix_socket', XDG_RUNTIME_DIR: '/run/user/7' }, usualIn('/run/user/7')],
  [{ SPEECHD_ADDRESS: 'unix_socket:/own/speech.sock', XDG_RUNTIME_DIR: '/run/user/7' }, '/own/speech.sock'],
  [{ SPEECHD_ADDRESS: 'inet_socket:speech.example:6560' }, undefined],
])('looks for speech-dispatcher, given %j, at %s', (env, socket) => {
  expect(speechSocket(env)).toBe(socket)
})
