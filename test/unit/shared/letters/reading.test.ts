import { expect, it } from 'vitest'
import { shownClue } from '../../../../shared/game/clue'
import { startRound } from '../../../../shared/game/round'
import { isPlayedByPinyin, spokenOf } from '../../../../shared/letters/reading'
import { packList } from '../../../../shared/lists/packed-list'
import { asPlayed, forGrid, labelled, wholeList } from '../../../../shared/print/words'
import { openListOf } from '../lists/lists'
import { TestApp } from '../game/session/test-app'
import { readText } from '../import/reading'

const appOn = async (text: string) =>
  new TestApp({ lists: [{ ...openListOf(['x'], 'read'), ...packList(await readText(text)) }] })

it.each([
  ['zh', '猫', 'māo', true],
  ['zh-TW', '貓', 'māo', true],
  ['zh-TW', '貓', 'ㄇㄠ', false],
  ['zh', undefined, '猫', false],
  ['ja', '猫', 'neko', false],
])('in %s, knows whether %s as %s is played by pinyin', (language, characters, secret, isPinyin) => {
  expect(isPlayedByPinyin({ secret, characters, rules: { language } })).toBe(isPinyin)
})

it.each([
  ['猫', 'ねこ', 'neko, a cat', '____, a cat'],
  ['猫', 'ねこ', '猫がいます', '____がいます'],
  ['猫', 'ねこ', 'ネコ (cat)', '____ (cat)'],
  ['学校', 'がっこう', 'gakkō or gakkou', '____ or ____'],
  ['新聞', 'しんぶん', 'shimbun or sinbun', '____ or ____'],
  ['自転車', 'じてんしゃ', 'jitensha or zitensya', '____ or ____'],
  ['お茶', 'おちゃ', 'o-cha is tea', '____ is tea'],
  ['地図', 'ちず', 'chizu, a map', '____, a map'],
  ['机', 'つくえ', 'tsukue, a desk', '____, a desk'],
  ['你好', 'nǐhǎo', 'Say ni3 hao3 or nǐ hǎo', 'Say ____ or ____'],
  ['犬', 'いぬ', 'It is in a kennel', 'It is in a kennel'],
])('keeps %s (%s) out of the clue "%s"', (word, reading, clue, shown) => {
  const round = startRound({ word, reading, clue }, { language: 'ja', accents: 'relaxed', lives: 7 })
  expect(shownClue(round).clue).toBe(shown)
})

it('plays the reading through a relaunch, and records the characters', async () => {
  const app = (await appOn('猫 (ねこ) | cat')).type('ね').relaunch()
  expect(app.play.round).toMatchObject({ secret: 'ねこ', characters: '猫' })
  expect(app.play.keys).not.toContain('猫')
  expect(app.type('こ').history).toMatchObject([{ word: '猫', won: true }])
  expect([...app.progressOf('read').words.keys()]).toEqual(['猫'])
})

it('takes the characters as a guess of the whole word', async () => {
  const app = await appOn('你好 (nǐ hǎo)')
  expect(app.input({ kind: 'word', text: '你好' }).status.outcome).toBe('won')
})

it.each(['nǐ hǎo', 'nǐhǎo', 'ni3 hao3', '你好'])('takes %s as the spelling of 你好', async (text) => {
  const app = (await appOn('你好 (nǐ hǎo)')).start({ kind: 'spelling' })
  expect(app.input({ kind: 'word', text: 'ni4 hao3' }).status.misses).toBe(1)
  expect(app.input({ kind: 'word', text }).status.outcome).toBe('won')
})

it('lets Evil dodge between readings, and keeps the characters with each', async () => {
  const words =
    '猫ねこ 犬いぬ 馬うま 牛うし 鳥とり 山やま 海うみ 空そら 雨あめ 花はな 水みず 駅えき 船ふね'.split(' ')
  const app = await appOn(words.map((word) => `${word[0]} (${word.slice(1)})`).join('\n'))
  app.start({ kind: 'evil' })
  const secrets = [...'んねうみと'].map((key) => {
    const { round } = app.type(key).play
    return 'secret' in round ? `${round.characters}${round.secret}` : ''
  })
  expect(new Set(secrets).size).toBeGreaterThan(1)
  expect(words).toEqual(expect.arrayContaining(secrets))
})

it('speaks kana, but the characters of pinyin', () => {
  expect(spokenOf({ word: '日', reading: 'ひ' })).toBe('ひ')
  expect(spokenOf({ word: '日', reading: 'rì' })).toBe('日')
})

it('prints a word whole with its reading, and takes only the reading apart', async () => {
  const word = wholeList(packList(await readText('绿色 (lǜsè) | lüse is green'))).at(0)
  const shown = [labelled, asPlayed, forGrid].map((show) => word && show(word).word)
  expect([...shown, word?.clue]).toEqual(['绿色 (lǜsè)', 'lǜsè', 'lüse', '____ is green'])
})
