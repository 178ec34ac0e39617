import { setTimeout as sleep } from 'node:timers/promises'
import { chooseMenuItem, launchApp } from '../../scripts/drive/launch.mjs'
import { folderWithClass } from './class-data.mjs'
import { median, ms, row, ticksOf } from './tools.mjs'

const RUNS = 3

/** In the page: resolves once a frame has shown the grid, with the number of its players. */
function gridShown() {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      const grid = document.querySelector('[role=gridcell]')?.closest('[role=grid]')
      if (!grid) return
      observer.disconnect()
      requestAnimationFrame(() => setTimeout(resolve, 0, grid.ariaRowCount - 1))
    })
    observer.observe(document.body, { childList: true, subtree: true })
  })
}

async function timeOpening(data, players) {
  const running = await launchApp({ data })
  const { app, page } = running
  await page.waitForSelector('.board')
  await sleep(1500)
  const ticks = ticksOf(app.process().pid)
  const start = performance.now()
  const [shown] = await Promise.all([page.evaluate(gridShown), chooseMenuItem(running, 'report')])
  const figures = { time: performance.now() - start, cpu: (ticksOf(app.process().pid) - ticks) * 10 }
  await app.close()
  if (shown !== players) throw new Error(`The report shows ${shown} of ${players} players.`)
  return figures
}

async function medians(players, rounds) {
  const data = folderWithClass({ players, rounds })
  const runs = []
  for (let run = 0; run < RUNS; run++) runs.push(await timeOpening(data, players))
  return { time: median(runs.map(({ time }) => time)), cpu: median(runs.map(({ cpu }) => cpu)) }
}

/** The baseline is the report of one player with 100 rounds. */
export async function report() {
  const small = await medians(1, 100)
  const large = await medians(300, 100_000)
  return [
    row(
      'Report of 300 players and 100,000 rounds',
      ms(large.time),
      ms(small.time),
      '1 s',
      large.time <= 1000,
    ),
    row('Processor time for that report', ms(large.cpu), ms(small.cpu)),
  ]
}
