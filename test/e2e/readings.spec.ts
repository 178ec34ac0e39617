import { expect, sharedTest } from './game'

sharedTest(
  'a word in characters is played by its reading, and shown when the round ends',
  async ({ game }) => {
    await game.startWith('Kanji,Reading,Romaji,Meaning\n猫,ねこ,neko,cat', 'words.csv')
    await game.click('ね')
    await game.expectBoard('ね_')
    await expect(game.page.locator('main')).not.toContainText(/猫|neko/)
    await game.reload()
    await game.click('こ')
    await expect(game.page.locator('.result .characters')).toHaveText('猫')

    await game.open('Greetings', '你好 ni3 hao3 - hello')
    await expect(game.text('Guess the letters of the word’s pinyin.')).toBeVisible()
    for (const key of 'NIHAO') await game.click(key)
    await game.expectBoard('nǐ hǎo')
    await expect(game.page.locator('.result .characters')).toHaveText('你好')
  },
)
