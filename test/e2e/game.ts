import { test as base, expect, type ElectronApplication, type Page } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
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
import { answersIn, playerFolder, sessionIn } from '../../scripts/drive/stored.mjs'

/**
 * Where a button of some name may be. Asking for a role lays out all that is searched, which takes seconds for the
 * library's cards, so a card is left out unless the name holds its title.
 */
const placesOf = (name: string | RegExp) => {
  const isOtherCard = `contains(@class, "card") and not(contains("${String(name).replaceAll('"', '')}", .//bdi))`
  const isOnEveryCard = 'contains(@class, "main") or @popovertarget'
  // A slow file's progress has a Cancel of its own, and shows or not by the speed of the computer.
  const isLasting = 'not(contains(@class, "importing"))'
  return `xpath=//*[self::button or @role="button"][not((${isOnEveryCard}) and parent::li[${isOtherCard}])]/parent::*[${isLasting}]`
}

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
    await this.page
      .locator(
        '.board, .secret-form, .match-result, .set-end, .practice-end, .spelling, .test-mark, .dictation, .asking, .shape-form',
      )
      .waitFor()
  }

  /** Starts on a list of these lines. */
  async startWith(lines: string | Uint8Array, name = 'words.txt') {
    await this.start([this.file(name, lines)])
    await this.expectOpened()
  }

  protected expectOpened = () => expect(this.notices.first()).toContainText(/\d (word|mot|Wort|palabra)/)

  /** For a test that animation could affect. It lasts until the next launch. */
  allowMotion = () => this.page.emulateMedia({ reducedMotion: 'no-preference' })

  async restart() {
    await this.app.close()
    await this.start()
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
    await expect(this.page).toHaveTitle(`${title} – Hangman`)
  }

  drop = (...files: string[]) => dropFiles(this, files)
  menu = (command) => chooseMenuItem(this, command)
  resize = (width: number, height: number) => resize(this, width, height)
  type = (text: string) => this.page.keyboard.type(text)
  press = (key: string) => this.page.keyboard.press(key)
  text = (text: string | RegExp) =>
    this.page
      .locator('.screen, dialog')
      .getByText(text)
      .and(this.page.locator(':not(.screen-reader-only *, [hidden])'))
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
    return this.page.getByRole('dialog')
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

  expectBoard = (board: string) => expect.poll(() => this.board()).toBe(board)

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

/** An app that stays open from one test to the next. */
class SharedGame extends Game {
  private atFirst?: Startup

  constructor(readonly display: Record<string, string>) {
    super()
  }

  override launch = (args: string[] = []) => super.launch(args, { env: this.display })

  /** Puts back the settings and the game of the first launch, by the requests that the page itself makes. */
  async reset() {
    this.folder = mkdtempSync(join(this.root, 'test-'))
    this.errors.length = 0
    if (!this.atFirst) {
      await this.start()
      this.atFirst = await this.page.evaluate(() => window.hangman.start())
      return
    }
    await this.page.evaluate(async ({ settings, session }) => {
      const { saveSettings, saveDraft, setFullScreen, saveSession } = window.hangman
      await Promise.all([saveSettings(settings), saveDraft(null), setFullScreen(false), saveSession(session)])
    }, this.atFirst)
    await this.page.emulateMedia({ reducedMotion: 'reduce', forcedColors: null })
    await this.page.reload()
    await this.page.locator('.board').waitFor()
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
 * A test that is spared a launch. It finds the app open on the default list, with the default settings, and may
 * `startWith` a list or `restart`. Results, lists, players and the window's size stay from one such test to the
 * next, so a test that reads or changes those, or sets the clock, needs `test`. Files with the same entries are one list.
 */
export const sharedTest = test.extend({
  game: async ({ sharedGame }, use) => {
    Object.assign(process.env, sharedGame.display)
    await sharedGame.reset()
    await use(sharedGame)
    expect(sharedGame.errors).toEqual([])
  },
})

export { expect }

/** Twelve words, or six with their clues. */
export const AMBIGUOUS_LIST =
  'kettle\tgrater\nsaucepan\tcolander\nrolling pin\ttin opener\nwhisk\tsieve\nladle\tapron\noven glove\tchopping board'
