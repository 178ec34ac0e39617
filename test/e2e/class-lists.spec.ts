import { utils, write } from '@e965/xlsx'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './game'

const EXPORT = [
  ['Oak School'],
  ['Pupil Surname', 'Pupil Forename', 'Reg Group', 'Medical notes'],
  ['Test', 'Alex', '3A', 'asthma'],
  ['Test', 'Alex', '3B', ''],
  ['Fox', 'Ms', '', ''],
]

test('a dropped spreadsheet and a paste give names and classes, and nothing else is kept', async ({
  game,
}) => {
  await game.start()
  await game.menu('players')
  const box = game.dialog.getByLabel('Names', { exact: true })
  const names = game.dialog.getByRole('list', { name: /to add$/ }).getByRole('listitem')
  await box.waitFor()
  await game.drop(game.file('photo.png', Buffer.from('89504e470d0a1a0a', 'hex')))
  await expect(game.dialog).toContainText('No names can be read in “photo.png”.')
  const book = utils.book_new(utils.aoa_to_sheet(EXPORT))
  await game.drop(game.file('export.xlsx', write(book, { type: 'buffer', bookType: 'xlsx' })))
  await expect(names).toHaveText(['Alex Test3A', 'Alex Test3B', 'Ms Fox'])
  await game.dialog.getByRole('checkbox', { name: 'Ms Fox' }).uncheck()
  await game.click('Add')

  await box.fill('Kenni,Gefið,Athugasemd\nQuill,Orla,asthma\nBrandle,Tomas,none')
  await expect(game.text('Which columns are the name?')).toBeVisible()
  await game.click('Change the order')
  await expect(names).toHaveText(['Orla Quill', 'Tomas Brandle'])
  await game.click('Add')
  await game.app.close()

  const stored = game.stored('players').players.map(({ name, className }) => `${name}/${className}`)
  expect(stored).toEqual(['/', 'Alex Test/3A', 'Alex Test/3B', 'Orla Quill/', 'Tomas Brandle/'])
  const files = readdirSync(game.data, { recursive: true, withFileTypes: true }).filter((file) =>
    file.isFile(),
  )
  expect(files.filter((file) => readFileSync(join(file.parentPath, file.name)).includes('asthma'))).toEqual(
    [],
  )
})
