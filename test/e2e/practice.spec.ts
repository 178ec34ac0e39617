import { violationsOf } from './axe'
import { expect, test, type Game } from './game'

const SPANISH = { gato: 'cat', perro: 'dog', casa: 'house', agua: 'water', libro: 'book', mesa: 'table' }
const LIST = `Spanish\tEnglish\n${Object.entries(SPANISH)
  .map((pair) => pair.join('\t'))
  .join('\n')}`

/** Opens the page again on a day in the past, so that the main process finds nothing in its future. */
async function openDaysAgo(game: Game, days: number) {
  await game.page.clock.setSystemTime(Date.now() - days * 86_400_000)
  await game.page.reload()
}

const card = (game: Game) => game.page.locator('.today')

test('a learner is offered the day’s words, finishes them, and types them on a later day', async ({
  game,
}) => {
  await game.startWith(LIST, 'Week 1.tsv')
  await expect(card(game)).toHaveCount(0)
  await openDaysAgo(game, 5)
  await expect(card(game).getByRole('button')).toContainText(['', '6 new words', 'Daily word'])
  expect(await violationsOf(game.page)).toEqual([])
  await game.press('Enter')
  await game.click('Options')
  await game.page.getByRole('radio', { name: '5' }).check()
  await game.press('Escape')
  await expect(game.page.locator('.score')).toHaveCount(0)
  for (const [place, word] of Object.keys(SPANISH).slice(0, 5).entries()) {
    await game.text(`${5 - place} left`).waitFor()
    await game.type(`${word}\n`)
  }
  await expect(game.text('Done for today')).toBeVisible()
  await expect(game.text('Tomorrow: 1 new word.')).toBeVisible()
  await expect(game.button('Learn 1 more word')).toBeVisible()

  await openDaysAgo(game, 1)
  await game.button(/^5 words to review and 1 new/).waitFor()
  await game.type('gato\n')
  await expect(card(game)).toHaveCount(0)
  await expect(game.text('That’s right!')).toBeVisible()
  await game.click('My words')
  await game.dialog.getByRole('radio', { name: 'Known 1' }).check()
  await expect(game.dialog.locator('tbody tr')).toHaveText([/^gatocatKnownin \d+ days/])
  await game.dialog.getByRole('radio', { name: 'All' }).check()
  await game.dialog.getByRole('searchbox').fill('wat')
  await game.click('Practise this word')
  await expect(game.page.locator('.cue bdi')).toHaveText('water')
  await game.type('agua\n\n')
  await expect(game.text('Still today: 3 words to review and 1 new.')).toBeVisible()
  await game.page.reload()
  await game.text('4 left').waitFor()
  await expect(card(game)).toHaveCount(0)
})

test('a new day asks who is playing once a begun round is over, and offers their work', async ({ game }) => {
  await game.startWith(LIST, 'Week 1.tsv')
  await game.click('Players')
  await game.click('I am a teacher')
  await game.dialog.getByLabel('Names', { exact: true }).fill('Ada\nBo')
  await game.click('Add')
  await game.menu('setWork')
  await game.click('Set work')
  await expect(game.notices).toContainText('is set')
  await game.closeDialog()
  await game.click('Players')
  await game.click('Ada')
  await game.click('Not now')
  await game.click('Players')
  await game.click('Guest')
  await expect(game.dialog).toHaveCount(0)
  await game.type('z')
  await expect(game.lives).toHaveText('6/7')
  await openDaysAgo(game, 2)
  await game.giveUp()
  await expect(card(game)).toHaveCount(0)
  await game.press('Enter')
  await expect(card(game).getByRole('button')).toHaveText(['', 'Guest', 'Ada', 'Bo'])
  expect(await violationsOf(game.page)).toEqual([])
  await card(game).getByRole('button', { name: 'Ada' }).click()
  await expect(card(game).getByRole('heading')).toHaveText('Today for Ada')
  await expect(card(game).getByRole('button').nth(1)).toContainText(/^Week 1.*Due/)
  await game.press('Escape')
  await expect(card(game)).toHaveCount(0)
  await game.type('z')
  await expect(game.lives).toHaveText('6/7')
})
