import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { dropFiles, launchApp, skipWelcome } from '../../scripts/drive/launch.mjs'
import { ankiDeck, hum } from '../e2e/media-files.mjs'
import { timeKeys } from './keys.mjs'
import { anagrams, FRAME_MS, median, ms, newFolder, row } from './tools.mjs'

const ROUNDS = 12
/** So many that taking them in outlasts the rounds that are timed meanwhile. */
const NOTES = 80

/** Runs in main. Photos of 1,600 by 1,200 whose grain makes them as slow to decode as real ones. */
function makePhotos({ nativeImage }, count) {
  const size = { width: 1600, height: 1200 }
  const pixels = Buffer.alloc(size.width * size.height * 4)
  for (let at = 0; at < pixels.length; at++)
    pixels[at] = at % 4 === 3 ? 255 : 100 + 70 * Math.sin(at / 900 + (at % 4)) + ((at * at) % 23)
  return Array.from({ length: count }, (_, number) => {
    pixels.fill(Buffer.from([number * 3, 0, 0, 255]), 0, size.width * 4 * 40)
    return nativeImage.createFromBitmap(pixels, size).toJPEG(85).toString('base64')
  })
}

/** The median time from Enter to the frame that shows the next round. */
async function timeDeals(running) {
  const keys = [...'planet\n'.repeat(ROUNDS)]
  const durations = await timeKeys(running, keys, (key) => ('t\n'.includes(key) ? 500 : 40))
  return median(durations.filter((_, index) => keys[index] === '\n'))
}

function isTakenIn(data) {
  const folder = join(data, 'media', 'lists')
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : []
  return names.some((name) => readFileSync(join(folder, name), 'utf8').includes('completeFor'))
}

async function open(running, title, notes) {
  const path = join(newFolder(), `${title}.apkg`)
  writeFileSync(path, await ankiDeck(notes))
  await dropFiles(running, [path])
  while (!(await running.page.title()).startsWith(title)) await sleep(50)
  await sleep(1500)
}

/** One deck is played as text alone, and another with a picture and a sound for every word. */
export async function dealing() {
  const data = newFolder()
  const running = await launchApp({ data })
  await skipWelcome(running.page)
  const photos = await running.app.evaluate(makePhotos, NOTES)
  const notes = anagrams().map((word, at) => ({ word, clue: `Meaning number ${at}` }))
  const withMedia = (note, at) => ({
    ...note,
    picture: Buffer.from(photos[at], 'base64'),
    sound: hum(0.3 + at / 1000),
  })
  await open(running, 'Text', notes.slice(NOTES, 2 * NOTES))
  const baseline = await timeDeals(running)
  await open(running, 'Media', notes.slice(0, NOTES).map(withMedia))
  const meanwhile = await timeDeals(running)
  while (!isTakenIn(data)) await sleep(500)
  const stored = await timeDeals(running)
  await running.page.waitForSelector('.clue-picture img')
  await running.app.close()
  const beside = (what, time) => row(what, ms(time), ms(baseline), '+1 frame', time <= baseline + FRAME_MS)
  return [
    beside('Dealing a round with a picture and a sound, median', stored),
    beside("The same while the deck's media are being stored", meanwhile),
  ]
}
