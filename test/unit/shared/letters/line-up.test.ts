import fc from 'fast-check'
import { expect, it } from 'vitest'
import { lineUp } from '../../../../shared/letters/line-up'
import { spellingOf, type Strictness } from '../../../../shared/letters/signs'

const STRICT: Strictness = { language: 'fr', accents: 'strict', capitals: false }
const SIGNS = { right: '.', missing: '^', extra: 'x', swapped: '~', wrong: '!' }
const marksOf = (text: string, ...forms: string[]): string =>
  lineUp(text, forms, STRICT)
    .map(({ mark }) => SIGNS[mark])
    .join('')
const slipsIn = (marks: string): number => marks.replaceAll('~~', '!').replaceAll('.', '').length
const words = fc.string({ unit: fc.constantFrom(...'abcé-한'), minLength: 1, maxLength: 12 })

it.each<[string, string, Partial<Strictness>, boolean]>([
  ['ice cream', '  Ice \u00a0 cream ', {}, true],
  ['ice cream', 'icecream', {}, false],
  ['ice cream', 'ice-cream', {}, false],
  ['yo‑yo', 'yo-yo', {}, true],
  ['don’t', "don't", {}, true],
  ['don’t', 'dont', {}, false],
  ['ça va ?', 'ça va', {}, true],
  ['mp3', 'mp', {}, false],
  ['été', 'e\u0301te\u0301', {}, true],
  ['été', 'ete', {}, false],
  ['été', 'ete', { accents: 'relaxed' }, true],
  ['œuf', 'oeuf', { accents: 'relaxed' }, true],
  ['Paris', 'paris', {}, true],
  ['Paris', 'paris', { capitals: true }, false],
  ['Paris', 'PARIS', { capitals: true }, false],
  ['Été', 'Ete', { capitals: true, accents: 'relaxed' }, true],
  ['ılık', 'ILIK', { language: 'tr' }, true],
])('holds %j and %j under %j to be the same: %s', (word, text, changes, isSame) => {
  const rules = { ...STRICT, ...changes }
  expect(spellingOf(text, rules) === spellingOf(word, rules)).toBe(isSame)
})

it.each([
  ['necesary', 'necessary', '.....^...'],
  ['untill', 'until', '.....x'],
  ['freind', 'friend', '..~~..'],
  ['seperate', 'separate', '...!....'],
  ['eleve', 'élève', '!.!..'],
  ['alot', 'a lot', '.^...'],
  ['soeurr', 'sœur', '....x'],
  ['nœd', 'noeud', '..^.'],
  ['малоко', 'молоко́', '.!....'],
  ['voir quelque chos', 'voir qch', '.................^'],
  ['neccesary', 'necessary', '...x..^...'],
])('lines up %s against %s as %s', (text, word, marks) => expect(marksOf(text, word)).toBe(marks))

it('takes the nearest form', () => expect(marksOf('colr', 'colour', 'color')).toBe('...^.'))

it('keeps every letter of both in order, and marks each truly', () => {
  fc.assert(
    fc.property(words, words, (text, word) => {
      const pairs = lineUp(text, [word], STRICT)
      expect(pairs.map(({ typed }) => typed).join('')).toBe(text)
      expect(pairs.map(({ wanted }) => wanted).join('')).toBe(word)
      for (const { mark, typed, wanted } of pairs)
        expect([mark === 'right', mark === 'missing', mark === 'extra']).toEqual([
          typed === wanted,
          !typed,
          !wanted,
        ])
      const swapped = pairs.filter(({ mark }) => mark === 'swapped')
      for (const [at, { typed }] of swapped.entries()) expect(swapped[at ^ 1]?.wanted).toBe(typed)
      expect(slipsIn(marksOf(text, word))).toBe(slipsIn(marksOf(word, text)))
    }),
  )
})

it('finds one slip where one was made', () => {
  fc.assert(
    fc.property(words, words, (start, end) => {
      const word = `${start}xy${end}`
      const slips = ['x', 'xzy', 'yx', 'xz'].map((middle) => marksOf(start + middle + end, word))
      expect(slips.map((marks) => marks.replaceAll('.', ''))).toEqual(['^', 'x', '~~', '!'])
    }),
  )
})
