import { readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, sharedTest, test } from '../game'
import { answerDialog, focusGame, xdotool } from './desktop'

sharedTest('a file picked in the GTK dialog is won and lost with real key presses', async ({ game }) => {
  await focusGame(game)
  xdotool('key', 'ctrl+o')
  await answerDialog('Open word files', game.file('Spelling.txt', 'rhythm\r\n'))
  await game.expectTitle('Spelling')
  await focusGame(game)
  xdotool('type', 'rhzytm')
  await expect(game.text('You guessed it with 1 incorrect guess')).toBeVisible()
  xdotool('key', 'Return', 'type', 'abcdefg')
  await expect(game.verdict).toHaveText('Better luck next time!')
})

sharedTest('real shortcuts reach the menu and are not guesses', async ({ game }) => {
  await game.startWith('planet')
  await focusGame(game)
  xdotool('key', 'ctrl+i')
  await expect(game.page.locator('.cell.found')).toHaveCount(1)
  for (const [keys, title] of [
    ['F1', 'How to play'],
    ['ctrl+Return', 'Guess the word'],
    ['ctrl+l', 'Library'],
    ['ctrl+shift+m', 'Ways to play'],
    ['ctrl+comma', 'Settings'],
  ]) {
    xdotool('key', keys)
    await expect(game.dialog.getByRole('heading', { level: 2 })).toHaveText(title)
    xdotool('key', 'Escape')
    await expect(game.dialog).toHaveCount(0)
  }
  xdotool('key', 'alt+z', 'ctrl+g')
  await expect(game.verdict).toHaveText('Better luck next time!')
  await expect(game.lives).toHaveText('6/7')
})

// Playwright's own typing puts a lost caret back, so only real keys can show that it is there.
test('real keys are guesses straight after every dialog', async ({ game }) => {
  await game.startWith('# lives: 26\nxyz')
  await focusGame(game)
  const misses = [...'abcdefghijkl']
  const expectTyping = async () => {
    await expect(game.dialog).toHaveCount(0)
    const letter = misses.shift()
    xdotool('key', letter)
    await expect(game.button(`${letter.toUpperCase()}, Wrong`)).toHaveClass(/wrong/)
  }
  for (const command of ['library', 'newList', 'guessWord', 'settings', 'modes', 'help']) {
    await game.menu(command)
    await game.dialog.waitFor()
    xdotool('key', 'Escape')
    await expectTyping()
  }
  await game.menu('library')
  await game.click('New list')
  await game.words.fill('xyz')
  await game.click('Save and play')
  await game.expectTitle('My list')
  await expectTyping()
  await game.chooseMode('Two players')
  await game.click('Start')
  await game.page.locator('.secret-form').waitFor()
  await game.menu('library')
  await game.closeDialog()
  xdotool('type', 'xyz\r')
  await game.expectBoard('___')
  await expectTyping()
  await game.chooseMode('Classroom')
  await game.click('Start')
  await expectTyping()
})

test('an added folder shows new files at once, is remembered, and may be unplugged', async ({ game }) => {
  const folder = join(game.file('Class/Week 1.txt', 'cat\ndog'), '..')
  await game.start()
  await game.menu('library')
  await game.click('Add a folder…')
  await answerDialog('Add a folder of word files', folder)
  await expect(game.button('Week 1 2 words')).toBeVisible()
  await game.restart()
  await game.menu('library')
  await expect(game.button('Week 1 2 words')).toBeVisible()
  game.file('Class/new.txt', '# title: Week 2\nowl')
  await expect(game.button('Week 2 1 word new.txt')).toBeVisible()
  renameSync(folder, `${folder}-away`)
  await expect(game.text(/Unavailable/)).toBeVisible()
  renameSync(`${folder}-away`, folder)
  await game.click('Week 2 1 word new.txt')
  await game.expectBoard('___')
})

sharedTest('a list and the statistics are exported through the save dialog', async ({ game }) => {
  await game.startWith('# format: hangman\n# title: =Sums\n=été | Summer')
  await game.type('et')
  await game.openStatistics()
  await game.click('Export as CSV…')
  await answerDialog('Save as', join(game.folder, 'out.csv'), 'alt+s')
  await expect(game.notices).toContainText('Saved.')
  expect(readFileSync(join(game.folder, 'out.csv'), 'utf8')).toMatch(
    /^\ufeffDate,List,Word.*\r\n.*,'=Sums,'=été,Won,0,7\r\n$/,
  )
  await game.menu('library')
  await game.click('Options for =Sums')
  await game.click('Export…')
  await answerDialog('Save as', join(game.folder, 'out.txt'), 'alt+s')
  await expect(game.notices).toContainText('Saved.')
  expect(readFileSync(join(game.folder, 'out.txt'), 'utf8')).toContain('=été | Summer')
})
