import { chromium } from '@playwright/test'
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { hasProgram } from '../../scripts/setup/commands.mjs'
import { folderWithClass, folderWithVeteran } from './class-data.mjs'
import { BARE, median, ms, newFolder, row, startPlain, times } from './tools.mjs'

const RUNS = 11
/** What a full data folder may cost, against a new one. */
const MOST_SLOWER = 1.1

/** From starting the process to the page's largest paint, read from the page afterwards. */
async function timeLaunch(launch, landmark) {
  const app = await startPlain({ ...launch, args: ['--remote-debugging-port=0'] })
  await sleep(2000)
  const browser = await chromium.connectOverCDP(/DevTools listening on (\S+)/.exec(app.log())[1])
  const [page] = browser.contexts()[0].pages()
  await page.waitForSelector(landmark)
  const paintedAt = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const report = (list) => resolve(performance.timeOrigin + list.getEntries().at(-1).startTime)
        new PerformanceObserver(report).observe({ type: 'largest-contentful-paint', buffered: true })
      }),
  )
  await browser.close()
  await app.stop()
  return paintedAt - app.startedAt
}

/** KHangMan has no page to ask, so this is only until its window is shown. */
async function timeKHangMan(home) {
  const startedAt = Date.now()
  const child = spawn('khangman', { stdio: 'ignore', env: { ...process.env, HOME: home } })
  const ended = once(child, 'exit')
  while (spawnSync('xdotool', ['search', '--onlyvisible', '--pid', String(child.pid)]).status !== 0) {
    if (child.exitCode !== null || Date.now() - startedAt > 20_000)
      throw new Error('KHangMan showed no window')
    await sleep(10)
  }
  const time = Date.now() - startedAt
  child.kill()
  await ended
  return time
}

/** Launches take turns, so that a busy moment falls on all alike. The first of each only warms the caches. */
async function mediansOf(kinds, runs) {
  const samples = kinds.map(() => [])
  for (let run = 0; run <= runs; run++)
    for (const [kind, time] of kinds.entries()) samples[kind].push(await time())
  return samples.map((all) => median(all.slice(1)))
}

function bareAndGame() {
  const bare = newFolder()
  const usual = newFolder()
  return [
    () => timeLaunch({ data: bare, folder: BARE }, 'button'),
    () => timeLaunch({ data: usual }, '.board'),
  ]
}

const launchRow = (baseline, time) =>
  row(
    'Launch to a playable round',
    `${ms(time)}, ${times(time, baseline)}`,
    ms(baseline),
    '1.2×',
    time <= baseline * 1.2,
  )

/** The first row alone, from fewer launches. */
export const quickLaunch = async () => launchRow(...(await mediansOf(bareAndGame(), 5)))

export async function launch() {
  const long = folderWithVeteran()
  const school = folderWithClass()
  const home = newFolder()
  const kinds = [
    ...bareAndGame(),
    () => timeLaunch({ data: newFolder() }, '.board'),
    () => timeLaunch({ data: long }, '.board'),
    () => timeLaunch({ data: school }, '.board'),
    ...(hasProgram('khangman') ? [() => timeKHangMan(home)] : []),
  ]
  const [baseline, game, first, withHistory, withClass, other] = await mediansOf(kinds, RUNS)
  const besideNew = (what, time) =>
    row(
      what,
      `${ms(time)}, ${times(time, game)}`,
      `${ms(game)} when new`,
      `${MOST_SLOWER}×`,
      time <= game * MOST_SLOWER,
    )
  return [
    launchRow(baseline, game),
    besideNew('Launch with 50,000 answers over 500 lists', withHistory),
    besideNew('Launch with 300 players and 100,000 rounds', withClass),
    row('Very first launch', ms(first), ''),
    row('KHangMan, until its window shows', '', other ? ms(other) : 'not installed'),
  ]
}
