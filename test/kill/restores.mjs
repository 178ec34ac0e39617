// Kills the real app while it adds a backup to an empty data folder, and then adds the backup again.
import assert from 'node:assert/strict'
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from '@playwright/test'
import { chooseMenuItem, launchApp } from '../../scripts/drive/launch.mjs'

const FIXTURE = join(import.meta.dirname, '../fixtures/stored-v2')
const MORE_ROUNDS = 3000

const text = (...path) => readFileSync(join(...path), 'utf8')
const read = (...path) => JSON.parse(text(...path)).data

/** The players with the ids of their events and their waiting games, and the texts of the lists. */
function contentsOf(data) {
  const { players } = read(data, 'players.json')
  const eventsOf = (id) => {
    const hasLog = readdirSync(join(data, 'players', id)).includes('log.jsonl')
    const lines = hasLog ? text(data, 'players', id, 'log.jsonl').split('\n').filter(Boolean) : []
    return lines.map((line) => JSON.parse(line).data.id).sort()
  }
  const lists = readdirSync(join(data, 'lists')).filter((name) => name.endsWith('.txt'))
  return {
    // A backup's Guest takes over the unused Guest of the new folder, whose id stays.
    players: players.map(({ id, ...player }) => ({ ...player, id: player.name && id, events: eventsOf(id) })),
    lists: lists.sort().map((name) => [read(data, 'library.json').own[name], text(data, 'lists', name)]),
    mixes: read(data, 'classroom.json').mixes,
  }
}

async function makeBackup(data, path) {
  cpSync(FIXTURE, data, { recursive: true })
  rmSync(join(data, 'lock'), { recursive: true })
  for (const name of ['draft.json', 'draft.json.bak']) rmSync(join(data, name))
  const round = JSON.parse(text(data, 'history.jsonl').split('\n')[0])
  const lines = Array.from(
    { length: MORE_ROUNDS },
    (_, at) => `${JSON.stringify({ ...round, id: `more-${at}` })}\n`,
  )
  for (const name of ['history.jsonl', 'history.jsonl.bak']) appendFileSync(join(data, name), lines.join(''))
  const running = await launchApp({ data })
  await running.app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, path)
  await running.page.getByRole('button', { name: 'Players', exact: true }).waitFor()
  await chooseMenuItem(running, 'backUp')
  await running.page.getByText('The backup is saved.').first().waitFor()
  await running.app.close()
}

async function startAdding(data, path) {
  const running = await launchApp({ data, args: [path] })
  await running.page.getByRole('button', { name: 'Add', exact: true }).click()
  return running
}

async function addWhole(data, path) {
  const { app, page } = await startAdding(data, path)
  const began = Date.now()
  await expect(page.getByText('has been added.').first()).toBeVisible({ timeout: 60_000 })
  const took = Date.now() - began
  await app.close()
  return took
}

function isWhole(data, expected) {
  try {
    assert.deepEqual(contentsOf(data), expected)
    return true
  } catch {
    return false
  }
}

/** Gives how many of the kills came before the backup had been added. */
export async function killAtRestores(folder, kills, below) {
  const path = join(folder, 'Backup.hangman')
  await makeBackup(join(folder, 'first'), path)
  const expected = contentsOf(join(folder, 'first'))
  const took = await addWhole(join(folder, 'whole'), path)
  assert.deepEqual(contentsOf(join(folder, 'whole')), expected)
  let cutShort = 0
  for (let kill = 0; kill < kills; kill++) {
    const data = join(folder, String(kill))
    const { app } = await startAdding(data, path)
    const closed = app.waitForEvent('close')
    await sleep(below(took))
    process.kill(-app.process().pid, 'SIGKILL')
    await closed
    cutShort += isWhole(data, expected) ? 0 : 1
    await addWhole(data, path)
    assert.deepEqual(contentsOf(data), expected)
  }
  return cutShort
}
