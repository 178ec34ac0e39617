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

/** The real app with a data folder of its own, and what a player can do to it. */
export class Game {
  readonly folder = mkdtempSync(join(tmpdir(), 'hangman-e2e-'))
  readonly data = join(this.folder, 'data')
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

  /** Starts the app, and leaves it as it opens. */
  async launch(args: string[] = [], options = {}) {
    Object.assign(this, await launchApp({ data: this.data, args, ...options }))
    this.page.on('pageerror', (error) => this.errors.push(String(error)))
    this.page.setDefaultTimeout(20_000)
    await this.page
      .locator(
        '.board, .secret-form, .match-result, .set-end, .spelling, .test-mark, .dictation, .asking, .shape-form',
      )
      .waitFor()
  }

  /** Starts on a list of these lines. */
  async startWith(lines: string | Uint8Array, name = 'words.txt') {
    await this.start([this.file(name, lines)])
    await expect(this.page.locator('.notice').first()).toContainText(/\d (word|mot|Wort|palabra)/)
  }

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
  button = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true })
  click = (name: string | RegExp) => this.button(name).click()
  select = (label: string, option: string) =>
    this.dialog.getByLabel(label, { exact: true }).selectOption({ label: option })
  stored = (name: string) => JSON.parse(readFileSync(join(this.data, `${name}.json`), 'utf8')).data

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

  get notices() {
    return this.page.locator('.notice')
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

  async chooseMode(name: string) {
    await this.menu('modes')
    await this.dialog.getByRole('button', { name: new RegExp(`^${name}`) }).click()
  }

  /** Gives up, and tells what the word was. */
  async giveUp() {
    await this.click('Give up')
    return this.page.locator('.result .secret').innerText()
  }

  async dispose() {
    await this.app?.close().catch(() => undefined)
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 })
  }
}

export const test = base.extend<{ game: Game }, { display: unknown }>({
  // A worker has a display, and so a keyboard focus and a clipboard, to itself.
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern
    ({}, use) =>
      withDisplay(({ DISPLAY, XAUTHORITY }) =>
        use(DISPLAY && Object.assign(process.env, { DISPLAY, XAUTHORITY })),
      ),
    { scope: 'worker', auto: true },
  ],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern
  game: async ({}, use) => {
    const game = new Game()
    await use(game)
    await game.dispose()
    expect(game.errors).toEqual([])
  },
})

export { expect }
