import { _electron, expect } from '@playwright/test'
import { findElectron, sandboxFlags } from '../setup/electron.mjs'
import { ROOT } from '../setup/paths.mjs'
import { speechConfinedTo } from '../setup/speech.mjs'

/**
 * @typedef {object} Launch
 * @property {string} data The user-data folder.
 * @property {string[]} [args] Word files and further flags.
 * @property {Record<string, string>} [env]
 * @property {string} [executable] A program that stands in front of Electron.
 * @property {string} [folder] Another Electron app to start in the same way.
 */

/**
 * The command that starts the built app. On Linux it has no voices, unless `env` names a speech-dispatcher.
 * @param {Launch} launch
 */
export async function commandFor({ data, args = [], env = {}, folder = ROOT, executable }) {
  return {
    executablePath: executable ?? (await findElectron()).executable,
    args: [folder, `--user-data-dir=${data}`, ...sandboxFlags(), ...args],
    env: /** @type {Record<string, string>} */ ({
      ...process.env,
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
 * Starts the built app in real Electron, under Playwright.
 * @param {Launch} launch
 */
export async function launchApp(launch) {
  const app = await _electron.launch({ ...(await commandFor(launch)), colorScheme: null })
  evaluateInOwnTask(app)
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
 * Sets the size of the window's contents, and waits until the page has it.
 * @param {Awaited<ReturnType<typeof launchApp>>} running
 * @param {number} width
 * @param {number} height
 */
export async function resize({ app, page }, width, height) {
  await app.evaluate(
    ({ BrowserWindow }, size) => {
      BrowserWindow.getAllWindows()[0]?.setMinimumSize(0, 0)
      BrowserWindow.getAllWindows()[0]?.setContentSize(size.width, size.height)
    },
    { width, height },
  )
  await until(page, `Math.abs(innerWidth * devicePixelRatio - ${width}) < 3`)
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
