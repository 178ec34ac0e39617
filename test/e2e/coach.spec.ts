import { appendFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './game'

test('the coach reviews a round by keyboard, and the statistics go by par', async ({ game }) => {
  const old = {
    listId: 'bundled-animals',
    listTitle: 'Animals',
    mode: 'solo',
    won: true,
    misses: 2,
    lives: 7,
  }
  mkdirSync(game.data, { recursive: true })
  for (const name of ['history.jsonl', 'history.jsonl.bak'])
    appendFileSync(
      join(game.data, name),
      `${JSON.stringify({ version: 1, id: 'a', at: 1, word: 'otter', ...old })}\n`,
    )
  await game.startWith('planet')
  await game.type('zplanet\nzplanet\nz')
  await game.menu('review')
  await game.type('eplant')
  await expect(game.verdict).toHaveText('You win!')
  await expect(game.dialog).toHaveCount(0)

  await game.button('Review').focus()
  await game.press('Enter')
  await expect(game.dialog.getByRole('status')).toHaveText(/^You .+, and luck .+\.$/)
  await expect(game.dialog).toContainText('Judged against the English dictionary.')
  const rows = game.dialog.locator('tbody tr')
  await expect(rows.getByRole('rowheader')).toHaveText([
    'Z Wrong',
    ...[...'EPLANT'].map((key) => `${key} Right`),
  ])
  await expect(rows.first().getByRole('cell')).toHaveText(['', /^2,\d{3}$/, /^[12]%$/, 'E', /^[56]\d%$/])
  await expect(rows.nth(1)).toContainText('Yours')
  await expect(rows.last().getByRole('img')).toHaveAccessibleName('P, L, A, N, E, blank')
  await game.closeDialog()

  await game.openStatistics()
  await expect(game.dialog.locator('.par-chart p')).toContainText('4 rounds, on average: you 1.3, par')
  await expect(game.dialog.locator('.early li')).toHaveText(['Z 3 of 3 times'])
  await expect(game.dialog.locator('.late li')).toHaveText(['E 3 of 3 times'])
  await game.closeDialog()
  const weighed = () => game.page.evaluate(async () => (await window.hangman.readRoundsToJudge(null)).weighed)
  await expect.poll(async () => Object.keys(await weighed())).toHaveLength(4)

  await game.set({ 'Review and par': 'Off' })
  await expect(game.button('Review')).toHaveCount(0)
})
