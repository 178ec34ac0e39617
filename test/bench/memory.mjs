import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { anagrams, BARE, memoryOf, newFolder, row, startPlain, ticksOf, times, wordFile } from './tools.mjs'

/** The engine gives memory back once play has paused, within its own time limit of 100 seconds. */
const REST_SECONDS = 120
const IDLE_SECONDS = 15

/** Garbage is collected when it suits the engine, so readings differ by about this share with no leak. */
const NOISE = 0.03

/** Types 500 rounds with real keys, reading the memory after a rest at 250 and at 500. */
async function play(launch) {
  const app = await startPlain(launch)
  const readings = []
  let busy
  await sleep(3000)
  for (let half = 0; half < 2; half++) {
    execFileSync('xdotool', ['type', '--delay', '40', 'pzlanet\r'.repeat(250)])
    busy = memoryOf(app.pid)
    await sleep(REST_SECONDS * 1000)
    readings.push(memoryOf(app.pid))
  }
  const before = ticksOf(app.pid)
  await sleep(IDLE_SECONDS * 1000)
  const idle = (ticksOf(app.pid) - before) / IDLE_SECONDS
  await app.stop()
  return { half: readings[0], whole: readings[1], busy, idle }
}

export async function memory() {
  const data = newFolder()
  const game = await play({ data, args: [wordFile('Planets', anagrams())] })
  const { wins } = JSON.parse(readFileSync(join(data, 'game.json'), 'utf8')).data.score
  if (wins !== 500) throw new Error(`${wins} rounds were won, not 500`)
  const bare = await play({ data: newFolder(), folder: BARE })
  const size = (value) => `${value.toFixed(0)} MiB`
  return [
    row(
      'Memory after 500 rounds',
      `${size(game.whole)}, ${times(game.whole, bare.whole)}`,
      size(bare.whole),
      '1.3×',
      game.whole <= bare.whole * 1.3,
    ),
    row(
      'Growth from round 250 to 500',
      size(game.whole - game.half),
      size(bare.whole - bare.half),
      'none',
      game.whole <= game.half * (1 + NOISE),
    ),
    row(
      'Memory at the last key, before the rest',
      `${size(game.busy)}, ${times(game.busy, bare.busy)}`,
      size(bare.busy),
    ),
    row(
      'CPU when idle',
      `${game.idle.toFixed(1)}%`,
      `${bare.idle.toFixed(1)}%`,
      '+1 point',
      game.idle <= bare.idle + 1,
    ),
  ]
}
