import { test as base, expect, type ElectronApplication, type Page } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { EMPTY_LIBRARY, type LibraryRecord } from '../../electron/lists/library-record'
import { isNewFolder } from '../../electron/storage/new-folder'
import {
  chooseMenuItem,
  commandFor,
  dropFiles,
  launchApp,
  resize,
  skipWelcome,
} from '../../scripts/drive/launch.mjs'
import { withDisplay } from '../../scripts/setup/display.mjs'
import type { Startup } from '../../shared/ipc/contract'
import { FIRST_PLAN, type MatchPlan } from '../../shared/modes/classroom/teams'
import { answersIn, playerFolder, sessionIn } from '../../scripts/drive/stored.mjs'

/**
 * Where a button of some name may be. Asking for a role lays out all that is searched and works out each name, which
 * takes seconds for the library's cards. So a button must show the name's first word, and a card the name's title.
 */
const placesOf = (name: string | RegExp) => {
  const word = typeof name === 'string' ? /^[\p{L}\p{N}]*/u.exec(name)?.[0] : ''
  const mayHaveName = `contains(concat(@aria-label, @title, .), "${word}") or @aria-labelledby or .//*[@aria-label or @alt]`
  const isOtherCard = `contains(@class, "card") and not(contains("${String(name).replaceAll('"', '')}", .//bdi))`
  const isOnEveryCard = 'contains(@class, "main") or @popovertarget'
  // A slow file's progress has a Cancel of its own, and shows or not by the speed of the computer.
  const isLasting = 'not(contains(@class, "importing"))'
  return `xpath=//button[${mayHaveName}][not((${isOnEveryCard}) and parent::li[${isOtherCard}])]/parent::*[${isLasting}]`
}

const OFTEN = { intervals: [50, 50, 100] }
const IF_SEEN = 'xpath=self::*[not(@hidden or ancestor::*[contains(@class, "screen-reader-only")])]'
const ANY_SCREEN =
  '.board, .secret-form, .match-result, .set-end, .practice-end, .spelling, .test-mark, .dictation, .asking, .shape-form'

/** The real app with a data folder of its own, and what a player can do to it. */
export class Game {
  protected readonly root = mkdtempSync(join(tmpdir(), 'hangman-e2e-'))
  readonly data = join(this.root, 'data')
  /** For the test's own files. */
  folder = this.root
  readonly errors: string[] = []
  app!: ElectronApplication
  page!: Page

  /** Writes a file outside the data folder, and gives its path. */
  file(name: string, contents: string | Uint8Array) {
    const path = join(this.folder, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, contents)
    return path
  }

  /** Starts the app, and skips the welcome card where there is one. */
  async start(args: string[] = [], options: { data?: string; env?: object; executable?: string } = {}) {
    const isWelcomed = args.every((arg) => arg.startsWith('--')) && isNewFolder(options.data ?? this.data)
    await this.launch(args, options)
    if (isWelcomed) await skipWelcome(this.page)
  }

  /** Starts the app, and leaves it as it opens. Motion is reduced, as drawing it in software takes a core. */
  async launch(args: string[] = [], options = {}) {
    Object.assign(this, await launchApp({ data: this.data, args, ...options }))
    this.page.on('pageerror', (error) => this.errors.push(String(error)))
    this.page.setDefaultTimeout(20_000)
    await this.page.emulateMedia({ reducedMotion: 'reduce' })
    await this.page.locator(ANY_SCREEN).waitFor()
  }

  /** Starts on a list of these lines. */
  async startWith(lines: string | Uint8Array, name = 'words.txt') {
    await this.start([this.file(name, lines)])
    await this.expectOpened()
  }

  protected expectOpened = () =>
    this.notices
      .first()
      .filter({ hasText: /\d (word|mot|Wort|palabra)/ })
      .waitFor()

  /** For a test that animation could affect. It lasts until the next launch. */
  allowMotion = () => this.page.emulateMedia({ reducedMotion: 'no-preference' })

  async restart() {
    await this.app.close()
    await this.start()
  }

  /** Opens the page again on what main holds. To check that something is on disk, use the slower `restart`. */
  async reload() {
    await this.page.reload()
    await this.page.locator(ANY_SCREEN).waitFor()
  }

  /** Launches the app again, as a double click on a file does, and waits for that launch to hand over. */
  async launchAgain(...files: string[]) {
    const { executablePath, args, env } = await commandFor({ data: this.data, args: files })
    const [code] = await once(spawn(executablePath, args, { env, stdio: 'ignore' }), 'exit')
    expect(code).toBe(0)
  }

  /** Drops a list, and waits until it is being played. */
  async open(title: string, lines: string) {
    await this.drop(this.file(`${title}.txt`, lines))
    await this.expectTitle(title)
  }

  drop = (...files: string[]) => dropFiles(this, files)
  menu = (command) => chooseMenuItem(this, command)
  resize = (width: number, height: number) => resize(this, width, height)
  type = (text: string) => this.page.keyboard.type(text)
  press = (key: string) => this.page.keyboard.press(key)
  text = (text: string | RegExp) => this.page.locator('.screen, dialog').getByText(text).locator(IF_SEEN)
  button = (name: string | RegExp) =>
    this.page.locator(placesOf(name)).getByRole('button', { name, exact: true })
  click = (name: string | RegExp) => this.button(name).click()
  select = (label: string, option: string) =>
    this.dialog.getByLabel(label, { exact: true }).selectOption({ label: option })
  /** A stored document. The game is the current player's. */
  stored = (name: string) =>
    name === 'game'
      ? sessionIn(this.data)
      : JSON.parse(readFileSync(join(this.data, `${name}.json`), 'utf8')).data
  answers = () => answersIn(this.data)

  get playerFolder() {
    return playerFolder(this.data)
  }

  get dialog() {
    return this.page.locator('dialog[open]')
  }

  /** The editor's text box. */
  get words() {
    return this.dialog.getByRole('textbox', { name: /^Words/ })
  }

  /** The lines in sight in the editor. */
  expectTyped = (text: string) => expect(this.dialog.locator('.cm-line')).toHaveText(text.split('\n'))

  get lives() {
    return this.page.locator('.lives')
  }

  get verdict() {
    return this.page.locator('.result h2')
  }

  /** A slow file's progress is left out, since it shows or not by the speed of the computer. */
  get notices() {
    return this.page.locator('.notice:not(.importing)')
  }

  /** The board as it is drawn, with `_` for a blank. */
  board() {
    return this.page
      .locator('.board .word')
      .evaluateAll((words) =>
        words.map((word) => [...word.children].map((cell) => cell.textContent || '_').join('')).join(' '),
      )
  }

  // Each time that `toHaveTitle` has to look again, it describes the whole page.
  expectTitle = (title: string) => expect.poll(() => this.page.title(), OFTEN).toBe(`${title} – Hangman`)

  expectBoard = (board: string) => expect.poll(() => this.board(), OFTEN).toBe(board)

  /** Chooses a value for each named setting. */
  async set(settings: Record<string, string>) {
    await this.menu('settings')
    for (const [label, option] of Object.entries(settings)) {
      const field = this.dialog.getByLabel(label, { exact: true })
      if (await field.getAttribute('role')) await field.getByRole('radio', { name: option }).click()
      else await field.selectOption({ label: option })
    }
    await this.closeDialog()
  }

  async closeDialog() {
    await this.dialog.waitFor()
    await this.press('Escape')
    await expect(this.dialog).toHaveCount(0)
  }

  /** Opens My words, and turns to its statistics. */
  async openStatistics() {
    await this.menu('statistics')
    await this.dialog.getByRole('radio', { name: 'Statistics' }).check()
  }

  async chooseMode(name: string) {
    await this.menu('modes')
    await this.dialog.getByRole('button', { name: new RegExp(`^${name.replaceAll(' ', '\\s+')}`) }).click()
  }

  /** Gives up, and tells what the word was. */
  async giveUp() {
    await this.click('Give up')
    return this.page.locator('.result .secret').innerText()
  }

  /** Puts a text on the system's clipboard, as a browser would, and pastes it. */
  async paste(contents: { text: string; html?: string }) {
    await this.page.evaluate(({ text, html }) => {
      const fill = (event: ClipboardEvent) => {
        event.clipboardData?.setData('text/plain', text)
        if (html) event.clipboardData?.setData('text/html', html)
        event.preventDefault()
        event.stopPropagation()
      }
      addEventListener('copy', fill, { once: true, capture: true })
      document.execCommand('copy')
    }, contents)
    // The system takes the text a moment after the page has given it.
    const held = () => this.app.evaluate(({ clipboard }) => clipboard.readText())
    await expect.poll(async () => (await held()).replaceAll('\r', '')).toBe(contents.text)
    await this.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste())
  }

  async dispose() {
    await this.app?.close()
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 })
  }
}

/** Runs in the page. Gives the app a new player and the state of its first launch, by the page's own requests. */
async function clearApp([{ settings, session, roster }, plan]: [Startup, MatchPlan]) {
  const { hangman } = window
  // A timed round is saved as its page goes, which would give it to the new player.
  addEventListener('beforeunload', (event) => event.stopImmediatePropagation(), { capture: true })
  const earlier = (await hangman.start()).roster.players
  const guest = { ...roster.players[0], id: crypto.randomUUID() }
  const removed = earlier.map((player) => ({ ...player, isRemoved: true }))
  await hangman.saveRoster({ players: [...removed, guest], currentId: guest.id })
  await Promise.all([hangman.saveSettings(settings), hangman.saveSession(session), hangman.saveDraft(null)])
  await Promise.all([hangman.savePlan(plan), hangman.saveMixes([]), hangman.setFullScreen(false)])
  for (const { id } of earlier) await hangman.erasePlayer(id)
}

/** An app that stays open from one test to the next. */
class SharedGame extends Game {
  private atFirst?: Startup
  private firstSize?: [width: number, height: number]

  constructor(readonly display: Record<string, string>) {
    super()
  }

  override launch = (args: string[] = []) => super.launch(args, { env: this.display })

  private clear = () => this.page.evaluate(clearApp, [this.atFirst, FIRST_PLAN])
  private size = () => this.page.evaluate((): [number, number] => [innerWidth, innerHeight])

  private get library(): LibraryRecord {
    return existsSync(join(this.data, 'library.json')) ? this.stored('library') : EMPTY_LIBRARY
  }

  /** The app knows a list by its entries, so what was made of one would show in any later test with like words. */
  private get hasWorkOnLists() {
    const { own, choices, sides = {}, folders } = this.library
    const hasOwnFiles = ['lists', 'deleted'].some((name) => existsSync(join(this.data, name)))
    return hasOwnFiles || [own, choices, sides, folders].some((kept) => Object.keys(kept).length > 0)
  }

  private async startAfresh() {
    await this.app?.close()
    rmSync(this.data, { recursive: true, force: true, maxRetries: 5 })
    await this.start()
    this.atFirst = await this.page.evaluate(() => window.hangman.start())
    this.firstSize = await this.size()
    await this.clear()
  }

  /** Makes the app as it was at its first launch. */
  async reset() {
    this.folder = mkdtempSync(join(this.root, 'test-'))
    this.errors.length = 0
    // Clearing waits for all earlier writes, so the disk is asked after it.
    if (this.atFirst) await this.clear()
    if (!this.atFirst || this.hasWorkOnLists) await this.startAfresh()
    for (const id of this.library.recent) await this.page.evaluate((id) => window.hangman.forget(id), id)
    await this.page.emulateMedia({ reducedMotion: 'reduce', forcedColors: null })
    await this.reload()
    if (String(await this.size()) !== String(this.firstSize)) await this.resize(...this.firstSize)
  }

  /** Fails a test that leaves behind what `reset` cannot take back. */
  async expectNothingLasting() {
    const { teaching, lockedLists } = await this.page.evaluate(() => window.hangman.start())
    expect([teaching.isChosen, lockedLists]).toEqual([undefined, null])
  }

  override async startWith(lines: string | Uint8Array, name = 'words.txt') {
    await this.drop(this.file(name, lines))
    await this.expectOpened()
  }
}

/** Gives the variables of a display, and so a keyboard focus and a clipboard, that nothing else uses. */
const withOwnDisplay = (use: (display: Record<string, string>) => Promise<void>) =>
  withDisplay(({ DISPLAY, XAUTHORITY }) => use(DISPLAY && XAUTHORITY ? { DISPLAY, XAUTHORITY } : {}))

/* eslint-disable no-empty-pattern -- Playwright reads the fixtures from these patterns */

/** A test with a launch and a data folder of its own. */
export const test = base.extend<{ game: Game }, { display: Record<string, string>; sharedGame: SharedGame }>({
  display: [({}, use) => withOwnDisplay(use), { scope: 'worker' }],
  sharedGame: [
    ({}, use) =>
      withOwnDisplay(async (display) => {
        const game = new SharedGame(display)
        await use(game)
        await game.dispose()
      }),
    { scope: 'worker' },
  ],
  game: async ({ display }, use) => {
    Object.assign(process.env, display)
    const game = new Game()
    await use(game)
    await game.dispose()
    expect(game.errors).toEqual([])
  },
})

/**
 * A test that is spared a launch. It finds the app open on the default list, for a new player with the default
 * settings, and may `startWith` a list or `restart`. A test needs `test` if it sets the clock, teaches or locks, and
 * gains nothing here if it saves a list or a choice for one, since the app must then start again.
 * Files with the same entries are one list, so a file that is changed, moved or removed needs words of its own.
 */
export const sharedTest = test.extend({
  game: async ({ sharedGame }, use) => {
    Object.assign(process.env, sharedGame.display)
    await sharedGame.reset()
    await use(sharedGame)
    expect(sharedGame.errors).toEqual([])
    await sharedGame.expectNothingLasting()
  },
})

export { expect }

/** Twelve words, or six with their clues. */
export const AMBIGUOUS_LIST =
  'kettle\tgrater\nsaucepan\tcolander\nrolling pin\ttin opener\nwhisk\tsieve\nladle\tapron\noven glove\tchopping board'
