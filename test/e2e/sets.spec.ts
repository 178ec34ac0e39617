import { expect, sharedTest, test, type Game } from './game'

const ANIMALS = { '🐱': 'cat', '🐶': 'dog', '🦊': 'fox', '🦉': 'owl', '🐷': 'pig', '🐮': 'cow' }

async function win(game: Game) {
  await game.page.locator('.keys').waitFor()
  await game.type(ANIMALS[await game.page.locator('.clue-picture [role=img]').innerText()])
  await expect(game.verdict).toHaveText('You win!')
  await game.press('Enter')
}

sharedTest(
  'a set of five goes through a restart and another player to its stars, which collect on the card',
  async ({ game }) => {
    const picture = (name: string) => game.page.getByRole('img', { name, exact: true })
    await game.startWith(
      Object.entries(ANIMALS)
        .map(([clue, word]) => `${word} | ${clue}`)
        .join('\n'),
    )
    await game.set({ 'Words in a set': '5' })
    const missed = await game.giveUp()
    await game.press('Enter')
    await win(game)
    await game.restart()
    await game.click('Players')
    await game.dialog.getByLabel('Names', { exact: true }).fill('Ada\nBen')
    await game.click('Add')
    await game.click('Ben')
    await game.click('A young reader')
    await expect(picture('0 of 5 words played')).toBeVisible()
    await game.click('Players')
    await game.click('Guest')
    await expect(picture('2 of 5 words played')).toBeVisible()
    for (let round = 0; round < 3; round++) await win(game)
    await expect(picture('2 of 3 stars')).toBeVisible()
    await expect(game.page.locator('.set-words .picture')).toHaveCount(5)
    await expect(game.page.locator('.set-words .missed .word')).toHaveText(missed)
    await game.allowMotion()
    await game.click('Play the 1 missed word again')
    await win(game)
    await expect(picture('3 of 3 stars')).toBeVisible()
    await expect.poll(() => game.page.evaluate(() => document.getAnimations().length)).toBe(0)
    await game.press('Enter')
    await expect(picture('0 of 5 words played')).toBeVisible()
    await game.menu('library')
    await expect(game.dialog.getByRole('img', { name: '3 stars', exact: true })).toBeVisible()
  },
)

test('a list is played from word to clue, and remembers it', async ({ game }) => {
  await game.startWith('cat | кошка')
  await game.menu('library')
  await game.click('Options for words')
  await game.click('Direction')
  await game.dialog.getByRole('radio', { name: 'Word to clue' }).check()
  await game.select('Language of the clues', 'Russian')
  await game.click('Play')
  await expect(game.dialog).toHaveCount(0)
  await game.page.locator('.keys').getByText(/^к$/i).click()
  await game.expectBoard('к__к_')
  expect(await game.giveUp()).toBe('кошка')
  await game.restart()
  await game.press('Enter')
  await game.expectBoard('_____')
  await expect(game.page.locator('.clue')).toContainText('cat')
})
