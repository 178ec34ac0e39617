// Kills the real app around the moment of a loss, and of a reset. What was shown must stand, and count exactly once.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from '@playwright/test'
import { chooseMenuItem, launchApp } from '../../scripts/drive/launch.mjs'
import { answersIn, playerFolder } from '../../scripts/drive/stored.mjs'

/** No anagram of "planet" has any of these, and they use up every life. */
const MISSES = [...'bcdfghi']

/** How long after the loss is shown the kill comes, in turn. `null` does not wait for it to be shown. */
const DELAYS_MS = [0, null, 10, 0, 25, 50]

const read = (...path) => JSON.parse(readFileSync(join(...path), 'utf8')).data

/** Runs in the page, and ends as soon as it holds a result. */
const resultAppears = () =>
  new Promise((resolve) => {
    const look = () => document.querySelector('.result') && resolve(true)
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true })
    look()
  })

async function start(data, args) {
  const running = await launchApp({ data, args })
  await expect(running.page).toHaveTitle(/^Planets/, { timeout: 30_000 })
  return running
}

/** Loses the round in hand, or else the next, and kills the app. Tells whether the loss was shown. */
async function loseAndKill({ app, page }, delay) {
  if (await page.locator('.result').count()) await page.keyboard.press('Enter')
  await page.locator('.keys').waitFor()
  await page.keyboard.type(MISSES.slice(0, -1).join(''))
  await expect(page.locator('.lives')).toHaveText('1/7')
  const closed = app.waitForEvent('close')
  const shown = page.evaluate(resultAppears).catch(() => false)
  const pressed = page.keyboard.press(MISSES.at(-1)).catch(() => undefined)
  await (delay === null ? pressed : shown)
  if (delay) await sleep(delay)
  process.kill(-app.process().pid, 'SIGKILL')
  await closed
  return shown
}

const scoreShown = ({ page }) => page.locator('.score dd')

/** Gives how many of the kills came after the loss was logged, and how many of those before the session had it. */
export async function killAtLosses(data, words, kills) {
  await (await start(data, [words])).app.close()
  const tally = { losses: 0, behind: 0 }
  let running = await start(data, [])
  for (let kill = 0; kill < kills; kill++) {
    const wasShown = await loseAndKill(running, DELAYS_MS[kill % DELAYS_MS.length])
    const isLogged = answersIn(data).length > tally.losses
    assert.ok(isLogged || !wasShown, `Kill ${kill + 1}: a loss was shown but not logged`)
    tally.losses += isLogged ? 1 : 0
    tally.behind +=
      isLogged && read(playerFolder(data), 'game.json').play.round.moves.length < MISSES.length ? 1 : 0
    running = await start(data, [])
    if (isLogged) await running.page.keyboard.type('planet')
    await expect(running.page.locator('.result')).toHaveCount(isLogged ? 1 : 0)
    await expect(scoreShown(running)).toHaveText(['0', String(tally.losses), '0', /./])
  }
  await running.app.close()
  return tally
}

/** On the folder that `killAtLosses` left. A reset is whole or not there, and undoing it brings back each round once. */
export async function killAtResets(data, kills, below) {
  const rounds = answersIn(data).length
  let done = 0
  for (let kill = 0; kill <= kills; kill++) {
    const running = await start(data, [])
    const button = (name) => running.page.getByRole('button', { name, exact: true })
    await chooseMenuItem(running, 'statistics')
    await running.page.getByRole('radio', { name: 'Statistics' }).check()
    await button('Reset').or(button('Undo reset')).waitFor()
    const isReset = (await button('Undo reset').count()) > 0
    await expect(scoreShown(running).nth(1)).toHaveText(isReset ? '0' : String(rounds))
    if (isReset) await button('Undo reset').click()
    done += Number(isReset)
    await expect(running.page.locator('dialog dd').first()).toHaveText(String(rounds))
    await expect(scoreShown(running).nth(1)).toHaveText(String(rounds))
    if (kill === kills) return running.app.close().then(() => done)
    await button('Reset').click()
    await button('Reset all').focus()
    const closed = running.app.waitForEvent('close')
    running.page.keyboard.press('Enter').catch(() => undefined)
    await sleep(below(40))
    process.kill(-running.app.process().pid, 'SIGKILL')
    await closed
  }
}
