import { describe, expect, it } from 'vitest'
import { makeEntryLines, makeWordFile, OWN_FORMAT_LINE } from '../../../../shared/import/make'
import type { Entry } from '../../../../shared/import/word-list'
import { readText } from './reading'

const readBack = (entries: Entry[]) => readText(`${OWN_FORMAT_LINE}\n${makeEntryLines(entries)}`)

describe('a written list', () => {
  it('is as plain as one that was typed', () => {
    const entries = [
      { word: 'C#', clue: 'a language: "sharp"' },
      { word: 'Live, and learn' },
      { word: '101 dogs' },
    ]
    expect(makeWordFile({ title: 'Mixed\nbag', language: 'en', accents: 'strict', lives: 5, entries })).toBe(
      '# format: hangman\n# title: Mixed bag\n# language: en\n# accents: strict\n# lives: 5\nC# | a language: "sharp"\nLive, and learn\n101 dogs\n',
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
  ])('keeps the words %j', async (words) => {
    const entries = words.map((word) => ({ word }))
    expect((await readBack(entries)).entries).toEqual(entries)
  })

  it('keeps a first entry that looks like a header', async () => {
    const entries = [
      { word: 'word', clue: 'meaning' },
      { word: 'cat', clue: 'a | b' },
    ]
    expect((await readBack(entries)).entries).toEqual(entries)
  })

  it('writes notes, other forms and sections as a teacher would', () => {
    const entries = [
      { word: 'AC/DC' },
      { word: 'le vélo', note: 'm', also: ['la bicyclette'], clue: 'bike', section: 'Unit 1' },
      { word: 'bark (verb)' },
    ]
    expect(makeEntryLines(entries)).toBe(
      'AC/DC\n# section: Unit 1\nle vélo (m) / la bicyclette | bike\n# section: \n"bark (verb)"\n',
    )
  })
})
