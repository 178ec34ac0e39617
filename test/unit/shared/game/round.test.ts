import fc from 'fast-check'
import * as v from 'valibot'
import { expect, it } from 'vitest'
import { isValidLives, viewOf, withMove } from '../../../../shared/game/round'
import { RoundSchema } from '../../../../shared/game/schemas'
import { boardOf, played } from './rounds'

it.each([
  ['banana', 'A', '_a_a_a', 7, 'playing'],
  ['Anna', 'a', 'A__a', 7, 'playing'],
  ['cat', 'zZz', '___', 6, 'playing'],
  ['R2-D2, go!', '', '_2-_2, __!', 7, 'playing'],
  ['cat', 'tzac', 'cat', 6, 'won'],
  ['cat', 'bdefghic', '___', 0, 'lost'],
  ['cafe\u0301', 'e', '___é', 7, 'playing'],
])('%s after %j shows %s with %i lives: %s', (word, guesses, board, livesLeft, outcome) => {
  const round = played(word, guesses)
  expect(boardOf(round)).toBe(board)
  expect(viewOf(round)).toMatchObject({ livesLeft, outcome })
})

it('lists right and wrong letters in the order of the language', () => {
  expect(viewOf(played('mesa', 'soñnea', { language: 'es' }))).toMatchObject({
    hits: [...'aes'],
    misses: [...'nño'],
  })
})

it.each([
  ['give-up', 'c', 'lost'],
  ['time-up', 'c', 'lost'],
  ['show-clue', 'c', 'playing'],
  ['time-up', 'cat', 'won'],
  ['give-up', 'cat', 'won'],
] as const)('%s after %s leaves the round %s', (kind, guesses, outcome) => {
  expect(viewOf(withMove(played('cat', guesses), { kind }))).toMatchObject({ outcome, livesLeft: 7 })
})

it('allows 1 to 26 lives', () => expect([0, 1, 1.5, 26, 27, NaN].filter(isValidLives)).toEqual([1, 26]))

const words = fc.stringMatching(/^[a-hA-H][a-h 2-]{0,10}$/)
const typing = fc.array(fc.constantFrom(...'abcdefghxyzABX1 ?', '', 'ab'), { size: 'medium' })

it('agrees with the rules played by hand', () => {
  fc.assert(
    fc.property(words, typing, fc.integer({ min: 1, max: 26 }), (word, inputs, lives) => {
      const tried = new Set<string>()
      const board = () =>
        word.replace(/[a-z]/gi, (letter) => (tried.has(letter.toLowerCase()) ? letter : '_'))
      const left = () => lives - [...tried].filter((letter) => !word.toLowerCase().includes(letter)).length
      for (const input of inputs)
        if (left() > 0 && board() !== word && /^[a-z]$/i.test(input)) tried.add(input.toLowerCase())
      const round = played(word, inputs, { lives })
      const outcome = left() === 0 ? 'lost' : board() === word ? 'won' : 'playing'
      expect(boardOf(round)).toBe(board())
      expect(viewOf(round)).toMatchObject({ guessed: tried, livesLeft: left(), outcome })
    }),
  )
})

it('shows the same after being saved and loaded', () => {
  fc.assert(
    fc.property(words, typing, (word, inputs) => {
      const round = played(word, inputs)
      expect(viewOf(v.parse(RoundSchema, JSON.parse(JSON.stringify(round))))).toEqual(viewOf(round))
    }),
  )
})
