import { describe, expect, it } from 'vitest'
import { paperIn, sizeOf } from '../../../../shared/print/paper'
import { runsOf } from '../../../../shared/print/puzzles/missing-letters'
import { evenGroups, joined, missedIn, take, wholeList, type Taking } from '../../../../shared/print/words'
import { packList } from '../../../../shared/lists/packed-list'
import type { Entry, WordList } from '../../../../shared/import/word-list'
import { answerAt, logOf, resultsOf } from '../results/events'

const listOf = (entries: Entry[]) => packList({ language: 'en', skipped: [], entries } as unknown as WordList)
const numbered = (count: number) =>
  wholeList(listOf(Array.from({ length: count }, (_, index) => ({ word: `w${index + 1}` }))))
const TAKING: Taking = { count: 3, isRandom: false, seed: 1, first: 1 }
const wordsOf = (...args: Parameters<typeof take>) => take(...args).map(({ word }) => word)

describe('the words of a sheet', () => {
  it('are all those of a short list', () => {
    expect(wordsOf(numbered(30), TAKING)).toHaveLength(30)
  })

  it.each([
    [5, ['w5', 'w6', 'w7']],
    [30, ['w30', 'w31']],
    [99, ['w31']],
  ])('run on from word %i of a long list', (first, words) => {
    expect(wordsOf(numbered(31), { ...TAKING, first })).toEqual(words)
  })

  it('are picked at random by a seed, each once', () => {
    const pick = (seed: number, count = 20) =>
      wordsOf(numbered(40), { ...TAKING, isRandom: true, seed, count })
    expect(new Set(pick(1)).size).toBe(20)
    expect(pick(1)).toEqual(pick(1))
    expect(pick(2)).not.toEqual(pick(1))
    expect(pick(1, 200)).toHaveLength(40)
  })

  it.each([
    ['usual', ['fr l’eau | the water', 'fr le chat | the cat']],
    ['reversed', ['en the water | l’eau (f)', 'en the cat | le chat']],
    ['mixed', ['fr l’eau | the water', 'en the cat | le chat']],
  ] as const)('follow the %s direction of their list', (direction, lines) => {
    const entries = [
      { word: 'l’eau', note: 'f', clue: 'the water' },
      { word: 'le chat', clue: 'the cat' },
    ]
    const list = {
      ...listOf(entries),
      language: 'fr',
      sides: { direction, wordLanguage: 'fr', clueLanguage: 'en' },
    }
    const words = take(wholeList(list), TAKING)
    expect(words.map(({ language, word, clue }) => `${language} ${word} | ${clue}`)).toEqual(lines)
  })

  it('come once from lists that share them', () => {
    expect(wordsOf(joined([numbered(2), numbered(3)]), TAKING)).toEqual(['w1', 'w2', 'w3'])
  })

  it('keep both clues of a word that is there twice', () => {
    const pool = joined(
      ['le vélo', 'la bicyclette'].map((clue) => wholeList(listOf([{ word: 'bike', clue }]))),
    )
    expect(take(pool, TAKING)).toMatchObject([{ word: 'bike', clue: 'le vélo / la bicyclette' }])
  })

  it('have clues that do not give them away', () => {
    const list = listOf([
      { word: 'colour', also: ['color'], clue: 'Red is a color' },
      { word: 'taxi', clue: 'Taxi!' },
    ])
    expect(take(wholeList(list), TAKING).map(({ clue }) => clue)).toEqual(['Red is a ____', undefined])
  })

  it('can be those that a player has lost, if the list still has them', () => {
    const answers = Object.entries({ owl: false, cat: true, gone: false, dog: false }).map(
      ([word, won], at) => answerAt(at, { word, won }),
    )
    const list = listOf(['cat', 'dog', 'fox', 'owl'].map((word) => ({ word })))
    expect(
      wordsOf(missedIn(list, resultsOf(logOf(answers)).progressIn({ ...list, id: 'file-pets' })), TAKING),
    ).toEqual(['dog', 'owl'])
  })
})

it('makes even groups, so that no word is matched alone', () => {
  const sizes = (count: number) => evenGroups(Array(count).fill(0), 10).map(({ length }) => length)
  expect([10, 11, 21].map(sizes)).toEqual([[10], [6, 5], [7, 7, 7]])
})

it.each([
  ['cats', 2, ['ca', 't', 's']],
  ['كلب', 1, ['ك\u200d', '\u200dل\u200d', '\u200dب']],
  ['قرد', 1, ['ق\u200d', '\u200dر', 'د']],
])('keeps the shapes of %s around a gap', (word, gap, runs) => {
  const cells = [...word].map((text, index) => ({ text, isMissing: index === gap }))
  expect(runsOf(cells).map(({ text }) => text)).toEqual(runs)
})

it('knows the paper of a region, and turns it', () => {
  expect(['US', 'MX', 'GB', ''].map(paperIn)).toEqual(['Letter', 'Letter', 'A4', 'A4'])
  expect(sizeOf({ paper: 'A4', isLandscape: true })).toEqual({ width: 297, height: 210 })
})
