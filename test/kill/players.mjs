// Kills the real app while two players take turns, and while it migrates a folder of format 1.
import assert from 'node:assert/strict'
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from '@playwright/test'
import { dropFiles, launchApp, skipWelcome } from '../../scripts/drive/launch.mjs'
import { anagrams, startPlain, wordFile } from '../bench/tools.mjs'
import { answersIn, playerFolder } from '../../scripts/drive/stored.mjs'

const FIXTURE = join(import.meta.dirname, '../fixtures/stored-v1')

/** Each player has a list of their own, all of whose words are won by typing one of them. */
const WORDS = { Ada: 'planet', Bo: 'chirps' }

const text = (...path) => (existsSync(join(...path)) ? readFileSync(join(...path), 'utf8') : '')
const read = (...path) => JSON.parse(text(...path)).data
const listOf = (name) => wordFile(`${name} words`, anagrams([...WORDS[name]]))
const roundsShown = ({ page }) =>
  page.evaluate(async () => (await window.hangman.readStatistics()).overall.rounds)

async function switchTo({ page }, name) {
  await page.getByRole('button', { name: 'Players', exact: true }).click()
  await page.getByRole('button', { name, exact: true }).click()
  await page.getByRole('dialog').waitFor({ state: 'detached' })
}

async function addPlayers(data) {
  const running = await launchApp({ data, args: [listOf('Ada')] })
  const { page } = running
  await expect(page).toHaveTitle(/^Ada/, { timeout: 30_000 })
  await page.getByRole('button', { name: 'Players', exact: true }).click()
  for (const name of Object.keys(WORDS)) {
    await page.getByLabel('Names', { exact: true }).fill(name)
    await page.getByRole('button', { name: 'Add', exact: true }).click()
  }
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Players', exact: true }).click()
  await page.getByRole('button', { name: 'Bo', exact: true }).click()
  await skipWelcome(page)
  await dropFiles(running, [listOf('Bo')])
  await expect(page).toHaveTitle(/^Bo/)
  await running.app.close()
}

/** The other player takes over, and wins a round. */
async function takeTurn(running) {
  const name = (await running.page.title()).startsWith('Ada') ? 'Bo' : 'Ada'
  await switchTo(running, name)
  await running.page.keyboard.type(`\n${WORDS[name]}`)
}

/** Takes turns until the app is killed, some time after the first. Gives how many were taken. */
async function takeTurns(running, delay) {
  let isKilled = false
  let switches = 1
  await takeTurn(running)
  const closed = running.app.waitForEvent('close')
  setTimeout(() => (isKilled = process.kill(-running.app.process().pid, 'SIGKILL')), delay)
  try {
    for (; ; switches++) await takeTurn(running)
  } catch (error) {
    if (!isKilled) throw error
  }
  await closed
  return switches
}

/** A player's files hold only words of their list, and no round twice. Gives their wins. */
function checkPlayer(data, { id, name }) {
  const answers = answersIn(data, id)
  const letters = (word) => [...word].sort().join('')
  for (const word of [
    read(playerFolder(data, id), 'game.json').play.round.secret,
    ...answers.map((answer) => answer.word),
  ])
    assert.equal(letters(word), letters(WORDS[name]), `${name} has another player's word`)
  assert.equal(
    new Set(answers.map(({ roundId }) => roundId)).size,
    answers.length,
    `${name} has a round twice`,
  )
  return answers.length
}

/** Gives how many switches were made between the kills. */
export async function killAtSwitches(data, kills, below) {
  await addPlayers(data)
  let switches = 0
  for (let kill = 0; kill <= kills; kill++) {
    const { players, currentId } = read(data, 'players.json')
    const wins = players.map((player) => checkPlayer(data, player))
    const current = players.findIndex(({ id }) => id === currentId)
    const running = await launchApp({ data })
    await expect(running.page).toHaveTitle(new RegExp(`^${players[current].name}`), { timeout: 30_000 })
    await expect.poll(() => roundsShown(running)).toBe(wins[current])
    await expect(running.page.locator('.warning')).toHaveCount(0)
    if (kill < kills) switches += await takeTurns(running, below(3000))
    else await running.app.close()
  }
  return switches
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => !name.endsWith('.txt') && statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => [name, text(folder, name)])

/** The fixture with a history long enough for a kill to fall within the writing of its log. */
function makeOldFolder(data, moreRounds) {
  cpSync(FIXTURE, data, { recursive: true })
  const round = JSON.parse(text(data, 'history.jsonl').split('\n')[0])
  const lines = Array.from(
    { length: moreRounds },
    (_, at) => `${JSON.stringify({ ...round, id: `more-${at}` })}\n`,
  )
  for (const name of ['history.jsonl', 'history.jsonl.bak']) appendFileSync(join(data, name), lines.join(''))
}

async function killWhileMigrating(data, delay) {
  const app = await startPlain({ data })
  while (!readdirSync(data).some((name) => name.startsWith('before-format-3'))) {
    assert.ok(Date.now() - app.startedAt < 60_000, `The migration did not begin: ${app.log()}`)
    await sleep(1)
  }
  await sleep(delay)
  process.kill(-app.pid, 'SIGKILL')
  await app.stop()
}

/** Gives how many of the kills came before the migration had ended. */
export async function killAtMigrations(folder, kills, below) {
  let cutShort = 0
  for (let kill = 0; kill < kills; kill++) {
    const data = join(folder, String(kill))
    makeOldFolder(data, 10_000)
    const before = filesIn(data).filter(([name]) => /^(game|history|progress|settings)/.test(name))
    const { play } = read(data, 'game.json')
    await killWhileMigrating(data, kill === 0 ? 0 : below(300))
    cutShort += existsSync(join(data, 'migration.json')) ? 1 : 0
    const running = await launchApp({ data })
    await running.page.locator('.board').waitFor()
    assert.equal(await roundsShown(running), 10_003)
    await expect(running.page.locator('.warning')).toHaveCount(0)
    await running.app.close()
    assert.deepEqual(filesIn(join(data, 'before-format-3')), before)
    assert.deepEqual(read(playerFolder(data), 'game.json').play.round.moves, play.round.moves)
    assert.deepEqual(
      [JSON.parse(text(data, 'settings.json')).version, read(playerFolder(data), 'settings.json').lives],
      [3, 9],
    )
  }
  return cutShort
}
