import { describe, expect, it } from 'vitest'
import { makeEntryLines, makeWordFile } from '../../../../shared/wordfile/make'
import { readText } from './reading'

describe('a written list', () => {
  it('is as plain as one that was typed', () => {
    const entries = [
      { word: 'C#', clue: 'a language: "sharp"' },
      { word: 'Live, and learn' },
      { word: '101 dogs' },
    ]
    expect(makeWordFile({ title: 'Mixed\nbag', language: 'en', accents: 'strict', lives: 5, entries })).toBe(
      '# title: Mixed bag\n# language: en\n# accents: strict\n# lives: 5\nC# | a language: "sharp"\nLive, and learn\n101 dogs\n',
    )
  })

  it.each([
    [['#hashtag', 'a | b', '1. Mai', '- dash', '"quoted"', '```js']],
    [['one, two, three, four']],
    [['Alien: Covenant', 'Tron: Legacy']],
    [['a - b', 'c - d']],
    [['Week 3', 'cat']],
    [['1 cat', '2 dogs', '3 fish']],
    [['sep=;', 'a;b']],
  ])('keeps the words %j', (words) => {
    const entries = words.map((word) => ({ word }))
    expect(readText(makeEntryLines(entries)).entries).toEqual(entries)
  })

  it('keeps a first entry that looks like a header', () => {
    const entries = [
      { word: 'word', clue: 'meaning' },
      { word: 'cat', clue: 'a | b' },
    ]
    expect(readText(makeEntryLines(entries)).entries).toEqual(entries)
  })
})
