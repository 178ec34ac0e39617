import { setTimeout as sleep } from 'node:timers/promises'
import { chooseMenuItem, launchApp } from '../../scripts/drive/launch.mjs'
import { folderWithClass, folderWithVeteran } from './class-data.mjs'
import { median, ms, row, times } from './tools.mjs'

const RUNS = 3
const ROUNDS = 9

/** In the page: the time from the next click, or else from now, until a frame has shown what a selector finds. */
function timeUntil([selector, text = '']) {
  let start = performance.now()
  addEventListener('click', () => (start = performance.now()), { capture: true, once: true })
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)?.textContent.includes(text)) return
      observer.disconnect()
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)))
    })
    observer.observe(document.body, { childList: true, subtree: true, characterData: true, attributes: true })
  })
}

const timed = async (page, awaited, act) => (await Promise.all([page.evaluate(timeUntil, awaited), act()]))[0]
const button = (page, name) => page.getByRole('button', { name, exact: true })

/** A loss is shown only once it is on disk, so it is the slower end. */
async function timeEndings({ page }) {
  const samples = []
  for (let round = 0; round < ROUNDS; round++) {
    await sleep(300)
    samples.push(await timed(page, ['.result'], () => button(page, 'Give up').click()))
    await page.keyboard.press('Enter')
  }
  return median(samples)
}

/** From the click on a name until that player's round is on the screen with no dialog over it. */
async function timeSwitch({ page }, name) {
  await button(page, 'Players').click()
  await button(page, name).waitFor()
  await sleep(500)
  return timed(page, ['body:not(:has(dialog[open])):has(.board) header', name], () =>
    button(page, name).click(),
  )
}

/** Each is timed in a launch that has not read the logs that it needs. The last player has played nothing. */
async function timeAll(data, players) {
  const start = async () => {
    const running = await launchApp({ data })
    await running.page.waitForSelector('.board')
    await sleep(1500)
    return running
  }
  const first = await start()
  const ending = await timeEndings(first)
  await timeSwitch(first, `Pupil ${players + 1}`)
  await first.app.close()
  const second = await start()
  const switching = await timeSwitch(second, 'Pupil 1')
  await second.app.close()
  const third = await start()
  const report = await timed(third.page, ['[role=gridcell]'], () => chooseMenuItem(third, 'report'))
  const shown = await third.page.getByRole('grid').getAttribute('aria-rowcount')
  await third.app.close()
  if (shown - 2 !== players) throw new Error(`The report shows ${shown - 2} of ${players} players.`)
  return { ending, switching, report }
}

/** The baseline is a new data folder with two players. The three folders take turns. */
export async function results() {
  const folders = [
    [() => folderWithClass({ players: 1, rounds: 0 }), 1],
    [folderWithClass, 300],
    [folderWithVeteran, 1],
  ]
  const runs = folders.map(() => [])
  for (let run = 0; run < RUNS; run++)
    for (const [at, [make, players]] of folders.entries()) runs[at].push(await timeAll(make(), players))
  const targets = [
    ['ending', 'Ending a round', 1.1],
    ['switching', 'Switching player', 2],
    ['report', 'The report', 3],
  ]
  return targets.flatMap(([figure, what, most]) => {
    const [baseline, ...others] = runs.map((all) => median(all.map((each) => each[figure])))
    return ['300 players and 100,000 rounds', '50,000 answers over 500 lists'].map((size, at) =>
      row(
        `${what}, ${size}`,
        `${ms(others[at])}, ${times(others[at], baseline)}`,
        ms(baseline),
        `${most}×`,
        others[at] <= baseline * most,
      ),
    )
  })
}
