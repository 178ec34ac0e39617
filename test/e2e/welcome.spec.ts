import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, sharedTest, test, type Game } from './game'

const expectScene = (game: Game, scene: string) =>
  expect(game.page.locator('.screen [data-scene]')).toHaveAttribute('data-scene', scene)

test('the welcome card starts a young reader in one click and never returns, and a second child has their own', async ({
  game,
}) => {
  await game.launch()
  await game.button('Open my own list').waitFor()
  await expectScene(game, 'balloons')
  await game.click('A young reader')
  await game.expectTitle('Animals in pictures')
  await expect(game.lives).toHaveText('10/10')
  await expect(game.page.locator('.keys button')).toHaveText([...'abcdefghijklmnopqrstuvwxyz'])
  await game.type('q')
  await expect(game.page.locator('.keys .wrong')).toHaveText('q')
  await game.restart()
  await game.click('Settings')
  await expect(game.dialog.getByLabel('Words in a set').locator(':checked')).toHaveText('5')
  await game.closeDialog()

  await game.set({ Timer: '300 seconds' })
  await game.click('Players')
  await game.dialog.getByLabel('Names', { exact: true }).fill('Mia\nTom')
  await game.click('Add')
  await game.click('Tom')
  await expect(game.dialog.getByRole('heading')).toHaveText('Welcome, Tom! What suits you?')
  await game.click('Spelling practice')
  await expect(game.page.getByRole('img', { name: '0 of 10 words played' })).toBeVisible()
  await game.button('Type them in').waitFor()
  await game.restart()
  await game.click('Settings')
  await expect(game.dialog.getByLabel('Timer').locator(':checked')).toHaveText('Off')
})

test('a Spanish system is welcomed over a Spanish round, and can learn French', async ({ game }) => {
  await game.launch([], { language: 'es-ES' })
  await game.expectTitle('Animales')
  await expect(game.dialog.getByRole('combobox')).toHaveValue('en')
  await game.dialog.getByRole('combobox').selectOption({ label: 'Francés' })
  await game.click('Aprender un idioma')
  await expect(game.page.locator('.board .words')).toHaveAttribute('lang', 'fr')
  await game.click('Elegir otro idioma')
  await expect(game.dialog.getByRole('heading', { level: 3 })).toContainText([
    'Francés · Aprender un idioma',
    'Primeras lecturas',
    'Materias escolares',
    'Otros idiomas',
  ])
  await expect(game.text('Inglés · Aprender un idioma')).toHaveCount(0)
  await game.click('Inglés')
  await expect(game.text('Inglés · Aprender un idioma')).toBeVisible()
})

test('a first launch with a file has no card and no gallows', async ({ game }) => {
  await game.startWith('cat')
  await expectScene(game, 'balloons')
  await game.type('cat')
  await expect(game.verdict).toHaveText('You win!')
})

test('a player of the last release who never opened Settings keeps the gallows, with no card', async ({
  game,
}) => {
  mkdirSync(game.data)
  writeFileSync(join(game.data, 'history.jsonl'), '')
  await game.launch()
  await expectScene(game, 'gallows')
  await game.giveUp()
  await expect(game.dialog).toHaveCount(0)
})

sharedTest(
  'a card in the library wears its first picture clue, and what is due is a click away',
  async ({ game }) => {
    await game.startWith('cat | 🐈', 'Pets.txt')
    await game.giveUp()
    await game.menu('library')
    const card = game.button(/^Pets .* 1 due today$/)
    await expect(card.locator('.cover')).toHaveAttribute('data-picture', '🐈')
    await expect(game.text('1 word is due today')).toBeVisible()
    await game.click('Practise Pets: 1 word')
    await expect(game.button(/^Practice/)).toBeVisible()
    await game.expectBoard('___')
  },
)
