import * as v from 'valibot'
import { expect, it } from 'vitest'
import { evaluate } from '../../../../shared/game/guess'
import { viewOf, type Round } from '../../../../shared/game/round'
import { RoundSchema } from '../../../../shared/game/schemas'
import { boardOf, played } from '../game/rounds'

/** A round as release 1.0 stored it. */
const stored = (language: string, accents: string, secret: string, keys: string): Round =>
  v.parse(RoundSchema, {
    secret,
    rules: { lives: 3, language, accents },
    moves: keys.split(' ').map((key) => ({ kind: 'letter', key })),
  })

// The boards and lives are those that the release's own engine gives.
it.each([
  ['ko', 'relaxed', '사과', '사 배', '사_', 2, 'playing'],
  ['ar', 'relaxed', 'مدرسة', 'ة ه', '____ة', 2, 'playing'],
  ['ar', 'relaxed', 'لؤلؤ', 'ل و ب ن', 'ل_ل_', 0, 'lost'],
  ['ar', 'relaxed', 'ماء', 'م ا ء', 'ماء', 3, 'won'],
  ['nl', 'relaxed', 'ijs', 'ĳ s', '__s', 2, 'playing'],
  ['fr', 'relaxed', 'coeur', 'œ', '_____', 2, 'playing'],
  ['hi', 'strict', 'भारत', 'भ र', '_र_', 2, 'playing'],
  ['hi', 'strict', 'भारत', 'भा र त', 'भारत', 3, 'won'],
  ['ja', 'strict', 'パン', 'ぱ ン', '_ン', 2, 'playing'],
  ['kn', 'relaxed', 'ಅಕ್ಕ', 'ಅ', 'ಅ__', 3, 'playing'],
  ['fa', 'relaxed', 'کیف', 'ي', '___', 2, 'playing'],
])('replays an unmarked round in %s (%s) of %s after %s', (language, accents, secret, keys, ...wanted) => {
  const round = stored(language, accents, secret, keys)
  const { livesLeft, outcome } = viewOf(round)
  expect([boardOf(round), livesLeft, outcome]).toEqual(wanted)
})

it('goes on with an unmarked round by the same rules', () => {
  const { round, verdict } = evaluate(stored('ar', 'relaxed', 'مدرسة', 'م'), 'ه')
  expect([verdict, round.rules.edition]).toEqual(['miss', undefined])
})

it('keeps the mark of a new round in storage', () => {
  const round = v.parse(RoundSchema, JSON.parse(JSON.stringify(played('مدرسة', 'ه', { language: 'ar' }))))
  expect(boardOf(round)).toBe('____ة')
})
