import { setTimeout as sleep } from 'node:timers/promises'
import { dropFiles, launchApp, skipWelcome } from '../../scripts/drive/launch.mjs'
import { nearLimitMemory } from './near-limit.mjs'
import { BARE, madeUpWords, median, ms, newFolder, peakMemoryOf, row, times, wordFile } from './tools.mjs'

const RUNS = 5

async function timeBaseline(path) {
  const { app } = await launchApp({ data: newFolder(), folder: BARE })
  await sleep(1000)
  const time = await app.evaluate((_electron, path) => {
    const start = performance.now()
    const words = new Set(process.getBuiltinModule('node:fs').readFileSync(path, 'utf8').split('\n'))
    return words.size && performance.now() - start
  }, path)
  await app.close()
  return time
}

/** In the page: from the drop until a frame shows the new list's round, and the longest gap between frames. */
function watchOpening() {
  const board = document.querySelector('.board')
  window.opened = new Promise((resolve) => {
    addEventListener('drop', () => {
      const start = performance.now()
      let last = start
      let gap = 0
      let frames = 0
      const frame = () => {
        gap = Math.max(gap, performance.now() - last)
        last = performance.now()
        if (!board.isConnected && ++frames === 2) resolve({ time: last - start, gap })
        else requestAnimationFrame(frame)
      }
      requestAnimationFrame(frame)
    })
  })
}

/** Opens a file in a new app. Its memory is watched until so long after its first round is shown. */
export async function timeOpening(path, watchedMs = 0) {
  const running = await launchApp({ data: newFolder() })
  const { app, page } = running
  await skipWelcome(page)
  await sleep(1500)
  await page.evaluate(watchOpening)
  const before = peakMemoryOf(app.process().pid)
  await dropFiles(running, [path])
  const opened = await page.evaluate(() => window.opened)
  await sleep(watchedMs)
  const memory = peakMemoryOf(app.process().pid) - before
  await app.close()
  return { ...opened, memory }
}

export async function files() {
  const words = madeUpWords(1_000_000, 5, 12)
  const million = wordFile('Million', words)
  const tenth = wordFile('Tenth', words.slice(0, 100_000))
  const runs = []
  for (let run = 0; run < RUNS; run++)
    runs.push({
      baseline: await timeBaseline(million),
      large: await timeOpening(million),
      small: await timeOpening(tenth),
    })
  const usual = (figure) => median(runs.map(figure))
  const time = usual(({ large }) => large.time)
  const baseline = usual((run) => run.baseline)
  const smallTime = usual(({ small }) => small.time)
  const memory = usual(({ large }) => large.memory)
  const smallMemory = usual(({ small }) => small.memory)
  const gap = Math.max(...runs.map(({ large }) => large.gap))
  return [
    row(
      'Opening a million words',
      `${ms(time)}, ${times(time, baseline)}`,
      ms(baseline),
      '1.5×',
      time <= baseline * 1.5,
    ),
    row('Longest frame gap meanwhile', ms(gap), '', '100 ms', gap <= 100),
    row('Ten times the words: time', times(time, smallTime), ms(smallTime), '12×', time <= smallTime * 12),
    row(
      'Ten times the words: added memory',
      times(memory, smallMemory),
      `${smallMemory.toFixed(0)} MiB`,
      '12×',
      memory <= smallMemory * 12,
    ),
    ...(await nearLimitMemory()),
  ]
}
