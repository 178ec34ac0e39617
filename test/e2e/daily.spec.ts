import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './game'

test('the daily word carries on an earlier release’s streak, with par, past days and languages', async ({
  game,
}) => {
  const day = (name: RegExp) => game.dialog.getByRole('button', { name })
  cpSync('test/fixtures/stored-v1', game.data, { recursive: true, filter: (path) => !path.includes('draft') })
  writeFileSync(join(game.data, 'settings.json'), JSON.stringify({ version: 1, data: { language: 'en' } }))
  await game.start([], { env: { TZ: 'UTC' } })
  await game.page.clock.setFixedTime('2027-02-01T21:30Z')
  await game.chooseMode('Daily word')
  await game.expectBoard('_____')
  await game.type('zdenim')
  await expect(game.page.locator('.result')).toContainText(
    /Par \d.*par.*2 days in a row.*Next word in 2 hr 30 min/,
  )
  await game.click('Copy result')
  await expect(game.notices).toContainText('Copied')
  expect(await game.app.evaluate(({ clipboard }) => clipboard.readText())).toMatch(
    /^Hangman 2027-02-01 · Par \d\s+❌(🟩){5}\s+🏆 6\/7 ⛳ .\d 🔥 2$/u,
  )

  await game.click('Calendar')
  const figures = game.dialog.locator('dd')
  await expect(figures).toHaveText(['2', '2', '2', '100%'])
  await game.press('ArrowLeft')
  await expect(day(/January 31, Won with 0 misses, Par or better/)).toBeFocused()
  await game.press('ArrowLeft')
  await game.click('Play this day')
  await game.expectBoard('______')
  expect(await game.giveUp()).toBe('hammer')
  await game.click('Calendar')
  await expect(day(/January 30, Lost · Played later/)).toBeVisible()
  await expect(figures).toHaveText(['2', '2', '3', '67%'])

  await game.dialog.getByRole('radio', { name: 'Deutsch' }).check()
  await expect(figures).toHaveText(['0', '0', '0', '–'])
  await game.click('Play today’s word')
  await expect(game.page.locator('.daily-tools')).toHaveText(/Feb 1 · Deutsch/)
  expect(await game.giveUp()).toMatch(/^\p{L}{5,10}$/u)
  await expect(game.page.locator('.result')).toContainText(/Par \d/)
})
