import { expect, it } from 'vitest'
import {
  starsEarned,
  isComplete,
  pathOf,
  setOfSize,
  starsOf,
  isMostlyMissed,
  withMissedAgain,
  withResult,
  wordAgain,
  type SetWord,
  type WordSet,
} from '../../../../../shared/game/sets/word-set'

const wordOf = (word: string, isWon: boolean, listId = 'pets'): SetWord => ({
  listId,
  language: 'en',
  entry: { word },
  isWon,
})

/** A set after rounds written as `+` for a win and `-` for a loss. */
const after = (size: number, results: string): WordSet =>
  [...results].reduce((set, mark, at) => withResult(set, wordOf(`w${at}`, mark === '+')), setOfSize(size))

it.each([
  [5, '++++', 0],
  [5, '-----', 0],
  [5, '+----', 1],
  [5, '++---', 1],
  [5, '+++--', 2],
  [5, '++++-', 2],
  [5, '+++++', 3],
  [10, '+++++-----', 1],
  [10, '++++++----', 2],
  [1, '+', 3],
])('gives a set of %i after %s %i stars', (size, results, stars) =>
  expect(starsOf(after(size, results))).toBe(stars),
)

it('draws a path, with the player on it only during a round', () => {
  expect(pathOf(after(4, '+-'), true)).toEqual(['won', 'missed', 'here', 'ahead'])
  expect(pathOf(after(4, '+-'), false)).toEqual(['won', 'missed', 'ahead', 'ahead'])
})

it('brings a missed word back after the others, where being right earns the first star and no tick', () => {
  const begun = withResult(setOfSize(2), wordOf('cat', false), true)
  expect(wordAgain(begun)).toBeUndefined()
  const full = withResult(begun, wordOf('dog', false))
  expect([wordAgain(full)?.entry.word, isComplete(full), starsOf(full)]).toEqual(['cat', false, 0])
  expect(pathOf(full, true)).toEqual(['here', 'missed'])
  const done = withResult(full, wordOf('cat', true))
  expect([isComplete(done), starsOf(done), pathOf(done, false)]).toEqual([true, 1, ['missed', 'missed']])
  const lostAgain = withResult(withMissedAgain(done), wordOf('cat', false))
  expect(starsOf(lostAgain)).toBe(1)
})

it.each([
  ['+++--', false],
  ['++--', false],
  ['++---', true],
])('tells whether most of %s were missed', (results, isSo) =>
  expect(isMostlyMissed(after(results.length, results))).toBe(isSo),
)

it('gives the stars of a mix to the list that gave the most words', () => {
  const before = after(3, '++')
  expect(starsEarned(before, withResult(before, wordOf('fig', true, 'fruit')), 'r')).toMatchObject({
    listId: 'pets',
    stars: 3,
  })
})
