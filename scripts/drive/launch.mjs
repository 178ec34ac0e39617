import { _electron, expect } from '@playwright/test'
import { setTimeout as wait } from 'node:timers/promises'
import { findElectron, sandboxFlags } from '../setup/electron.mjs'
import { ROOT } from '../setup/paths.mjs'
import { speechConfinedTo } from '../setup/speech.mjs'

const CLOSE_MS = 30_000

/**
 * @typedef {object} Launch
 * @property {string} data The user-data folder.
 * @property {string[]} [args] Word files and further flags.
 * @property {Record<string, string>} [env]
 * @property {string} [language] Goes before the system's languages. On Linux, `env.LANGUAGE` can set those instead.
 * @property {string} [executable] A program that stands in front of Electron.
 * @property {string} [folder] Another Electron app to start in the same way.
 */

/**
 * The command that starts the built app. It has no voices, unless on Linux `env` names a speech-dispatcher.
 * @param {Launch} launch
 */
export async function commandFor({ data, args = [], env = {}, language = 'en', folder = ROOT, executable }) {
  const languageFlags = env.LANGUAGE ? [] : [`--lang=${language}`]
  const speechFlags = process.platform === 'linux' ? [] : ['--disable-speech-synthesis-api']
  return {
    executablePath: executable ?? (await findElectron()).executable,
    args: [folder, `--user-data-dir=${data}`, ...sandboxFlags(), ...languageFlags, ...speechFlags, ...args],
    env: /** @type {Record<string, string>} */ ({
      ...process.env,
      // For GTK's dialogs.
      LANGUAGE: 'en',
      ...speechConfinedTo(data),
      ...env,
    }),
  }
}

/**
 * The debugger may run code in the middle of main's own, and its reply can then be garbage collected before
 * it is sent. Behind a timer, the code runs by itself and the reply is held.
 * @param {import('@playwright/test').ElectronApplication} app
 */
function evaluateInOwnTask(app) {
  const evaluate = app.evaluate.bind(app)
  /** @type {(code: unknown, argument?: unknown) => Promise<unknown>} */
  const later = (code, argument) => {
    const body = `return new Promise((go) => setTimeout(go)).then(() => (${String(code)})(...given))`
    return evaluate(/** @type {() => unknown} */ (new Function('...given', body)), argument)
  }
  Object.assign(app, { evaluate: later })
}

/**
 * Runs in main. Chromium gives up on a page that does not let its window close, but not while a debugger is
 * attached, so that is done here.
 * @param {typeof import('electron')} electron
 */
function quit({ app, BrowserWindow }) {
  setTimeout(() => {
    for (const window of BrowserWindow.getAllWindows()) {
      console.warn('The page did not answer that its window was closing.')
      window.destroy()
    }
  }, 10_000)
  app.quit()
}

/**
 * Playwright's own `close` quits in the middle of main's code, drops any error in doing so, and waits for ever.
 * This one says which part of ending did not happen.
 * @param {import('@playwright/test').ElectronApplication} app
 */
function closeInOwnTask(app) {
  const main = app.process()
  const hasExited = () => (main.exitCode ?? main.signalCode) !== null
  const closed = new Promise((resolve) => app.once('close', () => resolve('closed')))
  async function close() {
    let stage = 'Main does not answer'
    if (!hasExited()) app.on('console', (message) => console.warn(message.text()))
    app.evaluate(quit).then(
      () => (stage = 'Main was told to quit, and has not'),
      (error) => (stage = `Main could not be told to quit: ${error}`),
    )
    if ((await Promise.race([closed, wait(CLOSE_MS, 'late', { ref: false })])) === 'closed') return
    throw new Error(hasExited() ? 'Main has ended, but a process that it started has not' : stage)
  }
  Object.assign(app, { close })
}

/**
 * Starts the built app in real Electron, under Playwright.
 * @param {Launch} launch
 */
export async function launchApp(launch) {
  // Left to itself, Playwright turns the sandbox off on Linux. A program in front may make the app root.
  const chromiumSandbox = !launch.executable
  const app = await _electron.launch({ ...(await commandFor(launch)), colorScheme: null, chromiumSandbox })
  evaluateInOwnTask(app)
  closeInOwnTask(app)
  return { app, page: await app.firstWindow() }
}

/**
 * Skips the card that a new data folder opens with when no file is given.
 * @param {import('@playwright/test').Page} page
 */
export async function skipWelcome(page) {
  const card = page.locator('dialog.welcome')
  await card.waitFor()
  await page.keyboard.press('Escape')
  await card.waitFor({ state: 'detached' })
}

/**
 * Waits until an expression is true in the page, whose content policy rules out `waitForFunction`.
 * @param {import('@playwright/test').Page} page
 * @param {string} expression
 */
export const until = (page, expression) => expect.poll(() => page.evaluate(expression)).toBe(true)

/**
 * Gives the window's contents a size in points, if its screen has room for that, and tells whether it had.
 * @param {import('@playwright/test').ElectronApplication} app
 * @param {{ width: number, height: number }} size
 */
const resizeWindow = (app, size) =>
  app.evaluate(({ BrowserWindow, screen }, { width, height }) => {
    const [window] = BrowserWindow.getAllWindows()
    if (!window) throw new Error('There is no window')
    const outer = window.getBounds()
    const inner = window.getContentBounds()
    const area = screen.getDisplayMatching(outer).workArea
    const lastX = area.x + area.width - (width + outer.width - inner.width)
    const lastY = area.y + area.height - (height + outer.height - inner.height)
    if (lastX < area.x || lastY < area.y) return false
    window.setMinimumSize(1, 1)
    if (outer.x > lastX || outer.y > lastY) window.setPosition(area.x, area.y)
    window.setContentSize(width, height)
    return true
  }, size)

/**
 * Sets the size of the page in points, and waits until it has it. Windows and macOS keep a window within its
 * screen, so from the first size that is too large, Chromium emulates them.
 * @param {Awaited<ReturnType<typeof launchApp>>} running
 * @param {number} width
 * @param {number} height
 */
export async function resize({ app, page }, width, height) {
  const size = { width, height }
  // A Mac's window ignores sizes while it is leaving full screen.
  await expect(async () => {
    if (page.viewportSize() || !(await resizeWindow(app, size))) await page.setViewportSize(size)
    const zoom = await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0]?.webContents.getZoomFactor(),
    )
    const isSized = `Math.abs(innerWidth * ${zoom} - ${width}) < 3 && Math.abs(innerHeight * ${zoom} - ${height}) < 3`
    await expect.poll(() => page.evaluate(isSized), { timeout: 2000 }).toBe(true)
  }).toPass({ timeout: 20_000 })
}

/**
 * Clicks an item of the native menu, which Playwright's key presses do not reach.
 * @param {Awaited<ReturnType<typeof launchApp>>} running
 * @param {import('../../shared/ipc/commands').Command | `edit-${import('../../shared/ipc/commands').HistoryStep}`} command
 */
export async function chooseMenuItem({ app }, command) {
  await app.evaluate(({ Menu }, id) => {
    const item = Menu.getApplicationMenu()?.getMenuItemById(id)
    if (!item) throw new Error(`The menu has no item ${id}`)
    item.click()
  }, command)
}

/**
 * Drops files on the window, through the browser's own input path.
 * @param {Awaited<ReturnType<typeof launchApp>>} running
 * @param {string[]} files
 */
export async function dropFiles({ page }, files) {
  const session = await page.context().newCDPSession(page)
  const data = { items: [], files, dragOperationsMask: 1 }
  for (const type of /** @type {const} */ (['dragEnter', 'dragOver', 'drop']))
    await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data })
  await session.detach()
}
