import { expect, sharedTest } from './game'

sharedTest(
  'Spelling is look, cover, write, check, by any keyboard, and a missed word comes back',
  async ({ game }) => {
    await game.startWith('friend | A friend helps you.')
    const box = game.page.getByRole('textbox', { name: 'Spell the word' })
    const word = game.page.locator('.big-word')
    await game.chooseMode('Spelling')
    await expect(game.text('Type the word that is meant.')).toBeVisible()
    await game.click('By meaning')
    await game.page.getByRole('radio', { name: 'Look first' }).check()
    await game.press('Escape')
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
    await expect(game.page.getByRole('img', { name: 'right when it came back' })).toBeVisible()
    await expect(game.page.getByRole('img', { name: '1 of 3 stars' })).toBeVisible()
  },
)

sharedTest(
  'a dictation reveals its words in turn, and a test ends on a mark that the report explains',
  async ({ game }) => {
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
    await game.dialog.getByRole('radio', { name: 'History' }).check()
    await expect(game.dialog.locator('tbody tr').first()).toContainText('iland')
  },
)

const FRENCH = { 'la chèvre': 'the goat', 'le vélo': 'the bike', 'la bicyclette': 'the bike', sœur: 'sister' }

sharedTest(
  'a French list is tested both ways, fairly, and both marks are in the markbook',
  async ({ game }) => {
    const lines = Object.entries(FRENCH).map((pair) => pair.join('\t').replace('sœur', 'sœur (f)'))
    await game.startWith(`French\tEnglish\n${lines.join('\n')}`, 'Week 1.tsv')
    const cue = game.page.locator('.cue bdi')
    const remark = game.page.locator('.remark')
    const box = game.page.getByRole('textbox')
    const answer = async (text: string) => {
      await box.fill(text)
      await game.press('Enter')
    }
    await game.chooseMode('Spelling')
    await game.click('Take a test')
    for (const place of [1, 2, 3, 4]) {
      await game.text(`Word ${place} of 4`).waitFor()
      await expect(game.button('By meaning')).toHaveCount(Number(place === 1))
      const meaning = await cue.innerText()
      await expect(game.page.locator('main')).not.toContainText(/chèvre|vélo|bicyclette|sœur|\(f/)
      if (meaning === 'sister') await answer('la soeur')
      else if (meaning === 'the goat') {
        await answer('chèvre')
        await expect(remark).toHaveText('Not yet: write it with its article.')
        await answer('le chèvre')
      } else {
        await answer('le vélo')
        const isAnother = remark.getByText('Also right, but we want another word.')
        await isAnother
          .or(game.text(`Word ${place + 1} of 4`))
          .or(game.text('out of 4'))
          .waitFor()
        if (await isAnother.count()) await answer('la bicyclette')
      }
    }
    await expect(game.page.locator('.test-mark h2')).toHaveText('3 out of 4')

    await game.click('Take the test again')
    await game.click('By meaning')
    await game.page.getByRole('radio', { name: 'French → English' }).check()
    await game.press('Escape')
    await expect(remark).toHaveText('Type what it means.')
    for (const place of [1, 2, 3, 4]) {
      await game.text(`Word ${place} of 4`).waitFor()
      await answer(FRENCH[await cue.innerText()].replace('the ', ''))
    }
    await expect(game.page.locator('.test-mark h2')).toHaveText('4 out of 4')
    await game.menu('report')
    await game.dialog.getByRole('radio', { name: 'Marks' }).check()
    await expect(game.dialog.locator('tbody th')).toContainText([
      /Word to clue, By meaning/,
      /Week 1, By meaning/,
    ])
    await expect(game.dialog.locator('tbody td')).toContainText([/4\s*\/\s*4/, /3\s*\/\s*4/])
  },
)

sharedTest(
  'a learner who says "I was right" wins the word, and the log says whose say it was',
  async ({ game }) => {
    await game.startWith('# language: fr\nchèvre | 🐐')
    await game.chooseMode('Spelling')
    await expect(game.text('Type the word for the picture.')).toBeVisible()
    await game.type('chebre\nchevre\n')
    await game.click('I was right')
    await expect(game.text('That’s right!')).toBeVisible()
    await game.press('Enter')
    await expect(game.page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible()
    await game.menu('report')
    await game.dialog.getByRole('radio', { name: 'History' }).check()
    await expect(game.dialog.locator('tbody tr').first()).toContainText(
      /chebre[^]*by own say|by own say[^]*chebre/,
    )
  },
)
