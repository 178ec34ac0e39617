import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFailed, test } from 'vitest'
import { debPath } from '../../../scripts/package/deb.mjs'
import { isRoot, outputOf, succeeds } from '../../../scripts/setup/commands.mjs'
import { newPlayer, processesIn } from './player'

// These tests are the steps of one story, in order: install, play, close, remove.

const ENTRIES = '/usr/share/applications'
const OPEN_WITH = 'zz-hangman-desktop-open-with.desktop'
const WINDOW = ['--onlyvisible', '--name', '^Safari animals – Hangman$']

const player = newPlayer({ 'my words.txt': '# title: Safari animals\nzebra\n' })
const history = join(player.home, '.config/Hangman/history.jsonl')
const state: { installed: boolean; group?: number } = { installed: false }

const xdotool = (...args: string[]) =>
  outputOf(['xdotool', ...args], { env: { ...process.env, LC_ALL: 'C.UTF-8' } }).trim()
const running = () => (state.group === undefined ? [] : processesIn(state.group))

function apt(...args: string[]) {
  const sudo = isRoot() ? [] : ['sudo']
  outputOf([...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-y', ...args])
}

/** What GIO says about a type, on a desktop that has Hangman, one editor, and no defaults of its own. */
function handlersOf(type: string) {
  const data = join(player.home, 'data')
  const folder = join(data, 'applications')
  mkdirSync(folder, { recursive: true })
  for (const name of readdirSync(ENTRIES).filter((entry) => entry.includes('hangman-desktop'))) {
    cpSync(join(ENTRIES, name), join(folder, name))
  }
  const editor = `[Desktop Entry]\nType=Application\nName=Editor\nExec=cat %F\nMimeType=${type};\n`
  writeFileSync(join(folder, 'xed.desktop'), editor)
  outputOf(['update-desktop-database', folder])
  const env = { PATH: '/usr/bin:/bin', HOME: player.home, XDG_DATA_DIRS: data, XDG_CONFIG_DIRS: data }
  return outputOf(['gio', 'mime', type], { env })
}

beforeAll(() => {
  if (existsSync('/usr/bin/hangman-desktop') && !process.env.CI) {
    throw new Error(
      'These tests would remove your copy of Hangman. First run: sudo apt-get remove hangman-desktop',
    )
  }
  apt('install', '--reinstall', '--no-install-recommends', debPath())
  state.installed = true
})

afterAll(() => {
  if (state.group !== undefined && running().length > 0) process.kill(-state.group, 'SIGKILL')
  if (state.installed) apt('purge', 'hangman-desktop')
  rmSync(player.home, { recursive: true, force: true, maxRetries: 5 })
})

test.each([
  'text/plain',
  'text/csv',
  'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
])('it is offered for %s without becoming the default', (type) => {
  const [defaultLine, ...others] = handlersOf(type).split('\n')
  expect(defaultLine).toMatch(/: xed\.desktop$/)
  expect(others).toContain(`\t${OPEN_WITH}`)
})

test('its desktop entry opens a word file for an ordinary user', async () => {
  onTestFailed(() => console.error(readFileSync(player.log, 'utf8')))
  state.group = player.launch('hangman-desktop', join(player.home, 'my words.txt'))
  await expect.poll(() => xdotool('search', ...WINDOW)).toMatch(/^\d+$/)
  expect(new Set(running().map(({ field }) => field('Uid')[1] === '0'))).toEqual(new Set([false]))
})

test('its window has the class that the desktop entry names, so docks show the right icon', () => {
  const [, name] =
    /^StartupWMClass=(.+)$/m.exec(readFileSync(join(ENTRIES, 'hangman-desktop.desktop'), 'utf8')) ?? []
  expect(xdotool('search', '--onlyvisible', '--class', `^${name}$`)).toBe(xdotool('search', ...WINDOW))
})

test('the renderer is in the sandbox', () => {
  const main = running().find(({ command }) => !command.includes('--type='))
  const renderer = running().find(({ command }) => command.includes('--type=renderer'))
  if (!main || !renderer) throw new Error('The app is not running')
  expect(renderer.command).not.toContain('--no-sandbox')
  expect(renderer.field('Seccomp')).toEqual(['2'])
  expect(renderer.field('NSpid').length).toBeGreaterThan(main.field('NSpid').length)
})

test('real key presses win the round', async () => {
  xdotool('search', ...WINDOW, 'windowactivate', '--sync')
  xdotool('type', '--delay', '100', 'zebra')
  await expect
    .poll(() => JSON.parse(readFileSync(history, 'utf8')))
    .toMatchObject({ word: 'zebra', won: true })
})

test('closing the window ends every process', async () => {
  xdotool('search', ...WINDOW, 'windowactivate', '--sync')
  xdotool('key', 'alt+F4')
  await expect.poll(() => running().map(({ command }) => command)).toEqual([])
})

test("removing the package takes all its files and leaves the player's", () => {
  const files = outputOf(['dpkg-query', '--listfiles', 'hangman-desktop']).match(/^.*hangman.*$/gm) ?? []
  expect(files).toContain('/usr/bin/hangman-desktop')
  apt('purge', 'hangman-desktop')
  state.installed = false
  expect(files.filter((file) => existsSync(file))).toEqual([])
  expect(succeeds(['dpkg-query', '--status', 'hangman-desktop'])).toBe(false)
  expect(existsSync(history)).toBe(true)
})
