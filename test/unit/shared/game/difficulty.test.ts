import { describe, expect, it } from 'vitest'
import { createRater, DIFFICULTIES } from '../../../../shared/game/difficulty'
import { createQuickMisses } from '../../../../shared/guesser/quick-misses'
import { DICTIONARY_WORDS } from './dictionary'

const raterFor = (language: string, letters = '') =>
  createRater({ language, accents: 'relaxed', letters: [...letters] })

it.each([
  ['en', 'jazz', 'hard'],
  ['en', 'JAZZ', 'hard'],
  ['en', 'international', 'easy'],
  ['en', 'tea', 'easy'],
  ['en', 'cow', 'medium'],
  ['fr', 'été', 'easy'],
  ['fr', 'kiwi', 'hard'],
])('in %s, %s is %s', (language, word, level) => expect(raterFor(language)(word)).toBe(level))

it.each(DIFFICULTIES)('finds a quarter or more of the dictionary %s', (level) => {
  const rate = raterFor('en')
  expect(DICTIONARY_WORDS.filter((word) => rate(word) === level).length).toBeGreaterThan(
    DICTIONARY_WORDS.length / 4,
  )
})

it('is not swayed by foreign letters elsewhere in the list', () => {
  expect(raterFor('en', 'αβγδεζηθικλμνξοπρστυφχψω')('jazz')).toBe('hard')
})

it('goes by the letters of the list in a language that it does not know', () => {
  expect(['zyx', 'q'].map(raterFor('sw', 'zyxwvutsrq'))).toEqual(['easy', 'hard'])
})

describe('with a dictionary', () => {
  const missesOn = createQuickMisses('en', DICTIONARY_WORDS)
  const rate = createRater({ language: 'en', accents: 'relaxed', letters: [] }, missesOn)

  it.each([
    ['jazz', 'hard'],
    ['HILL', 'hard'],
    ['window', 'medium'],
    ['international', 'easy'],
    ['an international jazz quiz', 'easy'],
  ])('%s is %s', (word, level) => expect(rate(word)).toBe(level))

  it.each(DIFFICULTIES)('finds a fifth or more of it %s', (level) => {
    const sample = DICTIONARY_WORDS.filter((_, index) => index % 20 === 0)
    expect(sample.filter((word) => rate(word) === level).length).toBeGreaterThan(sample.length / 5)
  })

  it('counts the misses of the likeliest letters', () => {
    expect(['bat', 'cat', 'hat'].map((word) => createQuickMisses('en', ['bat', 'cat', 'hat'])(word))).toEqual(
      [0, 1, 2],
    )
  })
})
