import { describe, expect, it } from 'vitest'
import { cluedLists, pictureLists } from './bundled-lists'

const ENDING = /(ation|ition|ion|ing|ist|ian|ity|ics|ous|ive|er|or|ed|al|ic|es|[sey])$/

const wordsIn = (text: string): string[] => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().match(/\p{L}{3,}/gu) ?? []

function stem(word: string) {
  const short = word.replace(ENDING, '')
  return short.length >= 4 ? short : word
}

/** Whether a word of a clue is the answer, is built on its stem, or is one half of it. */
function givesAway(clueWord: string, answer: string) {
  const part = stem(clueWord)
  const isHalf = part.length >= 4 && (answer.startsWith(part) || answer.endsWith(part))
  return isHalf || clueWord.includes(stem(answer))
}

const leaks = (answer: string, clue: string) =>
  wordsIn(clue).some((clueWord) => wordsIn(answer).some((word) => givesAway(clueWord, word)))

describe('the check for clues that give the answer away', () => {
  it.each([
    ['teacher', 'Someone who teaches', true],
    ['snowman', 'He is made of snow', true],
    ['black hole', 'A hole in space', true],
    ['ball', 'Football needs one', true],
    ['Bäcker', 'Er backt', true],
    ['teacher', 'Gives lessons', false],
  ])('%s | %s: %s', (answer, clue, expected) => {
    expect(leaks(answer, clue)).toBe(expected)
  })
})

describe.each(cluedLists)('$name', ({ entries }) => {
  it('has a clue of at most 80 characters for every entry', () => {
    expect(entries.filter(({ clue }) => !clue || clue.length > 80)).toEqual([])
  })

  it('has no clue that holds the answer or its stem', () => {
    expect(entries.filter(({ word, clue = '' }) => leaks(word, clue))).toEqual([])
  })
})

describe.each(pictureLists)('$name', ({ language, entries }) => {
  it('has 45 entries or more, each with a colour emoji', () => {
    const isPicture = (clue: string) => /^(\p{Emoji_Presentation}|\p{Emoji}\uFE0F)$/u.test(clue)
    expect(entries.length).toBeGreaterThanOrEqual(45)
    expect(entries.filter(({ clue = '' }) => !isPicture(clue))).toEqual([])
  })

  it('begins with shorter words than it ends with, and has none of a single blank', () => {
    const lengths = entries.map(({ word, reading = word }) => reading.normalize(language === 'ko' ? 'NFD' : 'NFC').length)
    const sum = (some: number[]) => some.reduce((a, b) => a + b)
    expect(sum(lengths.slice(0, 10))).toBeLessThan(sum(lengths.slice(-10)) * 0.7)
    expect(Math.min(...lengths)).toBeGreaterThan(1)
  })

  it('mixes no Latin letters into another script', () => {
    const isLatin = new Intl.Locale(language).maximize().script === 'Latn'
    const foreign = isLatin ? /(?!\p{Script=Latin})\p{L}/u : /\p{Script=Latin}/u
    expect(entries.filter(({ word }) => foreign.test(word))).toEqual([])
  })
})
