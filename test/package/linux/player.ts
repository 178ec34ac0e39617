import { spawn } from 'node:child_process'
import {
  closeSync,
  copyFileSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { isRoot, outputOf } from '../../../scripts/setup/commands.mjs'
import { speechConfinedTo } from '../../../scripts/setup/speech.mjs'

const NOBODY = 65534

/** An ordinary user with a new home folder: whoever runs the tests, or "nobody" in place of root. */
export function newPlayer(files: Record<string, string | Uint8Array>) {
  const home = mkdtempSync(join(tmpdir(), 'hangman-player-'))
  const authority = join(home, '.Xauthority')
  const log = join(home, 'log')
  copyFileSync(process.env.XAUTHORITY ?? '', authority)
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, name), content)
  writeFileSync(log, '')
  if (isRoot()) outputOf(['chown', '-R', `${NOBODY}:${NOBODY}`, home])
  const env = {
    HOME: home,
    PATH: '/usr/bin:/bin',
    LANG: 'C.UTF-8',
    DISPLAY: process.env.DISPLAY,
    XAUTHORITY: authority,
    // Told of no bus, GTK would start one with dbus-launch, which stays on in the app's process group.
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    ...speechConfinedTo(home),
  }
  const identity = isRoot() ? { uid: NOBODY, gid: NOBODY } : {}

  /** Gives the process group that the app is in. */
  function start(program: string, ...args: string[]) {
    const output = openSync(log, 'a')
    const launcher = spawn(program, args, {
      ...identity,
      env,
      cwd: home,
      detached: true,
      stdio: ['ignore', output, output],
    })
    closeSync(output)
    if (launcher.pid === undefined) throw new Error(`${program} did not start`)
    return launcher.pid
  }
  return {
    home,
    log,
    /** Starts a desktop entry as a menu does. */
    launch: (entry: string, ...args: string[]) => start('gtk-launch', entry, ...args),
    /** Opens a file as a file manager does. */
    doubleClick: (name: string) => start('gio', 'open', join(home, name)),
  }
}

/** The running processes of a process group, with their command lines, status fields and threads' names. */
export function processesIn(group: number) {
  const read = (pid: string, file: string) => {
    try {
      return readFileSync(join('/proc', pid, file), 'utf8')
    } catch {
      return '' // It ended after the folder was listed.
    }
  }
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name))
  const all = pids.map((pid) => {
    const status = read(pid, 'status')
    const field = (name: string) => new RegExp(`^${name}:\\s+(.*)`, 'm').exec(status)?.[1]?.split(/\s+/) ?? []
    const threads = () => readdirSync(`/proc/${pid}/task`).map((id) => read(pid, `task/${id}/comm`).trim())
    return { command: read(pid, 'cmdline'), field, threads }
  })
  return all.filter(({ command, field }) => command && field('NSpgid')[0] === String(group))
}
