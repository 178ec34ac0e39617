import { expect, test } from './game'

test('Spelling is look, cover, write, check, by any keyboard, and a missed word comes back', async ({
  game,
}) => {
  await game.startWith('friend | A friend helps you.')
  const box = game.page.getByRole('textbox', { name: 'Spell the word' })
  const word = game.page.locator('.big-word')
  await game.chooseMode('Spelling')
  await expect(word).toHaveText('friend')
  await game.click('Cover')
  await expect(game.page.locator('main')).not.toContainText('friend')
  await game.type('freind\n')
  await expect(game.page.locator('.line-up')).toContainText('r right, e swapped, i swapped, n right')
  await expect(game.lives).toHaveText('1/2')
  await game.type('frend\n')
  await expect(game.text('Copy the word to go on.')).toBeVisible()
  await game.type('friend\n')
  await game.button('Cover').waitFor()
  for (const key of ['F', 'R', 'X', 'Erase']) await game.click(key)
  await expect(word).toHaveCount(0)
  const ime = await game.page.context().newCDPSession(game.page)
  await ime.send('Input.imeSetComposition', { text: 'ie', selectionStart: 2, selectionEnd: 2 })
  await ime.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 })
  await ime.send('Input.insertText', { text: 'ie' })
  await game.page.keyboard.up('Enter')
  await expect(box).toHaveValue('frie')
  await expect(game.lives).toHaveText('2/2')
  await game.type('nd\n')
  await expect(game.text('That’s right!')).toBeVisible()
  await game.press('Enter')
  await expect(game.page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible()
})

test('a dictation reveals its words in turn, and a test ends on a mark that the report explains', async ({
  game,
}) => {
  await game.startWith('until\nisland')
  await game.chooseMode('Spelling')
  await game.click('Dictation')
  await game.click('Peek at the word')
  await expect(game.page.locator('.peek')).toHaveText('until')
  for (let step = 0; step < 3; step++) await game.press('Enter')
  await expect(game.page.locator('.answers bdi')).toHaveText(['until'])
  await game.click('Back to Spelling')
  await game.click('Take a test')
  for (const place of [1, 2]) {
    await game.text(`Word ${place} of 2`).waitFor()
    const word = await game.page.locator('.big-word').innerText()
    await game.type(place === 1 ? `${word.toUpperCase()}\n` : 'iland\n')
  }
  await expect(game.page.locator('.test-mark h2')).toHaveText('1 out of 2')
  await game.menu('report')
  await game.dialog.getByRole('rowheader').first().click()
  await expect(game.dialog.locator('tbody tr').first()).toContainText('iland')
})
