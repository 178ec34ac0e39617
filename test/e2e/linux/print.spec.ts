import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, sharedTest, test, type Game } from '../game'
import { answerDialog, focusGame, pressInDialog, xdotool } from './desktop'
import { startPrintServer } from './print-server'

const poppler = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: 'utf8' })

/** Saves the sheet through the real dialog, and reads it back. */
async function savePdf(game: Game, name: string) {
  const path = join(game.folder, `${name}.pdf`)
  await game.click('Save as PDF…')
  await answerDialog('Save as', path, 'alt+s')
  await expect(game.notices).toContainText('Saved.')
  await game.click('Dismiss')
  return {
    pages: poppler('pdftotext', '-raw', path, '-').split('\f').slice(0, -1),
    corner: execFileSync('pdftoppm', ['-singlefile', '-gray', '-W', '1', '-H', '1', path]).at(-1),
    info: poppler('pdfinfo', path),
    fonts: poppler('pdffonts', path).trim().split('\n').slice(2),
  }
}

const LIST = [
  '# format: hangman',
  '# title: <i>Pets</i>',
  '# language: en',
  'parrot | A parrot can <b>talk</b>',
  'rabbit | 🐇',
  'tortoise | 거북이',
  'hamster | هامستر',
  'goldfish',
  'pup | A young dog',
].join('\n')

test('worksheets are saved as PDFs of real text, on the paper of the region or the one last chosen', async ({
  game,
}) => {
  await game.start([game.file('pets.txt', LIST)], { env: { LC_ALL: '', LC_TIME: '', LANG: 'C.UTF-8' } })
  await focusGame(game)
  xdotool('key', 'ctrl+p')
  await game.select('Sheet', 'Crossword')
  await expect(game.dialog.getByText('Left out for lack of a clue: goldfish')).toBeVisible()
  const crossword = await savePdf(game, 'crossword')
  const [sheet, key] = crossword.pages
  expect(crossword.pages).toHaveLength(2)
  for (const text of ['Name', '<i>Pets</i>', 'A ____ can <b>talk</b>', '🐇', '거북이'])
    expect(sheet).toContain(text)
  expect(sheet.normalize('NFKC')).toContain('هامستر')
  expect(sheet).not.toMatch(/parrot|rabbit|Answer key|Save as/i)
  for (const text of ['Answer key', 'parrot', 'rabbit']) expect(key).toContain(text)
  expect(crossword.corner, 'the margin is white').toBe(255)
  expect(crossword.info).toContain('(A4)')
  expect(crossword.fonts.join()).toContain('Andika')
  expect(crossword.fonts.filter((font) => !/ yes +(yes|no) +yes /.test(font))).toEqual([])

  await game.dialog.getByRole('radio', { name: 'Letter' }).check()
  await game.select('Sheet', 'Word search')
  await game.dialog.getByLabel('Answer key').uncheck()
  await game.dialog.getByLabel('Name and date line').uncheck()
  await game.click('Shuffle')
  const search = await savePdf(game, 'search')
  expect(search.pages).toHaveLength(1)
  for (const text of ['Version 2', 'goldfish']) expect(search.pages[0]).toContain(text)
  expect(search.pages[0]).not.toContain('Name')
  expect(search.info).toContain('(letter)')
  await expect.poll(() => game.stored('settings').paper).toBe('Letter')

  await game.click('Save as PDF…')
  await pressInDialog('Save as', 'Escape')
  await expect(game.page.locator('.warning')).toHaveCount(0)
})

sharedTest('a sheet takes chosen sections or missed words, and says what it lacks', async ({ game }) => {
  await game.startWith('Week 1\n\ncat\ndog\nhen\n\nWeek 2\n\nowl\nfox\nbee')
  const words = game.dialog.locator('.preview td bdi')
  const missed = (await game.giveUp()).toLowerCase()
  await game.menu('print')
  await expect(words).toHaveCount(6)
  await game.dialog.getByLabel('Words', { exact: true }).selectOption({ index: 1 })
  await expect(words).toHaveText([missed])
  await game.select('Words', 'From the list')
  await game.dialog.getByLabel('Week 1').uncheck()
  await expect(words).toHaveText(['owl', 'fox', 'bee'])
  await game.select('Sheet', 'Match the word to its clue')
  await expect(game.dialog.getByText('This sheet needs clues')).toBeVisible()
  await expect(game.button('Print')).toBeDisabled()
})

test('a list that is known earns a certificate of one page', async ({ game }) => {
  await game.startWith('cat', 'Pets.txt')
  for (const daysAgo of [1, 0]) {
    await game.page.clock.setFixedTime(Date.now() - daysAgo * 86_400_000)
    await game.type(daysAgo ? 'cat' : '\ncat')
    await expect.poll(game.answers).toHaveLength(2 - daysAgo)
  }
  await game.menu('print')
  await game.select('Sheet', 'Certificate')
  const { pages, info } = await savePdf(game, 'certificate')
  expect(pages).toHaveLength(1)
  for (const text of ['Awarded to', 'Pets', String(new Date().getFullYear())])
    expect(pages[0]).toContain(text)
  const [, width, height] = /Page size: +([\d.]+) x ([\d.]+)/.exec(info) ?? []
  expect(Number(width)).toBeGreaterThan(Number(height))
})

test('Print says when there is no printer, nothing when cancelled, and otherwise prints the sheet', async ({
  game,
}) => {
  const { printers, env } = await startPrintServer(game)
  await game.start([game.file('pets.txt', LIST)], { env })
  await game.menu('print')
  await game.click('Print')
  await expect(game.notices).toContainText('No printer was found')
  printers.push('Office')
  // The page stands still while the system's dialog is open, so the click ends only after it.
  const print = (...keys: string[]) => Promise.all([game.click('Print'), pressInDialog('Print', ...keys)])
  await print('Escape')
  await expect(game.notices).toHaveCount(0)
  await print('Down', 'space', 'alt+p')
  await expect(game.notices).toHaveText('Sent to the printer.')
  await expect(() => {
    expect(poppler('pdftotext', join(game.folder, 'output.pdf'), '-')).toMatch(/^Name[^]*tortoise/)
  }).toPass({ timeout: 10_000 })
})
