import { setTimeout as sleep } from 'node:timers/promises'
import { chooseMenuItem, launchApp } from '../../scripts/drive/launch.mjs'
import { FRAME_MS, madeUpWords, median, ms, newFolder, row, wordFile } from './tools.mjs'

const FIRST_GUESSES = 'etaoinshr'

/** All 100,000 words have one length, so the first guess of a round sorts every one of them. */
export async function evil() {
  const running = await launchApp({ data: newFolder(), args: [wordFile('Evil', madeUpWords(100_000, 8, 8))] })
  const { app, page } = running
  await page.waitForFunction(() => document.title.startsWith('Evil'))
  await chooseMenuItem(running, 'modes')
  await page.getByRole('button', { name: /^Evil The/ }).click()
  await page.evaluate(() => {
    window.guesses = []
    let start
    addEventListener('beforeinput', () => (start = performance.now()), true)
    addEventListener('beforeinput', () => window.guesses.push(performance.now() - start))
  })
  for (const letter of FIRST_GUESSES) {
    await sleep(1000)
    await page.keyboard.type(letter)
    await page.getByRole('button', { name: 'Give up' }).click()
    await page.getByText(/began with 100,000 words/).waitFor()
    await page.keyboard.press('Enter')
  }
  const guesses = await page.evaluate(() => window.guesses)
  await app.close()
  const time = median(guesses)
  return [
    row(
      'One Evil guess on 100,000 words',
      `${ms(time)}, at worst ${ms(Math.max(...guesses))}`,
      '',
      '1 frame',
      time <= FRAME_MS,
    ),
  ]
}
