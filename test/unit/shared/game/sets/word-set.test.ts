import { expect, it } from 'vitest'
import {
  starsEarned,
  isComplete,
  pathOf,
  setOfSize,
  starsOf,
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
  [5, '-----', 1],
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

it('can bring a missed word back after the others, until it is won', () => {
  const begun = withResult(setOfSize(2), wordOf('cat', false), true)
  expect(wordAgain(begun)).toBeUndefined()
  const full = withResult(withResult(begun, wordOf('dog', true)), wordOf('cat', false), true)
  expect([wordAgain(full)?.entry.word, isComplete(full)]).toEqual(['cat', false])
  expect(pathOf(full, true)).toEqual(['here', 'won'])
  const done = withResult(full, wordOf('cat', true))
  expect([isComplete(done), starsOf(done)]).toEqual([true, 3])
})

it('gives the stars of a mix to the list that gave the most words', () => {
  const before = after(3, '++')
  expect(starsEarned(before, withResult(before, wordOf('fig', true, 'fruit')), 'r')).toMatchObject({
    listId: 'pets',
    stars: 3,
  })
})
