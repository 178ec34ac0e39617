import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { launchApp } from '../../scripts/drive/launch.mjs'
import { folderWithHistory } from './class-data.mjs'
import { anagrams, BARE, FRAME_MS, ms, newFolder, percentile, row, wordFile } from './tools.mjs'

const ROUNDS = 15
const GAP_MS = 200
const LETTERS = 'pzlaqnet'

/** Chromium's Event Timing runs from the key to the frame on screen. Only a trace has it unrounded. */
export async function timeKeys({ app, page }, keys, gapAfter) {
  await app.evaluate(({ contentTracing }) =>
    contentTracing.startRecording({ included_categories: ['devtools.timeline'], excluded_categories: ['*'] }),
  )
  for (const key of keys) {
    await page.keyboard.type(key)
    await sleep(gapAfter(key))
  }
  const trace = await app.evaluate(
    ({ contentTracing }, path) => contentTracing.stopRecording(path),
    join(newFolder(), 'trace.json'),
  )
  const presses = JSON.parse(readFileSync(trace, 'utf8'))
    .traceEvents.filter(({ name, args }) => name === 'EventTiming' && args.data?.type === 'keydown')
    .sort((a, b) => a.ts - b.ts)
  if (presses.length !== keys.length) throw new Error(`${presses.length} of ${keys.length} keys were timed`)
  return presses.map(({ args }) => args.data.duration)
}

async function slowKeyPress(launch) {
  const running = await launchApp(launch)
  await running.page.waitForSelector('button')
  await sleep(1500)
  const keys = [...`${LETTERS}\n`.repeat(ROUNDS)]
  const durations = await timeKeys(running, keys, () => GAP_MS)
  await running.app.close()
  return percentile(
    durations.filter((_, index) => keys[index] !== '\n'),
    0.95,
  )
}

/** At five keys a second, each arrives during the last one's animation. */
async function rowsOf(folders) {
  const args = [wordFile('Planets', anagrams())]
  const baseline = await slowKeyPress({ data: newFolder(), folder: BARE })
  const rows = []
  for (const [what, makeFolder] of folders) {
    const time = await slowKeyPress({ data: makeFolder(), args })
    rows.push(row(what, ms(time), ms(baseline), '+1 frame', time <= baseline + FRAME_MS))
  }
  return rows
}

const NEW = ['Key to paint at five keys a second, 95th percentile', newFolder]

/** The first row alone. */
export const quickKeys = () => rowsOf([NEW])

export const keys = () => rowsOf([NEW, ['The same with 100,000 rounds of history', folderWithHistory]])
