import fc from 'fast-check'
import { expect, it } from 'vitest'
import { entriesOf, findEntry, packList } from '../../../../shared/lists/packed-list'
import { wordListOf } from './lists'

it('gives back the entries that were packed', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1 })
  const entry = fc.record(
    {
      word: text,
      clue: text,
      note: text,
      also: fc.array(text, { minLength: 1 }),
      section: text,
      written: text,
    },
    { requiredKeys: ['word'] },
  )
  fc.assert(
    fc.property(fc.array(entry), (entries) => {
      const packed = packList(wordListOf(entries))
      expect([entriesOf(packed), entriesOf(packed, 2)]).toEqual([entries, entries.slice(0, 2)])
    }),
  )
})

it('packs plain words as their letters alone, and names a section once', () => {
  const words = Array.from({ length: 25_000 }, (_, index) => `w${index}`)
  expect(packList(wordListOf(words.map((word) => ({ word })))).text).toBe(words.join(''))
  const entries = words.map((word) => ({ word, section: 'The first week of term' }))
  const packed = packList(wordListOf(entries))
  expect([packed.text.includes('week'), entriesOf(packed)]).toEqual([false, entries])
})

it.each([
  ['cat', { word: 'cat' }],
  ['ca', undefined],
  ['dog', undefined],
  ['catsdog', undefined],
])('finds %s only as a whole word', (word, entry) => {
  expect(findEntry(packList(wordListOf([{ word: 'cats', clue: 'dog' }, { word: 'cat' }])), word)).toEqual(
    entry,
  )
})

it('counts all the skipped lines and carries the first thousand', () => {
  const skipped = Array.from({ length: 1500 }, (_, line) => ({
    line,
    text: '1',
    reason: 'no-letters' as const,
  }))
  const packed = packList({ ...wordListOf([{ word: 'cat' }]), skipped })
  expect([packed.skipped.length, packed.skippedCount]).toEqual([1000, 1500])
})
