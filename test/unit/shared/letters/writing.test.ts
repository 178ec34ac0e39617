import { afterEach, expect, it, vi } from 'vitest'
import { playEvil } from '../../../../shared/game/evil'
import { hintMove, wordMove } from '../../../../shared/game/guess'
import { createRandom } from '../../../../shared/game/random'
import { cellText, viewOf, withMove, type Round } from '../../../../shared/game/round'
import { tableOf } from '../../../../shared/game/word-table'
import { createAlphabet } from '../../../../shared/letters/alphabet'
import { jamoOf, withKey } from '../../../../shared/letters/writing/hangul'
import { LETTER_CASES } from '../../../fixtures/letter-cases'
import { played, valueOf } from '../game/rounds'

const boardOf = (round: Round): string => viewOf(round).cells.map(cellText).join('')

afterEach(() => vi.restoreAllMocks())

it.each(LETTER_CASES)('%s: %s after %s shows %s, with no collation but English', (...row) => {
  const [language, secret, typed, board, misses] = row
  const { Collator } = Intl
  vi.spyOn(Intl, 'Collator').mockImplementation(function (_, options) {
    return new Collator('en', options)
  })
  const round = played(secret, typed.split(' '), { language })
  expect([boardOf(round), viewOf(round).incorrect]).toEqual([board, misses])
})

it.each([
  ['nl', 'ijs', 'ĳ', 'ij_'],
  ['ja', 'パンダはた', 'ぱ た', 'パ___た'],
  ['ar', 'أسد', 'ا', '___'],
  ['he', 'שָׁלוֹם', 'ש', 'שָׁ___'.normalize()],
  ['hi', 'भारत', 'भ', 'भा__'],
])('with strict accents in %s, %s after %s shows %s', (language, secret, typed, board) =>
  expect(boardOf(played(secret, typed.split(' '), { language, accents: 'strict' }))).toBe(board),
)

it.each([
  ['ko', '사과', '삭와'],
  ['hi', 'दिन', 'दीन'],
  ['ta', 'பல்', 'பால்'],
])('in %s, %s is not the same word as %s', (language, secret, other) => {
  const round = played(secret, '', { language })
  const after = (text: string) => viewOf(withMove(round, valueOf(wordMove(round, text)))).outcome
  expect([after(other), after(secret)]).toEqual(['playing', 'won'])
})

it.each([
  ['ko', '닭과 꽃'],
  ['hi', 'क्षत्रिय'],
  ['fr', 'œuf'],
])('in %s, hints alone uncover %s, each with a key of the keyboard', (language, secret) => {
  let round = played(secret, '', { language, lives: 26 })
  const random = createRandom(1)
  while (viewOf(round).outcome === 'playing') round = withMove(round, valueOf(hintMove(round, random)))
  const { outcome, hits, incorrect } = viewOf(round)
  expect([outcome, incorrect, hits.length]).toEqual(['won', 0, round.moves.length])
  expect(createAlphabet({ language, accents: 'relaxed' }).keys).toEqual(expect.arrayContaining(hits))
})

it('lets Evil keep the syllables that show the same parts, and never takes a part back', () => {
  const table = tableOf(['가', '개', '거', '고', '곡', '나', '노'], 1)
  const first = playEvil(played('나', '', { language: 'ko' }), { kind: 'letter', key: 'ㄱ' }, table)
  expect([boardOf(first.round), first.size]).toEqual(['[ㄱ_]', 3])
  const second = playEvil(first.round, { kind: 'letter', key: 'ㅏ' }, table)
  expect([boardOf(second.round), second.size]).toEqual(['[ㄱ_]', 2])
})

it.each(['사과', '닭고기', '읽어요', '왜 의자', '꽃이', '앉아'])('builds %s from its keys', (word) => {
  const keys = [...word].flatMap((cell) => (cell === ' ' ? [cell] : jamoOf(cell)))
  expect(keys.reduce(withKey, '')).toBe(word)
})

it('takes any two Korean keys in a row, and loses neither', () => {
  const { keys } = createAlphabet({ language: 'ko', accents: 'strict' })
  for (const last of [...keys, '가', '각', '값', '과', '곽', '왜', '의', '닭', '꽃', '있', 'ㅘ', 'ㄳ'])
    for (const key of keys) expect(jamoOf(withKey(last, key))).toEqual([...jamoOf(last), key])
})
