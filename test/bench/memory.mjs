import { execFileSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { launchApp } from '../../scripts/drive/launch.mjs'
import { anagrams, BARE, memoryOf, newFolder, row, startPlain, ticksOf, times, wordFile } from './tools.mjs'
import { answersIn } from '../../scripts/drive/stored.mjs'

const ROUNDS = 500
const QUICK_ROUNDS = 150
const ROUND_KEYS = 'pzlanet\r'
/** Long enough for the last animation and sound to end, and for the collections that follow a spell of work. */
const SETTLE_SECONDS = 15
const IDLE_SECONDS = 5
/** Code that is compiled late adds about this share to a heap that does not leak. */
const LEVEL = 1.03

const size = (value, digits = 0) => `${value.toFixed(digits)} MiB`
const type = (rounds, delay) => execFileSync('xdotool', ['type', '--delay', delay, ROUND_KEYS.repeat(rounds)])

function checkWins(data, rounds) {
  const wins = answersIn(data).filter(({ won }) => won).length
  if (wins !== rounds) throw new Error(`${wins} rounds were won, not ${rounds}`)
}

/** Types every round with real keys and no debugger attached, and reads the memory at the last key. */
async function typeRounds(launch, rounds) {
  const app = await startPlain(launch)
  await sleep(3000)
  type(rounds, '40')
  return { app, busy: memoryOf(app.pid) }
}

async function play(launch) {
  const { app, busy } = await typeRounds(launch, ROUNDS)
  await sleep(SETTLE_SECONDS * 1000)
  const before = ticksOf(app.pid)
  await sleep(IDLE_SECONDS * 1000)
  const idle = (ticksOf(app.pid) - before) / IDLE_SECONDS
  await app.stop()
  return { busy, idle }
}

/** What the page still holds after a forced collection, half way and at the end. Forcing needs a run of its own. */
async function retained(launch) {
  const { app, page } = await launchApp(launch)
  const inspector = await page.context().newCDPSession(page)
  await page.waitForSelector('.board')
  const readings = []
  for (let half = 0; half < 2; half++) {
    await page.keyboard.type(ROUND_KEYS.repeat(ROUNDS / 2))
    await sleep(1000)
    await inspector.send('HeapProfiler.collectGarbage')
    const { usedSize } = await inspector.send('Runtime.getHeapUsage')
    const { nodes } = await inspector.send('Memory.getDOMCounters')
    readings.push({ heap: usedSize / 2 ** 20, nodes })
  }
  await app.close()
  return readings
}

const memoryRow = (rounds, game, bare) =>
  row(
    `Memory at the last key of ${rounds} rounds`,
    `${size(game)}, ${times(game, bare)}`,
    size(bare),
    '1.3×',
    game <= bare * 1.3,
  )

/** The first row alone, from fewer rounds. */
export async function quickMemory() {
  const data = newFolder()
  const readings = []
  for (const launch of [
    { data, args: [wordFile('Planets', anagrams())] },
    { data: newFolder(), folder: BARE },
  ]) {
    const { app, busy } = await typeRounds(launch, QUICK_ROUNDS)
    await sleep(1000)
    await app.stop()
    readings.push(busy)
  }
  checkWins(data, QUICK_ROUNDS)
  return memoryRow(QUICK_ROUNDS, ...readings)
}

export async function memory() {
  const args = [wordFile('Planets', anagrams())]
  const folders = [newFolder(), newFolder()]
  const game = await play({ data: folders[0], args })
  const bare = await play({ data: newFolder(), folder: BARE })
  const [half, whole] = await retained({ data: folders[1], args })
  for (const data of folders) checkWins(data, ROUNDS)
  const level = (what, key, shown) =>
    row(what, shown(whole[key]), `${shown(half[key])} at 250`, 'level', whole[key] <= half[key] * LEVEL)
  return [
    memoryRow(ROUNDS, game.busy, bare.busy),
    level('Script heap after 500 rounds', 'heap', (heap) => size(heap, 2)),
    level('Nodes after 500 rounds', 'nodes', String),
    row(
      'CPU when idle',
      `${game.idle.toFixed(1)}%`,
      `${bare.idle.toFixed(1)}%`,
      '+1 point',
      game.idle <= bare.idle + 1,
    ),
  ]
}
