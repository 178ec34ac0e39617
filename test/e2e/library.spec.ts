import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type Game } from './game'

const shelf = (game: Game, name: string) =>
  game.dialog.locator('section').filter({ has: game.page.getByRole('heading', { name, exact: true }) })
const words = (game: Game) => game.dialog.getByRole('textbox', { name: /^Words/ })
const ownFiles = (game: Game) => readdirSync(join(game.data, 'lists'))

async function act(game: Game, title: string, action: string) {
  await game.button(`Options for ${title}`).first().click()
  await game.page.locator(':popover-open').getByRole('button', { name: action, exact: true }).click()
}

async function makeList(game: Game, title: string, text: string, how = 'Save and play') {
  await game.menu('newList')
  await game.dialog.getByLabel('Title').fill(title)
  await words(game).fill(text)
  await game.click(how)
  await expect(words(game)).toHaveCount(0)
}

test('the library groups by language, searches and plays', async ({ game }) => {
  await game.start()
  await game.click(/choose another list/)
  await expect(
    shelf(game, 'English').getByRole('button', { name: /^Computer science Playing · \d+ words/ }),
  ).toBeVisible()
  await game.type('francais')
  await expect(game.dialog.getByRole('heading', { level: 3 })).toHaveText(['French'])
  await game.dialog.getByRole('searchbox').fill('hard w')
  await game.press('Enter')
  await expect(game.lives).toHaveText('10/10')
})

test('paste, save, play, restart and resume', async ({ game }) => {
  await game.start()
  await game.app.evaluate(({ clipboard }) =>
    clipboard.writeText('1. because\n2. friend\n3. Friend\n4. 1984\n'),
  )
  await game.menu('newList')
  await expect(words(game)).toBeFocused()
  await game.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste())
  await expect(game.dialog.getByRole('listitem')).toHaveText([
    /Line 3, already in the list/,
    /Line 4, no letters/,
  ])
  await game.dialog.getByLabel('Title').fill('Week 9')
  await game.click('Save and play')
  await expect(game.page).toHaveTitle('Week 9 – Hangman')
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

test('the editor asks before discarding, and a draft outlives the app', async ({ game }) => {
  await game.start()
  await game.menu('newList')
  await words(game).fill('half a list')
  await game.press('Escape')
  await game.click('Keep editing')
  await game.restart()
  await expect(words(game)).toHaveValue('half a list')
  await game.click('Cancel')
  await game.click('Discard')
  await game.restart()
  await game.type('e')
  await expect(game.page.locator('.guesses')).toContainText('E')
})

test('odd titles are only titles, and odd entries read back the same', async ({ game }) => {
  await game.start()
  const entries = ['#hashtag', 'this | that', '1. first', 'red, white, blue, green', 'a - b']
  const csv = `word,clue\n${entries.map((entry) => `"${entry}",x | y`).join('\n')}`
  await game.drop(game.file('Odd.csv', csv))
  await game.click('Preview')
  await game.click('Show the words')
  const played = game.dialog.locator('td.word, td.clue')
  await expect(played).toHaveCount(entries.length * 2)
  const cells = await played.allTextContents()
  expect(cells).toEqual(expect.arrayContaining(['this | that', 'red, white, blue, green']))
  await game.menu('library')
  await act(game, 'Odd', 'Edit a copy')
  await game.dialog.getByLabel('Title').fill('../x')
  await game.click('Save')
  await act(game, '../x', 'Preview and options')
  await game.click('Show the words')
  await expect(played).toHaveText(cells)
  await game.press('Escape')
  await act(game, '../x', 'Rename')
  await expect(game.dialog.getByLabel('Title')).toBeFocused()
  await game.type('CON\n')
  await expect(shelf(game, 'My lists')).toContainText('CON')
  await expect(game.button('Options for CON')).toBeFocused()
  expect(ownFiles(game)).toEqual(['CON list.txt'])
  expect(readFileSync(join(game.folder, 'Odd.csv'), 'utf8')).toBe(csv)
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
  await shelf(game, 'Deleted lists').getByRole('button').click()
  await expect(shelf(game, 'My lists').getByRole('listitem')).toHaveCount(2)
})

test('a change made on disk is not overwritten', async ({ game }) => {
  await game.start()
  await makeList(game, 'Pets', 'cat', 'Save')
  await game.menu('library')
  await act(game, 'Pets', 'Edit')
  await words(game).fill('cat\ndog')
  writeFileSync(join(game.data, 'lists/Pets.txt'), 'hamster\n')
  await game.click('Save')
  await game.click('Save as a copy')
  await expect(shelf(game, 'My lists')).toContainText('Pets (copy)')
  expect(readFileSync(join(game.data, 'lists/Pets.txt'), 'utf8')).toBe('hamster\n')
})

test('a recent file that has gone is unavailable, and comes back', async ({ game }) => {
  await game.startWith('cat', 'stick/Pets.txt')
  await game.type('a')
  await game.app.close()
  renameSync(join(game.folder, 'stick'), join(game.folder, 'away'))
  await game.start()
  await game.expectBoard('_a_')
  await game.giveUp()
  await game.press('Enter')
  await expect(game.page).toHaveTitle('Computer science – Hangman')
  await game.menu('library')
  await expect(shelf(game, 'Recent files')).toContainText('Unavailable')
  renameSync(join(game.folder, 'away'), join(game.folder, 'stick'))
  await expect(shelf(game, 'Recent files')).toContainText('1 word')
})

test('missed words are offered again, and mastered on separate occasions', async ({ game }) => {
  await game.startWith('ox\ncat')
  const missed = await game.giveUp()
  await game.press('Enter')
  await game.type(missed === 'ox' ? 'cat' : 'ox')
  await expect(game.page.locator('.summary')).toContainText(`You missed: ${missed}`)
  await game.click('Play the 1 missed word again')
  await game.type(missed)
  await game.menu('library')
  await expect(shelf(game, 'Recent files')).toContainText('1 mastered')
  await game.closeDialog()
  await game.press('Enter')
  await game.restart()
  await game.menu('library')
  await act(game, 'words', 'Practise')
  await expect(game.dialog).toHaveCount(0)
  await game.type(missed)
  await expect(game.text('You guessed it with 0 incorrect guesses')).toBeVisible()
  await game.menu('library')
  await expect(shelf(game, 'Recent files')).toContainText('2 mastered')
})

test('statistics count overall and by list, and reset only when confirmed', async ({ game }) => {
  await game.startWith('cat')
  await game.type('zcat')
  await game.open('Hard', 'jazz')
  await game.giveUp()
  await game.click('Statistics')
  await expect(game.dialog.locator('dd')).toHaveText(['2', '50%', '0', '1', '0.5'])
  await expect(game.dialog).toContainText('jazzlost 1 time')
  await game.select('List', 'words')
  await expect(game.dialog.locator('dd')).toHaveText(['1', '100%', '1', '1', '1'])
  await game.click('Reset')
  await game.click('Cancel')
  await expect(game.dialog.locator('dd')).toHaveCount(5)
  await game.click('Reset')
  await game.click('Erase')
  await expect(game.dialog).toContainText('Finish a round')
})
