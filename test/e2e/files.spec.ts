import { readFileSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { docx, wordTable } from '../unit/shared/import/reading'
import { expect, sharedTest, test } from './game'

sharedTest('a second launch hands its files to the first, which mixes them', async ({ game }) => {
  await game.launchAgain(game.file('Pets.txt', 'cat'), game.file('Fruit.csv', 'word,clue\nplum,Purple\n'))
  await game.expectTitle('Pets + 1 other')
  const first = await game.giveUp()
  await game.press('Enter')
  expect([first, await game.giveUp()].sort()).toEqual(['cat', 'plum'])
  expect(game.app.windows()).toHaveLength(1)
})

sharedTest('files that macOS announces one by one are mixed', async ({ game }) => {
  const files = [game.file('Pets.txt', 'cat'), game.file('Fruit.txt', 'plum')]
  await game.app.evaluate(
    ({ app }, files) => files.forEach((file) => app.emit('open-file', new Event('open-file'), file)),
    files,
  )
  await game.expectTitle('Pets + 1 other')
})

sharedTest('a file that cannot be played gets a plain message, and the round goes on', async ({ game }) => {
  await game.startWith('cat')
  await game.type('a')
  const huge = game.file('huge.txt', 'a')
  truncateSync(huge, 65 * 1024 * 1024)
  await game.launchAgain(join(game.folder, 'gone.txt'))
  await expect(game.notices).toHaveText(/“gone.txt” was not found/)
  for (const [path, message] of [
    [game.file('empty.txt', ''), /“empty.txt” is empty/],
    [game.file('handout.txt', 'GIF89a'), /is a picture/],
    [game.file('cut.xlsx', 'PK\x03\x04cut'), /is damaged/],
    [huge, /limit of 64 MiB/],
    [game.folder, /is not a file/],
  ] as const) {
    await game.drop(path)
    await expect(game.notices).toHaveText(message)
  }
  await game.type('t')
  await game.expectBoard('_at')
})

sharedTest('a Word handout plays, with its clues', async ({ game }) => {
  await game.startWith(
    docx(
      wordTable([
        ['Word', 'Meaning'],
        ['orbit', 'A path round a star'],
      ]),
    ),
    'Handout.docx',
  )
  await expect(game.text('A path round a star')).toBeVisible()
  expect(await game.giveUp()).toBe('orbit')
})

test('a clean file starts at once, and its notice opens a preview whose choices are remembered', async ({
  game,
}) => {
  const text = 'chien | dog\n123\nChien | hound\n'
  await game.startWith(text)
  await expect(game.notices).toContainText('1 line set aside')
  await game.click('Preview')
  await expect(game.dialog.getByRole('row', { name: /123/ })).toContainText('no letters to guess')
  await game.click('Show the words')
  await game.click('Swap words and clues')
  await expect(game.dialog.locator('td.word')).toHaveText(['dog', 'hound'])
  await game.click('Play')
  await expect(game.dialog).toHaveCount(0)
  await game.app.close()
  await game.startWith(text)
  expect(['dog', 'hound']).toContain(await game.giveUp())
  expect(readFileSync(join(game.folder, 'words.txt'), 'utf8')).toBe(text)

  await game.drop(game.file('words.txt', 'chat | 10'))
  await game.expectBoard('____')
  expect(await game.giveUp()).toBe('chat')
})

test('a very large file shows progress, can be cancelled, and plays', async ({ game }) => {
  const spell = (number) =>
    [...number.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join('')
  const endings = Array.from({ length: 1000 }, (_, index) => spell(26 ** 3 + index).slice(1))
  const thousandFrom = (start) => `${start}${endings.join(`\n${start}`)}`
  const list = (count) =>
    Array.from({ length: count / 1000 }, (_, index) => thousandFrom(spell(26 ** 2 + index))).join('\n')
  await game.startWith('cat')
  await game.drop(game.file('Five.txt', list(5_000_000)))
  await expect(game.page.getByRole('progressbar')).toBeVisible()
  await game.type('a')
  await game.expectBoard('_a_')
  await game.page.locator('.importing').getByRole('button', { name: 'Cancel' }).click()
  await expect(game.page.locator('.notice')).toHaveCount(0)
  await game.expectBoard('_a_')
  await game.drop(game.file('One.txt', list(1_000_000)))
  await expect(game.notices).toContainText('1,000,000 words', { timeout: 30_000 })
  await game.expectBoard('______')
  await game.click('Preview')
  await game.click('Show the words')
  await game.click('Next page')
  await expect(game.dialog.locator('td.word').first()).toHaveText(spell(26 ** 5 + 100), { timeout: 30_000 })
})

sharedTest('markup in a list stays text', async ({ game }) => {
  await game.startWith('# format: hangman\n# title: <b>Bold</b>\n<img src=x> | <script>alert(1)</script>')
  await expect(game.page.locator('.clue bdi')).toHaveText('<script>alert(1)</script>')
  await expect(game.page.locator('header bdi')).toHaveText('<b>Bold</b>')
  expect(await game.giveUp()).toBe('<img src=x>')
  await expect(game.page.locator('main img, main script')).toHaveCount(0)
})

sharedTest('a file changed on disk is used from the next round', async ({ game }) => {
  await game.startWith('emu')
  game.file('words.txt', 'giraffe')
  expect(await game.giveUp()).toBe('emu')
  await expect(game.notices).toContainText('changed on disk')
  await game.press('Enter')
  await game.expectBoard('_______')
})
