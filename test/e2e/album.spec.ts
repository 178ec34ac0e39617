import { violationsOf } from './axe'
import { expect, test, type Game } from './game'

const PETS = { '🐱': 'cat', '🐶': 'dog' }

/** Wins both words, each after a miss, and goes on to the stars. */
async function winBoth(game: Game) {
  for (let round = 0; round < 2; round++) {
    await game.page.locator('.keys').waitFor()
    await game.type(`z${PETS[await game.page.locator('.clue-picture [role=img]').innerText()]}`)
    await expect(game.verdict).toHaveText('Well done!')
    await expect(game.page.locator('.guesses p')).toHaveCount(0)
    await expect(game.page.locator('.result')).not.toContainText('incorrect')
    await game.press('Enter')
  }
}

test('a young reader earns stars by winning, and they bring a friend into the scene', async ({ game }) => {
  await game.launch()
  await game.click('A young reader')
  await expect(game.page).toHaveTitle(/^Animals in pictures/)
  await game.open('Pets', 'cat | 🐱\ndog | 🐶')
  for (let round = 0; round < 2; round++) {
    await game.giveUp()
    await expect(game.verdict).toHaveText('Good try!')
    await game.press('Enter')
  }
  await expect(game.page.getByRole('img', { name: '0 of 3 stars' })).toBeVisible()
  await game.press('Enter')
  await winBoth(game)

  const drawn = game.page.locator('.set-end [data-scene] path')
  await game.button('New in your album: Puppy').waitFor()
  const alone = await drawn.count()
  await game.click('New in your album: Puppy')
  await expect(game.dialog.getByRole('radio', { name: 'Rabbit: comes with 9 stars' })).toBeDisabled()
  await game.dialog.getByRole('radio', { name: 'Puppy' }).check()
  await expect.poll(() => drawn.count()).toBeGreaterThan(alone)

  await game.restart()
  await game.allowMotion()
  await game.click('Album: 3 stars')
  await expect(game.dialog.locator('.sticker')).toHaveText([/cat/, /dog/])
  await expect(game.button('cat: on its way')).toBeVisible()
  expect(await violationsOf(game.page)).toEqual([])
  await game.dialog.getByRole('radio', { name: 'Friends and costumes' }).check()
  await expect(game.dialog.getByRole('radio', { name: 'Puppy' })).toBeChecked()
  await expect.poll(() => game.page.evaluate(() => document.getAnimations().length)).toBe(0)
})
