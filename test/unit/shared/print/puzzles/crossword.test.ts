import fc from 'fast-check'
import { expect, it } from 'vitest'
import { makeCrossword, type Crossword } from '../../../../../shared/print/puzzles/crossword'
import { cellWriter, phraseOf } from '../../../../../shared/print/puzzles/puzzle'
import { anySource, sortedWords, sourceOf } from './sources'

type Grid = Crossword['grid']

const turned = (grid: Grid): Grid =>
  (grid[0] ?? []).map((_, column) => grid.map((row) => row[column] ?? null))

/** Every run of two or more squares along the rows, as `number line place letters`. */
const runsOf = (grid: Grid): string[] =>
  grid.flatMap((squares, line) =>
    squares.flatMap((square, place) => {
      if (!square || squares[place - 1] || !squares[place + 1]) return []
      const run = squares.slice(place, [...squares, null].indexOf(null, place))
      return [`${square.number} ${line} ${place} ${run.map((each) => each?.letter).join('')}`]
    }),
  )

/** How many squares can be reached from the first one. */
function reachable(grid: Grid): number {
  const seen = new Set<string>()
  function visit(row: number, column: number): void {
    if (!grid[row]?.[column] || seen.has(`${row} ${column}`)) return
    seen.add(`${row} ${column}`)
    for (const step of [-1, 1]) {
      visit(row + step, column)
      visit(row, column + step)
    }
  }
  visit(0, grid[0]?.findIndex(Boolean) ?? 0)
  return seen.size
}

it('reads, across and down, as exactly the words of its key, and names the rest', () => {
  const property = fc.property(anySource, (source) => {
    const { grid, across, down, leftOut } = makeCrossword(source)
    const written = (word: string): string =>
      cellWriter(source.language)(phraseOf(word, source.language).asked).join('')
    expect(runsOf(grid)).toEqual(
      across.map(({ number, row, column, word }) => `${number} ${row} ${column} ${written(word)}`),
    )
    expect(runsOf(turned(grid)).sort()).toEqual(
      down.map(({ number, row, column, word }) => `${number} ${column} ${row} ${written(word)}`).sort(),
    )
    expect(sortedWords([...across, ...down, ...leftOut])).toEqual(sortedWords(source.entries))
    const numbers = grid.flat().flatMap((square) => square?.number ?? [])
    expect(numbers).toEqual(numbers.map((_, index) => index + 1))
    expect(grid.length).toBeLessThanOrEqual(26)
    expect(turned(grid).length).toBeLessThanOrEqual(24)
    if (!['zh', 'ja', 'ko'].includes(source.language))
      expect(reachable(grid)).toBe(grid.flat().filter(Boolean).length)
  })
  fc.assert(property, { numRuns: 80 })
})

it('says why each word is left out', () => {
  const lines = [
    'banana | Yellow',
    'nab | Catch',
    'pear',
    'fig | fig',
    'a | One',
    'Banana | Again',
    'zoo | Animals',
    'pineapples | Spiky',
  ]
  const { leftOut } = makeCrossword(sourceOf(lines), { rows: 8, columns: 8 })
  expect(leftOut.map(({ word, reason }) => `${word} ${reason}`)).toEqual([
    'pear no-clue',
    'fig no-clue',
    'a too-short',
    'Banana repeated',
    'pineapples too-long',
    'zoo no-room',
  ])
})

it('is built around the words that cross, even if the longest crosses none', () => {
  const { leftOut } = makeCrossword(sourceOf(['murmurmurmurmur | 1', 'cat | 2', 'tea | 3', 'ace | 4']))
  expect(sortedWords(leftOut)).toEqual(['murmurmurmurmur'])
})

it('keeps the word out of its clue, and counts the parts of a phrase', () => {
  const { across, down } = makeCrossword(sourceOf(['ice-cream van | An ice-cream van plays a tune']))
  expect([...across, ...down]).toMatchObject([
    { number: 1, clue: 'An ____ plays a tune', lengths: [3, 5, 3] },
  ])
})

it('lets Korean words that share no syllable stand apart', () => {
  expect(
    makeCrossword(sourceOf(['원숭이 | 🐒', '고양이 | 🐈', '늑대 | 🐺', '여우 | 🦊'], 'ko')).leftOut,
  ).toEqual([])
})

it('gives the same puzzle for a seed, and another for the next', () => {
  const lines = 'badger beaver camel cheetah otter parrot rabbit'.split(' ').map((word) => `${word} | ?`)
  expect(makeCrossword(sourceOf(lines))).toEqual(makeCrossword(sourceOf(lines)))
  expect(makeCrossword(sourceOf(lines)).grid).not.toEqual(makeCrossword(sourceOf(lines, 'en', 2)).grid)
})

it('gives the article beside the clue, and leaves it out of the grid', () => {
  const { grid, across, down } = makeCrossword(sourceOf(['le chat | the cat'], 'fr'))
  expect(
    grid
      .flat()
      .map((square) => square?.letter)
      .join(''),
  ).toBe('CHAT')
  expect([...across, ...down]).toMatchObject([{ word: 'le chat', phrase: { before: 'le ' }, lengths: [4] }])
})
