import { strToU8, zipSync } from 'fflate'
import { mkdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type Game } from './game'

const CLUES = { horse: 'It neighs', cat: 'It purrs' }

/** A Word document with a title, and a word and its clue in each paragraph. */
function handout(): Uint8Array {
  const lines = ['Farm animals', ...Object.entries(CLUES).map((entry) => entry.join(' - '))]
  const paragraphs = lines.map((line, at) => {
    const style = at === 0 ? '<w:pPr><w:pStyle w:val="Title"/></w:pPr>' : ''
    return `<w:p>${style}<w:r><w:t>${line}</w:t></w:r></w:p>`
  })
  const namespace = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main'
  const document = `<w:document xmlns:w="${namespace}"><w:body>${paragraphs.join('')}</w:body></w:document>`
  return zipSync({ 'word/document.xml': strToU8(document) })
}

async function switchTo(game: Game, name: string) {
  await game.click('Players')
  await game.dialog.getByRole('button', { name, exact: true }).click()
  await expect(game.dialog).toHaveCount(0)
  await expect(game.button('Players')).toHaveText(name)
}

/** One pupil wins a round of Hangman, and then takes the test, with a mistake in `horse` or without. */
async function lesson(game: Game, name: string, horse: string) {
  await switchTo(game, name)
  await expect.poll(() => game.board()).toMatch(/^_+$/)
  await game.type((await game.board()).length === 3 ? 'cat' : 'horse')
  await game.verdict.waitFor()
  await game.chooseMode('Spelling')
  await game.click('Take a test')
  for (const place of [1, 2]) {
    await game.text(`Word ${place} of 2`).waitFor()
    const isCat = (await game.page.locator('main').innerText()).match(/purrs|\bcat\b/)
    await game.type(`${isCat ? 'cat' : horse}\n`)
  }
  await game.text(`${horse === 'horse' ? 2 : 1} out of 2`).waitFor()
}

/** All that the report shows, of the words and of the marks. */
async function report(game: Game) {
  await game.menu('report')
  await expect(game.page.getByRole('gridcell')).toHaveCount(4)
  const words = await game.dialog.ariaSnapshot()
  await game.dialog.getByRole('radio', { name: 'Marks' }).click()
  await expect(game.dialog.locator('button.mark')).toHaveText([/^2\/2/, /^1\/2/])
  const marks = await game.dialog.ariaSnapshot()
  await game.closeDialog()
  return { words, marks }
}

test('the report stays the same when the handout moves, and when a backup is restored on an empty folder', async ({
  game,
}) => {
  await game.startWith(handout(), 'Handout.docx')
  await game.click('Players')
  await game.click('I am a teacher')
  await game.dialog.getByLabel('Names', { exact: true }).fill('Ada\nBen\n')
  await game.click('Add')
  await game.closeDialog()
  await lesson(game, 'Ben', 'hors')
  await lesson(game, 'Ada', 'horse')
  const first = await report(game)
  expect(first.words).toContain('Missed')

  await game.app.close()
  mkdirSync(join(game.folder, 'stick'))
  const moved = join(game.folder, 'stick', 'Week 1.docx')
  renameSync(join(game.folder, 'Handout.docx'), moved)
  await game.start()
  await expect(game.notices).toContainText('its saved copy is playing')
  expect(await report(game)).toEqual(first)
  await game.drop(moved)
  await expect(game.notices).toContainText('2 words')
  expect(await report(game)).toEqual(first)

  const backup = join(game.folder, 'Class.hangman')
  await game.app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, backup)
  await game.menu('backUp')
  await expect(game.notices).toContainText('The backup is saved.')
  await game.app.close()
  for (const path of [game.data, moved]) rmSync(path, { recursive: true })

  await game.start([backup])
  await expect(game.dialog.getByRole('listitem')).toHaveText([
    /^Ada.*3 answers/,
    /^Ben.*3 answers/,
    /^Farm animals.*New/,
  ])
  await game.click('Add')
  await game.expectTitle('Farm animals')
  await expect(game.button('Players')).toHaveText('Ada')
  expect(await report(game)).toEqual(first)
  await game.drop(backup)
  await expect(game.dialog).toContainText('here already')
  await game.click('Add')
  await expect(game.dialog).toHaveCount(0)
  expect(await report(game)).toEqual(first)
})
