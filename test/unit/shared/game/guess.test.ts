import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { evaluate, hintMove, letterMove, wordMove } from '../../../../shared/game/guess'
import { createRandom } from '../../../../shared/game/random'
import { viewOf, withMove } from '../../../../shared/game/round'
import { fail } from '../../../../shared/result'
import { played, valueOf } from './rounds'

describe('a letter', () => {
  it.each([
    ['A', 'hit', 6],
    [' a ', 'hit', 6],
    ['q', 'miss', 5],
  ])('%j is a %s', (input, verdict, livesLeft) => {
    expect(evaluate(played('cat', 'cz'), input)).toMatchObject({ verdict, livesLeft, playing: true })
  })

  it.each([
    ['C', 'repeat'],
    ['z', 'repeat'],
    ['ç', 'repeat'],
    ['', 'not-a-letter'],
    ['at', 'not-a-letter'],
    ['7', 'not-a-letter'],
    ['🐱', 'not-a-letter'],
    ['\u0301', 'not-a-letter'],
    ['а', 'other-script'],
    ['猫', 'other-script'],
  ])('%j costs nothing: %s', (input, verdict) => {
    const round = played('cat', 'cz')
    expect(evaluate(round, input)).toMatchObject({ verdict, round, livesLeft: 6 })
  })

  it.each([
    ['ru', 'кот', 'r'],
    ['el', 'γάτα', 'a'],
    ['ko', '고양이', 'g'],
  ])('in %s, %s refuses %s as another script', (language, word, input) => {
    expect(letterMove(played(word, '', { language }), input)).toEqual(fail('other-script'))
  })

  it('is a guess in any script if its key is on screen', () => {
    expect(valueOf(letterMove(played('cat'), 'Ж', ['ж']))).toEqual({ kind: 'letter', key: 'ж' })
  })

  it('does not show for free whether a Japanese word has kanji', () => {
    expect(evaluate(played('ねこ', '', { language: 'ja' }), '犬').verdict).toBe('miss')
  })
})

describe('a whole word', () => {
  it.each([
    ['en', 'relaxed', 'Ice cream!', 'ICECREAM', 'won'],
    ['en', 'relaxed', 'cat', 'act', 'playing'],
    ['en', 'relaxed', 'cat', 'cats', 'playing'],
    ['fr', 'relaxed', 'cœur brisé', 'coeur brise', 'won'],
    ['fr', 'strict', 'brisé', 'brise', 'playing'],
    ['de', 'relaxed', 'Straße', 'STRASSE', 'won'],
    ['es', 'relaxed', 'año', 'ano', 'playing'],
    ['el', 'relaxed', 'λόγος', 'ΛΟΓΟΣ', 'won'],
    ['hi', 'relaxed', 'काम', 'कम', 'playing'],
    ['hi', 'relaxed', 'काम', 'काम', 'won'],
  ] as const)('%s, %s: %s guessed as %s is %s', (language, accents, word, input, outcome) => {
    const round = played(word, '', { language, accents })
    const lost = outcome === 'won' ? 0 : 1
    expect(viewOf(withMove(round, valueOf(wordMove(round, input))))).toMatchObject({
      outcome,
      incorrect: lost,
      livesLeft: 7 - lost,
    })
  })

  it.each([
    ['D-O-G', 'repeat'],
    [' 12 ', 'not-a-letter'],
    ['кот', 'other-script'],
  ])('%j costs nothing: %s', (input, problem) => {
    expect(wordMove(withMove(played('cat'), { kind: 'word', text: 'dog' }), input)).toEqual(fail(problem))
  })
})

describe('a hint', () => {
  it('reveals a letter for a life, but never takes the last', () => {
    const words = fc.stringMatching(/^[a-féœ]{1,12}$/)
    fc.assert(
      fc.property(words, fc.integer({ min: 1, max: 8 }), fc.nat(), (word, lives, seed) => {
        const random = createRandom(seed)
        let round = played(word, '', { language: 'fr', lives })
        for (let hint = hintMove(round, random); hint.ok; hint = hintMove(round, random)) {
          const before = viewOf(round)
          round = withMove(round, hint.value)
          expect(viewOf(round)).toMatchObject({ livesLeft: before.livesLeft - 1, incorrect: 0 })
          expect(viewOf(round).cells).not.toEqual(before.cells)
        }
        expect(viewOf(round).livesLeft).toBeGreaterThan(0)
        expect(hintMove(round, random)).toEqual(fail(viewOf(round).outcome === 'won' ? 'over' : 'last-life'))
      }),
    )
  })
})

it.each(['cat', 'bdefghi'])('takes no move once %s has ended the round', (guesses) => {
  const round = played('cat', guesses)
  expect([letterMove(round, 'z'), wordMove(round, 'cat'), hintMove(round, () => 0)]).toEqual(
    Array(3).fill(fail('over')),
  )
})
