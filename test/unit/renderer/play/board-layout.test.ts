import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cellWidth, LINE_HEIGHT, needsFullWidth, wordsOf } from '../../../../renderer/play/board-layout'

const cellsOf = (text: string) => [...text].map((letter) => ({ text: letter, state: 'hidden' as const }))
const lengthsOf = (text: string) => wordsOf(cellsOf(text)).map(({ length }) => length)

test.each([
  ['ice-cream van', [9, 3]],
  ['a'.repeat(30), [30]],
  ['字'.repeat(80), [36, 36, 8]],
])('%s breaks into %j', (text, lengths) => expect(lengthsOf(text)).toEqual(lengths))

test('a phrase wraps when that makes it larger, and a long word shrinks', () => {
  expect(cellWidth([5, 5], { width: 501, height: 300 })).toBe(100)
  expect(cellWidth([10], { width: 501, height: 300 })).toBe(50)
})

test('the longest word fits the width, and a line the height', () => {
  const size = fc.integer({ min: 200, max: 4000 })
  const lengths = fc.array(fc.integer({ min: 1, max: 36 }), { minLength: 1, maxLength: 20 })
  fc.assert(
    fc.property(lengths, size, size, (words, width, height) => {
      const cell = cellWidth(words, { width, height })
      expect(cell * Math.max(...words)).toBeLessThanOrEqual(width)
      expect(
        cell * LINE_HEIGHT * Math.ceil((cell * words.reduce((a, b) => a + b)) / width),
      ).toBeLessThanOrEqual(height)
    }),
  )
})

test.each([
  ['keyboard', false],
  ['internationalisation', true],
  ['a bird in the hand is worth two in the bush', true],
])('%s needs the full width: %s', (text, needs) => expect(needsFullWidth(cellsOf(text))).toBe(needs))
