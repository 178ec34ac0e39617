import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, sharedTest, test, type Game } from './game'

const shelf = (game: Game, name: string) =>
  game.dialog.locator('section').filter({ has: game.page.getByRole('heading', { name, exact: true }) })
const ownFiles = (game: Game) => readdirSync(join(game.data, 'lists'))

async function act(game: Game, title: string, action: string) {
  await game.button(`Options for ${title}`).first().click()
  await game.page.locator(':popover-open').getByRole('button', { name: action, exact: true }).click()
}

async function makeList(game: Game, title: string, text: string, how = 'Save and play') {
  await game.menu('newList')
  await game.dialog.getByLabel('Title').fill(title)
  await game.words.fill(text)
  await game.click(how)
  await expect(game.words).toHaveCount(0)
}

sharedTest('the library shelves by who lists are for, searches and plays', async ({ game }) => {
  await game.click(/choose another list/)
  await expect(
    shelf(game, 'School subjects').getByRole('button', { name: /^Animals Playing · \d+ words/ }),
  ).toBeVisible()
  await game.type('francais')
  await expect(game.dialog.getByRole('heading', { level: 3 })).toHaveText([
    'French · Learning a language',
    'French · School subjects',
    'French · Word games',
  ])
  await game.dialog.getByRole('searchbox').fill('hard w')
  await game.press('Enter')
  await expect(game.lives).toHaveText('10/10')
})

test('paste, save, play, restart and resume', async ({ game }) => {
  await game.start()
  await game.menu('newList')
  await expect(game.words).toBeFocused()
  await game.paste({ text: 'because\nfriend\nFriend\n1984\n' })
  await expect(game.dialog.getByRole('listitem').filter({ hasText: /^Line/ })).toHaveText([
    /Line 3, /,
    /Line 4, /,
  ])
  await game.dialog.getByLabel('Title').fill('Week 9')
  await game.click('Save and play')
  await game.expectTitle('Week 9')
  await expect(game.dialog).toHaveCount(0)
  await game.type('ez')
  const board = await game.board()

  await game.restart()
  await game.expectBoard(board)
  await expect(game.lives).toHaveText('6/7')
  const first = await game.giveUp()
  await game.restart()
  await game.press('Enter')
  expect([first, await game.giveUp()].sort()).toEqual(['because', 'friend'])
})

test('Save keeps the text as typed, and a card leads to its sections', async ({ game }) => {
  await game.start()
  const text = 'Paris\n\nLondon | UK | 9 million\n# A remark\n# section: South\nRome\nRome'
  await makeList(game, 'Cities', text, 'Save')
  await game.menu('library')
  await expect(shelf(game, 'My lists')).toContainText('3 words')
  await act(game, 'Cities', 'Edit')
  await game.expectTyped(text)
  await game.click('Cancel')
  await game.click('All 2 sections')
  await game.click('Only South')
  await game.click('Play')
  await expect(game.dialog).toHaveCount(0)
  await game.menu('library')
  await expect(game.button('1 of 2 sections · South')).toBeVisible()
})

sharedTest(
  'a handout pasted onto the game is offered as the preview reads it, and Undo takes that back',
  async ({ game }) => {
    const text = 'Name: ________\n\n1. cat - gato\n2. dog - perro\n3. hen - gallina'
    await game.startWith('cat')
    await game.paste({ text })
    await game.click('Use this reading')
    await game.expectTyped('## Name: ________\ncat | gato\ndog | perro\nhen | gallina')
    await game.press('ControlOrMeta+z')
    await game.expectTyped(text)
    await game.menu('edit-redo')
    await expect(game.dialog.locator('.cm-line').last()).toHaveText('hen | gallina')
    await game.menu('edit-undo')
    await game.expectTyped(text)
    await game.click('Keep as typed')
    await game.dialog.getByLabel('Title').pressSequentially('P')
    await game.menu('edit-undo')
    await expect(game.dialog.getByLabel('Title')).toHaveValue('')
    await game.click('Cancel')
    await game.click('Discard')
    await game.type('a')
    await game.expectBoard('_a_')
  },
)

sharedTest('a pasted table is read by its columns', async ({ game }) => {
  const rows = [
    ['Word', 'Meaning'],
    ['cat', 'gato'],
    ['dog', 'perro'],
  ]
  const cells = rows.map((row, index) => row.map((cell) => (index ? `<td>${cell}` : `<th>${cell}`)).join(''))
  await game.menu('newList')
  await game.words.fill('hen\n')
  await game.paste({ text: rows.flat().join('\n'), html: `<table><tr>${cells.join('<tr>')}</table>` })
  await game.click('Use this reading')
  await expect(game.dialog.locator('.cm-line')).toHaveText(['hen', /^# Word/, 'cat | gato', 'dog | perro'])
  await game.click('Undo')
  await game.expectTyped(['hen', ...rows.flat()].join('\n'))
})

sharedTest('the editor asks before discarding, and a draft outlives the app', async ({ game }) => {
  await game.menu('newList')
  await game.words.fill('half a list')
  await game.press('Escape')
  await game.click('Keep editing')
  await game.restart()
  await game.expectTyped('half a list')
  await game.click('Cancel')
  await game.click('Discard')
  await game.restart()
  await game.type('e')
  await expect(game.page.locator('.keys :is(.right, .wrong)')).toHaveText('E')
})

sharedTest('the last key of a long draft outlives the app', async ({ game }) => {
  await game.paste({ text: 'a long list of words\n'.repeat(2000) })
  await expect(game.words).toBeFocused()
  await game.type('z')
  await game.restart()
  expect(game.stored('draft').text).toMatch(/^za long list/)
})

test('odd titles are only titles, and odd entries read back the same', async ({ game }) => {
  const lines = '"#hashtag" | x | y\n"this | that"\n1. first\na - b\nbark (verb) | ladrar\n'
  await game.startWith(`# format: hangman\n${lines}`, 'Odd.txt')
  await game.menu('library')
  await act(game, 'Odd', 'Edit a copy')
  await game.dialog.getByLabel('Title').fill('../x')
  await game.click('Save')
  await act(game, '../x', 'Edit')
  await game.expectTyped(lines)
  await game.press('Escape')
  await act(game, '../x', 'Rename')
  await expect(game.dialog.getByLabel('Title')).toBeFocused()
  await game.type('CON\n')
  await expect(shelf(game, 'My lists')).toContainText('CON')
  await expect(game.button('Options for CON')).toBeFocused()
  expect(ownFiles(game)).toEqual(['CON list.txt'])
  expect(readFileSync(join(game.folder, 'Odd.txt'), 'utf8')).toBe(`# format: hangman\n${lines}`)
})

test('a list is copied, and deleted with a way back', async ({ game }) => {
  await game.start()
  await makeList(game, 'Pets', 'cat', 'Save')
  await game.menu('library')
  await act(game, 'Pets', 'Make a copy')
  await act(game, 'Pets (copy)', 'Delete')
  await expect(shelf(game, 'My lists').getByRole('listitem')).toHaveCount(1)
  await game.restart()
  await game.menu('library')
  await shelf(game, 'Deleted lists').getByRole('button', { name: 'Restore' }).click()
  await expect(shelf(game, 'My lists').getByRole('listitem')).toHaveCount(2)
})

test('a change made on disk is not overwritten', async ({ game }) => {
  await game.start()
  await makeList(game, 'Pets', 'cat', 'Save')
  await game.menu('library')
  await act(game, 'Pets', 'Edit')
  await game.words.fill('cat\ndog')
  writeFileSync(join(game.data, 'lists/Pets.txt'), 'hamster\n')
  await game.click('Save')
  await game.click('Save as a copy')
  await expect(shelf(game, 'My lists')).toContainText('Pets (copy)')
  expect(readFileSync(join(game.data, 'lists/Pets.txt'), 'utf8')).toBe('hamster\n')
})

sharedTest('a recent file that has gone plays from its copy, until it comes back', async ({ game }) => {
  await game.startWith('yak', 'stick/Pets.txt')
  await game.type('a')
  await game.app.close()
  renameSync(join(game.folder, 'stick'), join(game.folder, 'away'))
  await game.start()
  await game.expectBoard('_a_')
  await game.giveUp()
  await game.press('Enter')
  await game.expectBoard('___')
  await game.expectTitle('Pets')
  await game.menu('library')
  await expect(shelf(game, 'Recent files')).toContainText('From a saved copy')
  renameSync(join(game.folder, 'away'), join(game.folder, 'stick'))
  await expect(shelf(game, 'Recent files')).not.toContainText('From a saved copy')
})

test('missed words are offered again, and a word is known only once it is recalled on a second day', async ({
  game,
}) => {
  await game.startWith('ox\ncat')
  await game.page.clock.setFixedTime(Date.now() - 7 * 86_400_000)
  const missed = await game.giveUp()
  await game.press('Enter')
  await game.type(missed === 'ox' ? 'cat' : 'ox')
  await expect(game.page.locator('.summary')).toContainText(`You missed: ${missed}`)
  await game.click('Play the 1 missed word again')
  await game.type(missed)
  await game.menu('library')
  await expect(shelf(game, 'Recent files')).toContainText('2 words')
  await expect(shelf(game, 'Recent files')).not.toContainText('known')
  await game.closeDialog()
  await game.restart()
  await game.menu('library')
  await act(game, 'words', 'Practise')
  await expect(game.dialog).toHaveCount(0)
  for (const turn of [1, 2]) {
    await game.text(`${3 - turn} left`).waitFor()
    await expect.poll(() => game.board()).toMatch(/^_+$/)
    await game.type((await game.board()).length === 2 ? 'ox' : 'cat')
    await expect(game.text('You guessed it with 0 incorrect guesses')).toBeVisible()
    if (turn === 1) await game.press('Enter')
  }
  await game.menu('library')
  await expect(shelf(game, 'Recent files')).toContainText('1 known')
})

sharedTest('statistics count overall and by list, and reset only when confirmed', async ({ game }) => {
  await game.startWith('cat')
  await game.type('zcat')
  await game.open('Hard', 'jazz')
  await game.giveUp()
  await game.openStatistics()
  await expect(game.dialog.locator('dd')).toHaveText(['2', '50%', '0', '1', '4'])
  await expect(game.dialog).toContainText('jazzlost 1 time')
  await game.select('List', 'words')
  await expect(game.dialog.locator('dd')).toHaveText(['1', '100%', '1', '1', '1'])
  await game.click('Reset')
  await game.click('Cancel')
  await expect(game.dialog.locator('dd')).toHaveCount(5)
  await game.click('Reset')
  await game.click('Reset all')
  await expect(game.dialog).toContainText('Finish a round')
})
