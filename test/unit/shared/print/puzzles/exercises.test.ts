import fc from 'fast-check'
import { expect, it } from 'vitest'
import { isLetter } from '../../../../../shared/letters/graphemes'
import { makeMatching } from '../../../../../shared/print/puzzles/matching'
import { makeMissingLetters, wordsOf } from '../../../../../shared/print/puzzles/missing-letters'
import { clueOf, phraseOf } from '../../../../../shared/print/puzzles/puzzle'
import { anySource, sortedWords, sourceOf } from './sources'

it('takes some letters, and only letters, out of every word', () => {
  const property = fc.property(anySource, (source) => {
    const { words, leftOut } = makeMissingLetters(source)
    expect(sortedWords([...words, ...leftOut])).toEqual(sortedWords(source.entries))
    for (const { word, clue, cells } of words) {
      const missing = cells.filter(({ isMissing }) => isMissing).map(({ text }) => text)
      expect(cells.map(({ text }) => text).join('')).toBe(word)
      expect(missing.length).toBeGreaterThan(0)
      expect(missing.every(isLetter)).toBe(true)
      expect(clue ?? cells.find(({ text, isMissing }) => isLetter(text) && !isMissing)).toBeDefined()
    }
  })
  fc.assert(property)
})

it('leaves the letter that tells two words apart', () => {
  for (let seed = 0; seed < 10; seed++) {
    const { words } = makeMissingLetters(sourceOf(['cat', 'cut'], 'en', seed))
    expect(
      words.map(({ cells }) => cells.map(({ text, isMissing }) => (isMissing ? '_' : text)).join('')),
    ).toEqual(['ca_', 'cu_'])
  }
})

it('names a word of one letter that has no clue', () => {
  expect(makeMissingLetters(sourceOf(['I', '狗 | 🐕'])).leftOut).toEqual([{ word: 'I', reason: 'too-short' }])
})

it('keys each word to its own clue, which is never the one beside it', () => {
  const property = fc.property(anySource, (source) => {
    const { words, clues, leftOut } = makeMatching(source)
    expect(sortedWords([...words, ...leftOut])).toEqual(sortedWords(source.entries))
    expect(new Set(clues.map(({ clue }) => clue)).size).toBe(words.length)
    words.forEach(({ word, answer }, index) => {
      const own = source.entries.filter((entry) => entry.word === word)
      expect(own.map((entry) => clueOf(entry, source.language))).toContain(clues[answer]?.clue)
      expect(answer === index).toBe(words.length === 1)
    })
  })
  fc.assert(property)
})

it('names the words that would have no single match', () => {
  expect(makeMatching(sourceOf(['big | grand', 'tall | grand', 'small'])).leftOut).toEqual([
    { word: 'tall', reason: 'repeated' },
    { word: 'small', reason: 'no-clue' },
  ])
})

it('takes no letter out of an article, and parts a phrase only at its spaces', () => {
  const { words } = makeMissingLetters(sourceOf(['la pomme de terre', 'l’arc-en-ciel'], 'fr'))
  const parts = words.map(({ cells }) =>
    wordsOf(cells).map((part) => part.map(({ text, isMissing }) => (isMissing ? '_' : text)).join('')),
  )
  expect(parts.map((each) => each.map(({ length }) => length))).toEqual([[2, 5, 2, 5], [13]])
  expect(parts.map((each) => each.join(' ').slice(0, 3))).toEqual(['la ', 'l’a'])
})

it.each([
  ['fr', 'le |chat|'],
  ['fr', '|donner| qch à qn'],
  ['en', 'to |look after| sb/sth'],
  ['en', '|pull| sb’s leg'],
  ['de', 'jdm. etw. |geben|'],
  ['en', '|a lot|'],
  ['en', '|Sb|'],
  ['en', '|and/or|'],
])('in %s asks for the middle of %s', (language, parts) => {
  const { before, asked, after } = phraseOf(parts.replaceAll('|', ''), language)
  expect([before, asked, after].join('|')).toBe(parts)
})
