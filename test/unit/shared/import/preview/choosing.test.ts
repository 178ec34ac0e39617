import { describe, expect, it } from 'vitest'
import { cellsOf } from '../../../../../shared/import/preview/view'
import {
  chosenSections,
  correct,
  hasChoices,
  restoreLine,
  setSections,
  setSeparator,
  setUse,
  swap,
  tickLine,
  tickWord,
} from '../../../../../shared/import/preview/choosing'
import type { Line } from '../../../../../shared/import/verdict'
import type { ColumnUse, TableLayout } from '../../../../../shared/import/word-list'

function lineOf(text: string, role: Line['role'] = 'word'): Line {
  const words = text.split(', ').map((word) => ({ word, of: word, isPlayed: role === 'word' }))
  return { line: 1, text, cells: [text], table: 'a', words, role, reason: 'in-list', sure: true }
}

const tableOf = (uses: string, key = 'a'): TableLayout => ({
  key,
  columns: uses.split(' ').map((use) => ({ name: '', use: use as ColumnUse })),
})

describe('a tick', () => {
  it('replaces the tick before it, and leaves other lines alone', () => {
    const before = tickLine(tickLine({}, lineOf('cat'), false), lineOf('dog'), false)
    expect(tickLine(before, lineOf('cat'), true).corrections).toEqual([
      { text: 'dog', play: false },
      { text: 'cat', play: true },
    ])
  })

  it('on a line overrules the ticks of its words, and keeps their spelling', () => {
    const line = lineOf('cat, dgo')
    const before = correct(tickWord({}, line, 'cat', false), line, 'dgo', { word: 'dog', clue: '' })
    expect(tickLine(before, line, true).corrections).toEqual([
      { text: line.text, of: 'dgo', word: 'dog' },
      { text: line.text, play: true },
    ])
  })

  it('on a word of a line that is out brings in that word alone', () => {
    const text = 'cat, dog'
    expect(tickWord({}, lineOf(text, 'title'), 'dog', true).corrections).toEqual([
      { text, play: true },
      { text, of: 'cat', play: false },
      { text, of: 'dog', play: true },
    ])
  })
})

describe('a correction', () => {
  it('keeps only what differs, so that the rest follows the file', () => {
    expect(correct({}, lineOf('cat'), 'cat', { word: ' cat ', clue: 'Purrs' }).corrections).toEqual([
      { text: 'cat', of: 'cat', clue: 'Purrs' },
    ])
    expect(correct({}, lineOf('cat'), 'cat', { word: '', clue: '' })).toEqual({})
  })

  it('takes in a line that had no word', () => {
    const line = { ...lineOf('101', 'skipped'), words: [] }
    expect(correct({}, line, undefined, { word: 'lol', clue: '' }).corrections).toEqual([
      { text: '101', play: true, word: 'lol' },
    ])
  })

  it('can be taken back without a trace', () => {
    const ticked = tickLine({}, lineOf('cat'), false)
    expect([ticked, restoreLine(ticked, lineOf('cat'))].map(hasChoices)).toEqual([true, false])
  })
})

describe('columns', () => {
  it.each([
    ['word clue', 'clue word'],
    ['clue word', 'word clue'],
    ['unused word note clue clue', 'unused clue note word clue'],
    ['word clue word clue', 'clue word clue word'],
    ['clue word clue word', 'word clue word clue'],
  ])('%s swap to %s', (before, after) => {
    const { tables, language } = swap({ language: 'fr' }, [tableOf(before), tableOf('word note', 'b')])
    expect([tables, language]).toEqual([[{ key: 'a', uses: after.split(' ') }], undefined])
  })

  it('build on a choice that has yet to be read, and keep the language while the words stay', () => {
    const table = tableOf('word clue unused')
    expect(setUse(setUse({ language: 'fr' }, table, 1, 'note'), table, 2, 'clue')).toEqual({
      language: 'fr',
      tables: [{ key: 'a', uses: ['word', 'note', 'clue'] }],
    })
  })

  it('are guessed afresh under another separator', () => {
    const before = { ...swap({}, [tableOf('word clue')]), ownSeparator: '>', wordColumn: 1 }
    expect(setSeparator(before, { separator: 'tab' })).toEqual({ separator: 'tab' })
  })

  it('show a word and its clue as they will be played', () => {
    const words = [{ word: 'bark', of: 'bark', note: 'verb', clue: 'Woof', isPlayed: true }]
    const line = { ...lineOf('x'), cells: ['7', 'bark (verb)', 'Wof'], words }
    expect(cellsOf(line, ['unused', 'word', 'clue'])).toMatchObject([
      { text: '7' },
      { text: 'bark', beside: '(verb)' },
      { text: 'Woof' },
    ])
    expect(cellsOf(lineOf('Week 1', 'title'), ['word', 'clue'])).toEqual([{ text: 'Week 1', span: 2 }])
  })
})

describe('sections', () => {
  const sections = ['', 'A', 'B'].map((name) => ({ name, count: 1, isChosen: true }))

  it.each([
    [undefined, ['', 'A', 'B']],
    [['B', 'Gone'], ['B']],
    [['Gone'], ['', 'A', 'B']],
    [[], []],
  ])('asked for as %j are ticked as %j', (asked, ticked) => {
    expect(chosenSections({ sections: asked }, sections)).toEqual(ticked)
  })

  it('are not named when all are chosen, so that a new one is played too', () => {
    expect(setSections({ sheet: 1 }, sections, ['A'])).toEqual({ sections: ['A'] })
    expect(setSections({ sections: ['A'] }, sections, ['', 'A', 'B'])).toEqual({})
  })
})
