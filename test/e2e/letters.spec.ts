import { LETTER_CASES } from '../fixtures/letter-cases'
import { expect, sharedTest } from './game'

const WINS = [
  ['French', 'fr', 'éléphant', 'ELPHANT'],
  ['Spanish', 'es', 'niño', 'NIÑO'],
  ['German', 'de', 'Straße', 'STRAßE'],
  ['Turkish', 'tr', 'ılık İz', 'ILKİZ'],
  ['Greek', 'el', 'σκύλος', 'ΣΚΥΛΟ'],
  ['Hebrew', 'he', 'שלום', 'שלומ'],
  ['Arabic', 'ar', 'قلم', 'قلم'],
  ['Chinese', 'zh', '熊猫', '熊猫'],
  ['Korean', 'ko', '사과', 'ㅅㅏㄱㅗ'],
  ['Japanese', 'ja', 'パンダ', 'はんた'],
  ['Pinyin', 'zh', 'nǐ hǎo', 'NIHAO'],
  ['Hindi', 'hi', 'भारत', 'भरत'],
  ['Tamil', 'ta', 'பூனை', 'பன'],
  ['Thai', 'th', 'แมว', 'แมว'],
]

sharedTest('a word in each script is won with the on-screen keys alone', async ({ game }) => {
  for (const [name, tag, word, keys] of WINS) {
    await game.open(name, `# language: ${tag}\n${word}`)
    await expect(game.page.locator('.board .words')).toHaveAttribute(
      'dir',
      ['he', 'ar'].includes(tag) ? 'rtl' : 'ltr',
    )
    expect(await game.page.locator('.keys button').count(), name).toBeGreaterThanOrEqual(20)
    for (const key of keys) await game.click(key)
    await expect(game.text('You guessed it with 0 incorrect guesses'), name).toBeVisible()
  }
})

sharedTest('accents follow the language, or are strict', async ({ game }) => {
  await game.startWith('# language: es\nniño')
  await game.type('n')
  await game.expectBoard('n___')
  await game.open('Strict', '# language: fr\n# accents: strict\nécole')
  await game.type('e')
  await game.expectBoard('____e')
})

sharedTest(
  'a letter of another script is free, and an input method guesses once it commits',
  async ({ game }) => {
    await game.startWith('# language: zh\n熊猫')
    await game.type('ж')
    await expect(game.text(/Check your keyboard layout/)).toBeVisible()
    const session = await game.page.context().newCDPSession(game.page)
    for (const text of ['m', 'ma', 'mao'])
      await session.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      })
    await session.send('Input.insertText', { text: '猫' })
    await game.expectBoard('_猫')
    await expect(game.lives).toHaveText('7/7')
  },
)

sharedTest('the window plays the table of cases as the terminal does', async ({ game }) => {
  sharedTest.slow()
  for (const [index, [language, secret, typed, board, misses]] of LETTER_CASES.entries()) {
    // The clue keeps apart two cases with one secret, which would be one list and one round.
    await game.open(`Case ${index}`, `# format: hangman\n# language: ${language}\n${secret} | Case ${index}`)
    await game.page.locator('.typing').focus()
    for (const text of typed.split(' ')) await game.page.keyboard.insertText(text)
    await game.expectBoard(board.replace(/[[\]]/g, ''))
    await expect(game.lives, secret).toHaveText(`${7 - misses}/7`)
  }
})

sharedTest(
  'Korean is guessed as it is typed, and the Enter that commits it does not skip the result',
  async ({ game }) => {
    await game.startWith('# language: ko\n사과')
    const session = await game.page.context().newCDPSession(game.page)
    const compose = async (...texts: string[]) => {
      for (const text of texts)
        await session.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 })
    }
    await compose('ㅅ', '사', '삭')
    await game.expectBoard('사ㄱ_ㅏ')
    await session.send('Input.insertText', { text: '사' })
    await compose('고')
    await expect(game.text('You guessed it with 0 incorrect guesses')).toBeVisible()
    const enter = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13 }
    await Promise.all([
      session.send('Input.insertText', { text: '고' }),
      session.send('Input.dispatchKeyEvent', { type: 'keyDown', ...enter, timestamp: Date.now() / 1000 }),
      session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...enter }),
    ])
    await game.page.waitForTimeout(300)
    await expect(game.verdict).toBeVisible()
    await game.press('Enter')
    await game.expectBoard('__')
  },
)
