import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, expect, onTestFailed, test } from 'vitest'
import { debPath } from '../../../scripts/package/deb.mjs'
import { isRoot, outputOf, succeeds } from '../../../scripts/setup/commands.mjs'
import { startSpeechDispatcher } from '../../../scripts/setup/speech.mjs'
import { SAMPLES } from '../samples'
import { answerSaveDialog, closeWindow, findWindow, focusWindow, xdotool } from './desktop'
import { newPlayer, processesIn } from './player'
import { backup, largeList, workbook } from './word-files'
import { answersIn } from '../../../scripts/drive/stored.mjs'

// These tests are the steps of one story, in order: install, play, close, remove.

const ENTRIES = '/usr/share/applications'
const OPEN_WITH = 'zz-hangman-desktop-open-with.desktop'
const FIRST_TITLE = 'Safari animals – Hangman'

const player = newPlayer({
  'my words.txt': '# title: Safari animals\nzebra\n',
  'large.txt': largeList('Herd', 'bison'),
  'Rodents.xlsx': workbook('hamster'),
  'Handout.pdf': SAMPLES.pdf.contents,
  'Fruit.apkg': SAMPLES.apkg.contents,
  'Backup.hangman': backup('Pets', 'cat'),
})
const speech = await startSpeechDispatcher(player.home)
chmodSync(speech.socket, 0o666)
const data = join(player.home, '.config/Hangman')
const state: { installed: boolean; group?: number } = { installed: false }

const running = () => (state.group === undefined ? [] : processesIn(state.group))

/** Types letters into the window, and expects the game to record a win on a word that they spell. */
async function win(title: string, letters: string) {
  await focusWindow(title)
  xdotool('type', '--delay', '100', letters)
  const word = expect.stringMatching(new RegExp(`^[${letters}]+\\b`))
  const lastRound = () => answersIn(data).at(-1)
  await expect.poll(lastRound).toMatchObject({ word, won: true })
}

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

beforeEach(() => onTestFailed(() => console.error(readFileSync(player.log, 'utf8'))))

afterAll(async () => {
  await speech.stop()
  if (state.group !== undefined && running().length > 0) process.kill(-state.group, 'SIGKILL')
  if (state.installed) apt('purge', 'hangman-desktop')
  rmSync(player.home, { recursive: true, force: true, maxRetries: 5 })
})

test.each([
  'text/plain',
  'text/csv',
  'text/html',
  'application/pdf',
  'application/rtf',
  'application/vnd.oasis.opendocument.text',
  'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
])('it is offered for %s without becoming the default', (type) => {
  const [defaultLine, ...others] = handlersOf(type).split('\n')
  expect(defaultLine).toMatch(/: xed\.desktop$/)
  expect(others).toContain(`\t${OPEN_WITH}`)
})

test('started from the menu, it opens on a bundled list', async () => {
  state.group = player.launch('hangman-desktop')
  await closeWindow('Animals – Hangman')
  await expect.poll(running).toEqual([])
})

test('its desktop entry opens a word file for an ordinary user', async () => {
  state.group = player.launch('hangman-desktop', join(player.home, 'my words.txt'))
  await focusWindow(FIRST_TITLE)
  expect(new Set(running().map(({ field }) => field('Uid')[1] === '0'))).toEqual(new Set([false]))
})

test("its window's class leads to the desktop entry, so docks show the right icon", async () => {
  const entry = readFileSync(join(ENTRIES, 'hangman-desktop.desktop'), 'utf8')
  const [, declared] = /^StartupWMClass=(.+)$/m.exec(entry) ?? []
  const window = await focusWindow(FIRST_TITLE)
  expect(await findWindow('class', `(${declared}|hangman-desktop)`)).toBe(window)
})

test('the renderer is in the sandbox', () => {
  const main = running().find(({ command }) => !command.includes('--type='))
  // A renderer can keep the command line of the zygote that forked it, but no other process has this thread.
  const renderer = running().find(({ threads }) => threads().includes('Compositor'))
  if (!main || !renderer) throw new Error('The app is not running')
  expect(main.command).not.toContain('--no-sandbox')
  expect(renderer.field('Seccomp')).toEqual(['2'])
  expect(renderer.field('NSpid').length).toBeGreaterThan(main.field('NSpid').length)
})

test('real key presses win the round', () => win(FIRST_TITLE, 'zebra'))

test.each([
  { file: 'large.txt', title: 'Herd – Hangman', letters: 'bison' },
  { file: 'Rodents.xlsx', title: 'Rodents – Hangman', letters: 'hamster' },
  { file: 'Handout.pdf', title: 'Pets – Hangman', letters: 'catdogrbi' },
  { file: 'Fruit.apkg', title: 'Fruit – Hangman', letters: 'aplebnchry' },
])(
  '"Open with" plays $file, which a thread started from app.asar reads',
  async ({ file, title, letters }) => {
    player.launch(OPEN_WITH, join(player.home, file))
    await win(title, letters)
  },
)

test('it speaks a word that is won, once the voices have come', async () => {
  const saidAfterRound = () => (xdotool('type', '--delay', '100', '\raplebnchry'), speech.log())
  await expect.poll(saidAfterRound).toMatch(/Queueing message \|(apple|banana|cherry)\|/)
})

test('it saves a worksheet through the real dialog', async () => {
  const sheet = join(player.home, 'sheet.pdf')
  xdotool('key', 'ctrl+p', 'sleep', '3')
  // The focus starts on Close, and going backwards passes Print to reach Save as PDF.
  xdotool('key', '--delay', '200', 'shift+Tab', 'shift+Tab', 'Return')
  await answerSaveDialog('Save as', sheet)
  await expect.poll(() => outputOf(['pdftotext', sheet, '-'])).toMatch(/Fruit[^]*cherry/i)
})

test('closing the window ends every process', async () => {
  await closeWindow('.* – Hangman')
  await expect.poll(() => running().map(({ command }) => command)).toEqual([])
})

test('a double click on a .hangman file starts it, and Enter adds what the file holds', async () => {
  state.group = player.doubleClick('Backup.hangman')
  await focusWindow('.* – Hangman')
  const added = () => (xdotool('key', 'Return'), readFileSync(join(data, 'lists', 'Pets.txt'), 'utf8'))
  await expect.poll(added).toContain('cat')
  await closeWindow('.* – Hangman')
  await expect.poll(running).toEqual([])
})

test("removing the package takes all its files and leaves the player's", () => {
  const files = outputOf(['dpkg-query', '--listfiles', 'hangman-desktop']).match(/^.*hangman.*$/gm) ?? []
  expect(files).toContain('/usr/bin/hangman-desktop')
  apt('purge', 'hangman-desktop')
  state.installed = false
  expect(files.filter((file) => existsSync(file))).toEqual([])
  expect(succeeds(['dpkg-query', '--status', 'hangman-desktop'])).toBe(false)
  expect(answersIn(data)).not.toEqual([])
})
