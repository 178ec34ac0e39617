import { readFileSync } from 'node:fs'
import { AMBIGUOUS_LIST, expect, sharedTest, type Game } from './game'

const HANDOUT = `# Spelling words

Name: ____________

## Week 1

- cat: It purrs
- dog: It barks

## Week 2

- walrus: It has tusks
- otter: It floats
- bajjar: It digs
`

const tick = (game: Game, name: RegExp) => game.dialog.getByRole('checkbox', { name })
const tally = (game: Game) => game.dialog.getByRole('status')

sharedTest(
  'a handout is corrected in the preview, and the corrections outlast a restart and an edit',
  async ({ game }) => {
    const path = game.file('Handout.md', HANDOUT)
    await game.drop(path)
    await expect(game.notices).toContainText('5 words, 2 lines set aside')
    await game.click('Choose sections')
    await expect(tick(game, /Name/)).not.toBeChecked()
    expect(await game.dialog.innerHTML()).not.toContain('otter')
    await game.click('None')
    await expect(game.button('Play')).toBeDisabled()
    await game.click('Only Week 2')
    await game.click('Show the words')
    await tick(game, /walrus/).uncheck()
    await game.dialog.getByRole('cell', { name: 'bajjar', exact: true }).dblclick()
    await game.dialog.getByRole('textbox', { name: 'Word' }).fill('badger')
    await game.press('Enter')
    await expect(game.dialog.getByRole('cell', { name: 'badger', exact: true })).toBeVisible()
    await game.press('Escape')
    await game.click('Go back')
    await game.click('Play')
    await expect(game.notices).toContainText('2 words, 1 of 2 sections')
    const first = await game.giveUp()
    expect(readFileSync(path, 'utf8')).toBe(HANDOUT)

    await game.restart()
    await game.press('Enter')
    expect([first, await game.giveUp()].sort()).toEqual(['badger', 'otter'])
    await game.drop(game.file('Handout.md', `${HANDOUT}- seal: It claps\n`))
    await expect(game.notices).toContainText('3 words, 1 of 2 sections')
    await game.click('Preview')
    await game.click('Show the words')
    await expect(tick(game, /walrus/)).not.toBeChecked()
    await game.click('Undo all changes')
    await expect(tally(game)).toHaveText('6 words, 2 lines set aside')
  },
)

sharedTest('a separator is typed, and words and clues are swapped', async ({ game }) => {
  await game.startWith('chienXdog\nchatXcat\n')
  await game.click('Preview')
  await game.click('Show the words')
  await game.select('Separator', 'Something else…')
  await game.dialog.getByLabel('Type it').fill('X')
  await game.click('Swap words and clues')
  await expect(game.dialog.getByLabel('Use of column 2')).toHaveValue('Word')
  await game.select('Use of column 2', 'Unused')
  await expect(game.dialog.getByRole('alert')).toContainText('no words to guess')
  await game.select('Use of column 2', 'Word')
  await game.click('Play')
  await game.expectBoard('___')
  expect(['dog', 'cat']).toContain(await game.giveUp())
})

sharedTest('a file that is not Unicode is previewed, covered, once for each version', async ({ game }) => {
  await game.startWith('cat')
  const path = game.file('Odd.txt', Buffer.from('smörgås', 'latin1'))
  await game.drop(path)
  await expect(game.dialog).toContainText('The words are covered')
  expect(await game.page.content()).not.toMatch(/sm.rg.s/)
  await game.select('Encoding', 'Windows-1252 (French, German, Spanish)')
  await game.click('Show the words')
  await expect(game.dialog.getByRole('cell', { name: 'smörgås', exact: true })).toBeVisible()
  await game.select('Language', 'Swedish')
  await game.click('Play')
  await expect(game.button('Å')).toBeVisible()
  await game.open('Other', 'dog')
  await game.drop(path)
  await game.expectBoard('_______')
  await expect(game.dialog).toHaveCount(0)
  await game.drop(game.file('Odd.txt', Buffer.from('smörgås\nsjö', 'latin1')))
  await expect(game.dialog.getByLabel('Encoding')).toBeVisible()
})

sharedTest('ten bad files are all named, and one without words is put right', async ({ game }) => {
  await game.startWith('cat')
  const names = Array.from({ length: 10 }, (_, index) => `bad${index}.txt`)
  await game.drop(...names.map((name, index) => game.file(name, index === 0 ? '101' : '')))
  await game.text(names.join(', ')).click()
  await expect(game.text('“bad9.txt” is empty')).toBeVisible()
  await game.click('Preview')
  await game.click('Correct line 1')
  await game.dialog.getByRole('textbox', { name: 'Word' }).fill('dalmatian')
  await game.click('Done')
  await game.click('Play')
  await game.expectBoard('_________')
})

sharedTest('a doubtful list is asked about with cards, and any layout can be picked', async ({ game }) => {
  await game.startWith('cat')
  const path = game.file('Kitchen.txt', AMBIGUOUS_LIST)
  await game.drop(path)
  const cards = game.dialog.getByRole('group', { name: 'Which of these is your list?' }).getByRole('button')
  await expect(cards.filter({ hasText: 'Words from column 1' })).toContainText('6 words')
  await game.click('None of these')
  await game.select('Layout', 'A word on each line')
  await expect(tally(game)).toContainText('6 words')
  await game.click('Undo all changes')
  await game.click('Compare')
  await cards.filter({ hasText: 'Words side by side' }).click()
  await expect(game.notices).toContainText('12 words')
  await expect(game.dialog).toHaveCount(0)
  await game.open('Other', 'dog')
  await game.drop(path)
  await expect(game.notices).toContainText('12 words')
  await expect(game.dialog).toHaveCount(0)
})

sharedTest(
  'a list that could be read another way plays, and its preview compares the ways',
  async ({ game }) => {
    await game.startWith('cat')
    await game.drop(
      game.file('Land.csv', 'river,Fluss,rivière\nmeadow,Wiese,pré\ncloud,Wolke,nuage\nstone,Stein,pierre'),
    )
    await expect(game.notices).toContainText('12 words, 1 line to check')
    await game.click('Preview')
    await expect(game.dialog).toContainText('This list could also be read another way.')
    await game.click('Compare')
    await game.dialog.getByRole('button').filter({ hasText: '4 words' }).first().click()
    await expect(game.dialog).toHaveCount(0)
    await expect(game.notices).toContainText('4 words')
    await expect(game.notices).not.toContainText('to check')
  },
)
