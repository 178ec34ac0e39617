import { setTimeout as sleep } from 'node:timers/promises'
import { launchApp } from '../../scripts/drive/launch.mjs'
import { folderWithHistory } from './history.mjs'
import { anagrams, BARE, FRAME_MS, ms, newFolder, percentile, row, wordFile } from './tools.mjs'

const ROUNDS = 20
const LETTERS = 'pzlaqnet'

/** Chromium's Event Timing runs from the key to the frame on screen, in steps of 8 ms, from 16 ms up. */
const LEAST_REPORTED = 16

async function slowKeyPress(launch, landmark) {
  const { app, page } = await launchApp(launch)
  await page.waitForSelector(landmark)
  await sleep(1500)
  await page.evaluate((durationThreshold) => {
    window.presses = new Map()
    addEventListener(
      'keydown',
      ({ key, timeStamp }) => key !== 'Enter' && window.presses.set(timeStamp, durationThreshold),
      true,
    )
    const note = ({ name, startTime, duration }) =>
      name === 'keydown' && window.presses.has(startTime) && window.presses.set(startTime, duration)
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type: 'event',
      durationThreshold,
    })
  }, LEAST_REPORTED)
  for (const key of `${LETTERS}\n`.repeat(ROUNDS)) {
    await page.keyboard.type(key)
    await sleep(200)
  }
  const durations = await page.evaluate(() => [...window.presses.values()])
  await app.close()
  if (durations.length !== ROUNDS * LETTERS.length) throw new Error('Some key presses were lost')
  return percentile(durations, 0.95)
}

/** Five keys a second, so that each arrives while the last one's animation is still running. */
export async function keys() {
  const args = [wordFile('Planets', anagrams())]
  const baseline = await slowKeyPress({ data: newFolder(), folder: BARE }, 'button')
  const beside = (what, time) =>
    row(what, ms(time), `${ms(baseline)} or less`, '+1 frame', time <= baseline + FRAME_MS)
  return [
    beside(
      'Key press to painted letter, 95th percentile',
      await slowKeyPress({ data: newFolder(), args }, '.board'),
    ),
    beside(
      'The same with 100,000 rounds of history',
      await slowKeyPress({ data: folderWithHistory(), args }, '.board'),
    ),
  ]
}
