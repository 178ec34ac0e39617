import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, sharedTest, test, type Game } from '../game'
import { answerDialog } from './desktop'

const WORDS = ['cat', 'horse']

/** One pupil plays both words, and gives up on those named. A word is told by its length. */
async function play(game: Game, name: string, lost: string[]) {
  await game.click('Players')
  await game.dialog.getByRole('button', { name, exact: true }).click()
  await expect(game.dialog).toHaveCount(0)
  await expect(game.button('Players')).toHaveText(name)
  for (const turn of WORDS.keys()) {
    if (turn > 0) await game.press('Enter')
    await expect.poll(() => game.board()).toMatch(/^_+$/)
    const word = (await game.board()).length === 3 ? 'cat' : 'horse'
    await (lost.includes(word) ? game.giveUp() : game.type(word))
    await game.verdict.waitFor()
  }
}

test('a class goes from a pasted list of names to its report, printed and as CSV', async ({ game }) => {
  await game.startWith('cat | It purrs\nhorse | It neighs', 'Pets.txt')
  await game.click('Players')
  await game.click('I am a teacher')
  await game.dialog.getByLabel('Names', { exact: true }).fill('Zoë\n=1+1\nBen\n')
  await game.click('Add')
  await game.closeDialog()
  await play(game, '=1+1', ['horse'])
  await game.menu('statistics')
  await expect(game.dialog.getByRole('row', { name: /^cat/ })).toContainText('Learning')
  await game.dialog.getByRole('checkbox', { name: 'I know this: cat' }).check()
  await game.closeDialog()
  await play(game, 'Zoë', ['cat', 'horse'])

  await game.menu('report')
  const grid = game.page.getByRole('grid')
  await expect(grid).toMatchAriaSnapshot(`
    - row:
      - columnheader "Player"
      - columnheader "cat"
      - columnheader "horse"
    - row:
      - rowheader "=1+1, knows 1 of 2 words"
      - gridcell "Known, by own say"
      - gridcell "Missed"
    - row:
      - rowheader "Ben, knows 0 of 2 words"
      - gridcell "Not met"
      - gridcell "Not met"
    - row:
      - rowheader "Zoë, knows 0 of 2 words"
      - gridcell "Missed"
      - gridcell "Missed"
  `)
  await grid.press('PageDown')
  await game.press('Enter')
  await expect(game.page.getByRole('region', { name: 'History of Zoë' }).getByText('Lost')).toHaveCount(2)
  await game.press('Escape')
  await expect(grid).toBeFocused()

  await game.click('Print…')
  await game.click('Save as PDF…')
  await answerDialog('Save as', join(game.folder, 'class.pdf'), 'alt+s')
  await expect(game.notices).toContainText('Saved.')
  await game.click('Dismiss')
  const printed = execFileSync('pdftotext', ['-raw', join(game.folder, 'class.pdf'), '-'], {
    encoding: 'utf8',
  })
  for (const text of ['Class report', 'horse', '=1+1 1/2', 'Zoë 0/2', 'Players who miss it 1 2'])
    expect(printed).toContain(text)
  await game.select('Sheet', 'Certificate')
  await game.select('Player', '=1+1')
  await expect(game.dialog.getByText('=1+1 has shown that they know 0 of 2 words')).toBeVisible()
  await expect(game.button('Print')).toBeDisabled()
  await game.press('Escape')

  await game.click('Export as CSV…')
  await answerDialog('Save as', join(game.folder, 'class.csv'), 'alt+s')
  await expect(game.notices).toContainText('Saved.')
  expect(readFileSync(join(game.folder, 'class.csv'), 'utf8').split('\r\n')).toEqual([
    '\ufeffPlayer,Class,Known,Learning,Missed,Not met,cat,horse',
    `'=1+1,,1,0,1,0,"Known, by own say",Missed`,
    'Ben,,0,0,0,2,Not met,Not met',
    'Zoë,,0,0,2,0,Missed,Missed',
    '',
  ])

  await game.click('Make a practice list')
  await game.click('Play it')
  await game.expectTitle('Pets – practice')
  const practice = readFileSync(join(game.data, 'lists', 'Pets practice.txt'), 'utf8')
  expect(practice).toContain('\nhorse | It neighs\ncat | It purrs\n')
})

sharedTest(
  'a test goes into the markbook, where it can be read, overruled, printed and exported',
  async ({ game }) => {
    await game.startWith('horse', 'Pets.txt')
    await game.chooseMode('Spelling')
    await game.click('Take a test')
    await expect(game.text('Word 1 of 1')).toBeVisible()
    await game.type('hors\n')
    await expect(game.text('0 out of 1')).toBeVisible()
    await game.click('Take the test again')
    await expect(game.text('Word 1 of 1')).toBeVisible()
    await game.type('horse\n')
    await expect(game.text('1 out of 1')).toBeVisible()

    await game.menu('report')
    await expect(game.dialog.getByRole('row', { name: /^horse/ })).toContainText('Learning')
    await game.dialog.getByRole('radio', { name: 'Marks' }).click()
    const marks = game.dialog.locator('button.mark')
    await expect(marks).toHaveText([/^0\/1.*words shown/, /^1\/1.*words shown/])
    await marks.first().click()
    await game.click('Mark right')
    await expect(game.dialog.getByRole('row', { name: /^horse/ })).toContainText(
      /hors\s*Word shown\s*Right\s*changed by the teacher/,
    )
    await game.press('Escape')
    await expect(marks.first()).toBeFocused()
    await expect(marks.first()).toHaveText(/^1\/1.*mark changed/)

    await game.click('Export as CSV…')
    await answerDialog('Save as', join(game.folder, 'marks.csv'), 'alt+s')
    await expect(game.notices).toContainText('Saved.')
    expect(readFileSync(join(game.folder, 'marks.csv'), 'utf8')).toMatch(
      /Guest,,Pets,[-\d :]+,1,1,"words shown, mark changed"/,
    )
    await game.click('Print…')
    await expect(game.dialog.locator('.preview td b')).toHaveText(['1/1', '1/1'])
  },
)
