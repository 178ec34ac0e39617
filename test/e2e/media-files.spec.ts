import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, sharedTest, type Game } from './game'

const HANDOUT = 'test/fixtures/media/words-below.docx'
const drawing = (width: number) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="100"><circle cx="50" cy="50" r="40"/></svg>`

const menuOf = (game: Game, word: string) =>
  game.dialog.getByRole('combobox', { name: `Move or remove the picture of ${word}` })

/** The strongest of red, green and blue in the picture beside a word. */
async function colourOf(game: Game, word: string): Promise<string | undefined> {
  const image = game.dialog
    .locator('.medium', { has: game.page.getByLabel(`picture of ${word}`) })
    .locator('img')
  return image.evaluate((picture: HTMLImageElement) => {
    const context = new OffscreenCanvas(1, 1).getContext('2d')
    context?.drawImage(picture, 0, 0, 1, 1)
    const levels = [...(context?.getImageData(0, 0, 1, 1).data ?? [])].slice(0, 3)
    return ['red', 'green', 'blue'][levels.findIndex((level) => level > 100)]
  })
}

sharedTest(
  'the pictures of a Word table stand beside their words, to be moved or removed for good',
  async ({ game }) => {
    await game.drop(game.file('Farm.docx', readFileSync(HANDOUT)))
    await game.click('Preview')
    await game.click('Show the words')
    await expect.poll(() => colourOf(game, 'cat')).toBe('red')
    await menuOf(game, 'cat').focus()
    await menuOf(game, 'cat').selectOption({ label: 'dog' })
    await expect.poll(() => colourOf(game, 'cat')).toBe('green')
    await menuOf(game, 'horse').selectOption('Remove')
    const spare = game.dialog.getByRole('group', { name: 'With no word' }).locator('.thumbnail')
    await expect(spare).toHaveCount(2)
    await expect(menuOf(game, 'horse')).toHaveCount(0)
    await spare.last().dragTo(game.dialog.getByRole('checkbox', { name: 'cat', exact: true }))
    await expect.poll(() => colourOf(game, 'cat')).toBe('blue')

    await game.click('Play')
    await expect(game.dialog).toHaveCount(0)
    game.file('Farm.docx', readFileSync(HANDOUT))
    await game.giveUp()
    await expect(game.notices.filter({ hasText: 'changed on disk' })).toBeVisible()
    await game.menu('library')
    await game.click(/^Options for Farm/)
    await game.click('Preview and options')
    await game.click('Show the words')
    await expect.poll(() => colourOf(game, 'dog')).toBe('red')
  },
)

sharedTest(
  'a folder of pictures is a list, which asks for a missing word and says what is left out',
  async ({ game }) => {
    mkdirSync(join(game.folder, 'Treats'))
    for (const [at, name] of ['01_ice-cream.svg', 'IMG_2041.svg', 'cake.heic'].entries())
      game.file(join('Treats', name), drawing(100 + at))
    await game.drop(join(game.folder, 'Treats'))
    await expect(game.dialog).toContainText('HEIC photos cannot be shown. Export them as JPEG.')
    await expect(game.dialog.getByRole('row', { name: /IMG_2041/ }).locator('img')).toBeVisible()
    await game.dialog.getByRole('textbox', { name: 'The word for IMG_2041' }).fill('jelly')
    await game.press('Enter')
    await expect(game.dialog.getByRole('status')).toContainText('3 words')
    await game.click('Play')
    await expect(game.notices).toContainText('3 words, pictures or sounds left out')
    const words: string[] = []
    for (let round = 0; round < 3; round++) {
      if (round > 0) await game.press('Enter')
      words.push(await game.giveUp())
    }
    expect(words.sort()).toEqual(['cake', 'ice cream', 'jelly'])
  },
)
