// Kills the real app around the moment of a loss. A loss that was shown must stand, and count exactly once.
import assert from 'node:assert/strict'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from '@playwright/test'
import { launchApp } from '../../scripts/drive/launch.mjs'

/** No anagram of "planet" has any of these, and they use up every life. */
const MISSES = [...'bcdfghi']

/** How long after the loss is shown the kill comes, in turn. `null` does not wait for it to be shown. */
const DELAYS_MS = [0, null, 10, 0, 25, 50]

const read = (...path) => JSON.parse(readFileSync(join(...path), 'utf8')).data

/** Runs in the page, and ends as soon as it holds a result. */
const resultAppears = () =>
  new Promise((resolve) =>
    new MutationObserver(() => document.querySelector('.result') && resolve(true)).observe(document.body, {
      childList: true,
      subtree: true,
    }),
  )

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

/** The history, the progress and the running score must all come to this many losses, and no win. */
async function expectCounted({ page }, data, losses) {
  await expect.poll(() => read(data, 'game.json').unrecorded).toEqual([])
  const { overall } = await page.evaluate(() => window.hangman.readStatistics())
  const names = existsSync(join(data, 'progress')) ? readdirSync(join(data, 'progress')) : []
  const name = names.find((other) => other.endsWith('.json'))
  const { score } = read(data, 'game.json')
  assert.deepEqual(
    [overall.rounds, name ? read(data, 'progress', name).rounds : 0, score.losses, score.wins],
    [losses, losses, losses, 0],
  )
}

/** Gives how many of the kills came after the loss was saved, and how many of those before it was recorded. */
export async function killAtLosses(data, words, kills) {
  await (await start(data, [words])).app.close()
  const tally = { losses: 0, unrecorded: 0 }
  let running = await start(data, [])
  for (let kill = 0; kill < kills; kill++) {
    const wasShown = await loseAndKill(running, DELAYS_MS[kill % DELAYS_MS.length])
    const { score, unrecorded } = read(data, 'game.json')
    const isSaved = score.losses > tally.losses
    assert.ok(isSaved || !wasShown, `Kill ${kill + 1}: a loss was shown but not saved`)
    tally.losses += isSaved ? 1 : 0
    tally.unrecorded += unrecorded.length
    running = await start(data, [])
    if (isSaved) await running.page.keyboard.type('planet')
    await expect(running.page.locator('.result')).toHaveCount(isSaved ? 1 : 0)
    await expectCounted(running, data, tally.losses)
  }
  await running.app.close()
  return tally
}
