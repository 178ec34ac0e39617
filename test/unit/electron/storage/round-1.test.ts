import * as v from 'valibot'
import { expect, it } from 'vitest'
import { playByTodaysLetters } from '../../../../electron/storage/migrations/round-1'
import { viewOf, type Round } from '../../../../shared/game/round'
import { PlaySchema } from '../../../../shared/game/session/play'
import { canSpell } from '../../../../shared/letters/keyboard'
import { boardOf } from '../../shared/game/rounds'

// The boards and lives are those that the first release's own engine gave.
it.each([
  ['fr', 'relaxed', 'été', 'e z', 'é_é', 2, 'playing'],
  ['ko', 'relaxed', '사과', '사 배', '사_', 2, 'playing'],
  ['ar', 'relaxed', 'مدرسة', 'ة ه', '____ة', 2, 'playing'],
  ['ar', 'relaxed', 'لؤلؤ', 'ل و ب ن', 'ل_ل_', 0, 'lost'],
  ['ar', 'relaxed', 'ماء', 'م ا ء', 'ماء', 3, 'won'],
  ['nl', 'relaxed', 'ijs', 'ĳ s', '__s', 2, 'playing'],
  ['fr', 'relaxed', 'coeur', 'œ', '_____', 2, 'playing'],
  ['hi', 'strict', 'भारत', 'भ र', '_र_', 2, 'playing'],
  ['hi', 'strict', 'भारत', 'भा र त', 'भारत', 3, 'won'],
  ['ja', 'strict', 'パン', 'ぱ ン', '_ン', 2, 'playing'],
  ['fa', 'relaxed', 'کیف', 'ي', '___', 2, 'playing'],
])('carries over a round in %s (%s) of %s after %s', (language, accents, secret, guessed, ...wanted) => {
  const moves = guessed.split(' ').map((key) => ({ kind: 'letter', key }))
  const keys = [...guessed.split(' '), ...(language === 'ar' || language === 'fa' ? secret : '')]
  const old = {
    id: 'a',
    keys,
    secondsLeft: null,
    round: { kind: 'letters', secret, rules: { lives: 3, language, accents }, moves },
  }
  const play = v.parse(PlaySchema, playByTodaysLetters(old))
  const round = play.round as Round
  const { livesLeft, outcome } = viewOf(round)
  expect([boardOf(round), livesLeft, outcome]).toEqual(wanted)
  expect(canSpell(play.keys, secret, round.rules)).toBe(true)
})

it('leaves a round of format 2 as it is', () => {
  const rules = { lives: 3, language: 'ar', accents: 'relaxed', edition: 2 }
  const play = {
    keys: [],
    round: { kind: 'letters', secret: 'مدرسة', rules, moves: [{ kind: 'letter', key: 'ه' }] },
  }
  expect(playByTodaysLetters(play)).toBe(play)
})
