import { expect, test } from './game'

const WINS = [
  ['French', 'fr', 'éléphant', 'ELPHANT'],
  ['Spanish', 'es', 'niño', 'NIÑO'],
  ['German', 'de', 'Straße', 'STRAßE'],
  ['Turkish', 'tr', 'ılık İz', 'ILKİZ'],
  ['Greek', 'el', 'σκύλος', 'ΣΚΥΛΟ'],
  ['Hebrew', 'he', 'שלום', 'שלומ'],
  ['Arabic', 'ar', 'قلم', 'قلم'],
  ['Chinese', 'zh', '熊猫', '熊猫'],
  ['Korean', 'ko', '사과', '사과'],
]

test('a word in each script is won with the on-screen keys alone', async ({ game }) => {
  await game.start()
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

test('accents follow the language, or are strict', async ({ game }) => {
  await game.startWith('# language: es\nniño')
  await game.type('n')
  await game.expectBoard('n___')
  await game.open('Strict', '# language: fr\n# accents: strict\nécole')
  await game.type('e')
  await game.expectBoard('____e')
})

test('a letter of another script is free, and an input method guesses once it commits', async ({ game }) => {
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
})
