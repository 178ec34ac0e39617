import { expect, it } from 'vitest'
import { EntryIndex } from '../../../../shared/import/entries/entry-index'

it('finds each of many words in any case, and no others', () => {
  const index = new EntryIndex((word) => word.toLowerCase())
  const entries = Array.from({ length: 5000 }, (_, at) => ({ word: `word ${at}` }))
  expect(entries.filter((entry) => index.findOrAdd(entry))).toEqual([])
  expect(entries.map(({ word }) => index.findOrAdd({ word: word.toUpperCase() }))).toEqual(entries)
  expect(index.find('word 5000')).toBeUndefined()
})

it('tells apart words that have the same hash', () => {
  const index = new EntryIndex((word) => word)
  index.findOrAdd({ word: 'costarring' })
  expect(index.findOrAdd({ word: 'liquid' })).toBeUndefined()
  expect(['costarring', 'liquid'].map((word) => index.find(word)?.word)).toEqual(['costarring', 'liquid'])
})
