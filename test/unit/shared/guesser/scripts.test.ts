import { expect, it } from 'vitest'
import { boardOf } from '../../../../shared/game/fitting'
import { cellText, viewOf, withMove } from '../../../../shared/game/round'
import { createGuesser } from '../../../../shared/guesser/guesser'
import { parOf } from '../../../../shared/guesser/par'
import { readBoard } from '../../../../shared/guesser/read-board'
import { keyboardFor } from '../../../../shared/letters/keyboard'
import { played, valueOf } from '../game/rounds'

/** A language, a list, and a word that the list lacks. */
const LISTS = [
  ['ko', '사과 사자 나무 닭 꽃 의자 가게', '뼈'],
  ['ja', 'ねこ いぬ パンダ がっこう コーヒー', 'ぞう'],
  ['zh', 'māo gǒu niú nǚ xióngmāo', 'bēizi'],
  ['ar', 'أسد مدرسة مستشفى لؤلؤ قلم', 'ظرف'],
  ['hi', 'भारत किताब क्षमा पानी दिन', 'ऊँट'],
  ['ta', 'தமிழ் பூனை நாய் யானை புலி', 'ஊசி'],
  ['th', 'น้ำ แมว ช้าง ม้า หมู', 'ผึ้ง'],
  ['nl', 'ĳs ijzer kat vĳf', 'quiz'],
]

const guesserOf = (language: string, words: string) =>
  createGuesser({ spelling: { language, accents: 'relaxed' }, list: words.split(' ') })

it.each(LISTS)('in %s, uncovers any word with keys of the keyboard, none twice', (language, words, other) => {
  const guesser = guesserOf(language, words)
  const { spelling } = guesser
  for (const secret of [...words.split(' '), other]) {
    const keyboard = keyboardFor({ spelling, listLetters: [], secret, seed: 1 })
    let round = played(secret, '', { language, lives: 99 })
    while (viewOf(round).outcome === 'playing') {
      const { best = '', chances } = guesser.judge(boardOf(round))
      expect(keyboard).toEqual(expect.arrayContaining([best, ...chances.keys()]))
      expect(viewOf(round).guessed).not.toContain(best)
      round = withMove(round, { kind: 'letter', key: best })
    }
    expect(viewOf(round).outcome).toBe('won')
    if (secret !== other) expect(parOf(guesser, secret)).toBeLessThan(4)
  }
})

it('goes by the parts that show, in each word of a phrase', () => {
  const board = boardOf(played('나무 사자', 'ㅏ', { language: 'ko' }))
  const { count, chances } = guesserOf('ko', '사과 사자 나무 의자').judge(board)
  expect([count, [...chances.keys()].join('')]).toEqual([2, 'ㄴㅁㅅㅈㅜ'])
})

it.each([
  ['ko', '사과', 'ㅅㅏ', '사[__ㅏ]', '사과 사자 사진', 'ㄱㅗ'],
  ['hi', 'भारत', ['ा', 'त'], '[◌ा]_त', 'भारत भरत', 'भर'],
])('in %s, reads a board of %s as the terminal writes it', (language, secret, keys, shown, words, open) => {
  expect(
    viewOf(played(secret, keys, { language }))
      .cells.map(cellText)
      .join(''),
  ).toBe(shown)
  const { count, chances } = guesserOf(language, words).judge(valueOf(readBoard({ shown, language })).board)
  expect([count, [...chances.keys()].join('')]).toEqual([1, open])
})
