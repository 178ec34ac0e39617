import { createRequire } from 'node:module'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { blockedTerms } from '../../../../../scripts/lists/blocklist.mjs'
import { languageOf } from '../../../../../shared/letters/languages'
import { blocklistOf, loadBlockedWords } from '../../../../../shared/print/puzzles/blocklist'
import { cellWriter, type Square } from '../../../../../shared/print/puzzles/puzzle'
import {
  makeWordSearch,
  SEARCH_LEVELS,
  type WordSearch,
} from '../../../../../shared/print/puzzles/word-search'
import { bundledLists } from '../../../resources/bundled-lists'
import { anySource, sortedWords, sourceOf } from './sources'

const NONE = blocklistOf([], 'en')
const DIRECTIONS = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((along) => ({ down, along })))
  .filter(({ down, along }) => down || along)
const nameOf = ({ row, column }: Square): string => `${row},${column}`

/** Gives a way to find which of some texts can be read in a grid, in any direction, other than inside one word of its key. */
function strayFinder(sought: readonly string[]) {
  const texts = new Set(sought)
  const beginnings = new Set(
    sought.flatMap((text) => text.split('').map((_, last) => text.slice(0, last + 1))),
  )
  return ({ grid, words }: WordSearch): string[] => {
    const keyed = words.map(({ squares }) => new Set(squares.map(nameOf)))
    const found: string[] = []
    for (const [top, cells] of grid.entries())
      for (const left of cells.keys())
        for (const { down, along } of DIRECTIONS)
          for (let row = top, column = left, text = ''; grid[row]?.[column]; row += down, column += along) {
            text += grid[row]?.[column]
            if (!beginnings.has(text)) break
            if (!texts.has(text)) continue
            const ends = [nameOf({ row: top, column: left }), nameOf({ row, column })]
            if (!keyed.some((squares) => ends.every((end) => squares.has(end)))) found.push(text)
          }
    return found
  }
}

const stepsOf = (squares: Square[]): string[] =>
  squares.flatMap(({ row, column }, index) => {
    const next = squares[index + 1]
    return next ? `${next.row - row},${next.column - column}` : []
  })

it('hides each word where the key says and nowhere else, among its own letters, and spells nothing blocked', async () => {
  const property = fc.asyncProperty(anySource, fc.constantFrom(...SEARCH_LEVELS), async (source, level) => {
    const cellsOf = cellWriter(source.language)
    const written = (text: string): string => cellsOf(text).join('')
    const blocked = await loadBlockedWords([source.language])
    const puzzle = makeWordSearch(source, { blocked: blocklistOf(blocked, source.language), level })
    expect(sortedWords([...puzzle.words, ...puzzle.leftOut])).toEqual(sortedWords(source.entries))
    for (const { phrase, squares } of puzzle.words) {
      expect(squares.map(({ row, column }) => puzzle.grid[row]?.[column])).toEqual(cellsOf(phrase.asked))
      expect(stepsOf(squares).join(' ')).toMatch(/^(?:(-?[01],-?[01])(?: \1)*)?$/)
    }
    if (puzzle.words.length === 0) return
    const sought = [...puzzle.words.map(({ phrase }) => phrase.asked), ...blocked].map(written)
    expect(strayFinder(sought)(puzzle)).toEqual([])
    const alphabet = cellsOf(sortedWords(source.entries).join('') + languageOf(source.language)?.letters)
    expect(puzzle.grid.flat().filter((cell) => !alphabet.includes(cell))).toEqual([])
  })
  await fc.assert(property, { numRuns: 30 })
})

it('keeps out blocked words that the same letters would otherwise spell', () => {
  const blocked = ['tea', 'net', 'so']
  const strays = strayFinder(['TEA', 'NET', 'SO'])
  const spelled = (seed: number, words: string[]): string[] => {
    const source = sourceOf(['stone', 'notes', 'eaten', 'toast', 'seats'], 'en', seed)
    return strays(makeWordSearch(source, { blocked: blocklistOf(words, 'en'), level: 'hard' }))
  }
  const seeds = Array.from({ length: 20 }, (_, seed) => seed)
  expect(seeds.flatMap((seed) => spelled(seed, [])).length).toBeGreaterThan(5)
  expect(seeds.flatMap((seed) => spelled(seed, blocked))).toEqual([])
})

it('ships the blocklist of every bundled language as the generators have it', async () => {
  for (const language of new Set(bundledLists.map((list) => list.language))) {
    const shipped = new Set(await loadBlockedWords([`${language}-XX`]))
    const terms = [...blockedTerms(language)].map((term) => term.replaceAll(' ', ''))
    expect(terms.length).toBeGreaterThan(10)
    expect(terms.filter((term) => !shipped.has(term))).toEqual([])
  }
})

/** A public list of rude words that the generator is not given. */
function rudeWordsOf(name: string): string[] {
  const { array } = createRequire(import.meta.url)(name) as { array: string[] }
  return array.map((word) => word.toUpperCase()).filter(({ length }) => length > 2)
}

/** Those lists have these too, which are mild at most: a chess piece, a tick, "lousy", initials, "silly" in back slang, and "pet". */
const HARMLESS = ['PAWN', 'COCHE', 'NASE', 'NAZE', 'GDM', 'TEBE', 'PET']

it.each([
  ['en', 'pencil scissors paper ruler class lesson pupil desk book eraser teacher library', 'badwords-list'],
  [
    'fr',
    'chat chien chèvre cochon poule lapin vache cheval mouton canard oiseau souris',
    'french-badwords-list',
  ],
])(
  'spells nothing of another blocklist in a thousand grids in %s',
  { timeout: 120_000 },
  async (language, words, list) => {
    const blocked = blocklistOf(await loadBlockedWords([language]), language)
    const rude = new Set(rudeWordsOf(list).filter((word) => !HARMLESS.includes(word)))
    const puzzles = Array.from({ length: 1000 }, (_, seed) =>
      makeWordSearch(sourceOf(words.split(' '), language, seed), { blocked, level: SEARCH_LEVELS[seed % 3] }),
    )
    expect(rude.size).toBeGreaterThan(400)
    expect(puzzles.flatMap(strayFinder([...rude]))).toEqual([])
    expect(puzzles.filter(({ grid, leftOut }) => grid.flat().includes('') || leftOut.length > 0)).toEqual([])
  },
)

it('gives the key every place where a word can be read', () => {
  const source = sourceOf(['rain', 'rainbow', 'star', 'rats', 'level'])
  const { grid, words } = makeWordSearch(source, { blocked: NONE, level: 'hard' })
  const read = (squares: Square[]): string => squares.map(({ row, column }) => grid[row]?.[column]).join('')
  expect(words.map(({ otherPlaces }) => otherPlaces.map(read))).toEqual([
    ['RAIN'],
    [],
    ['STAR'],
    ['RATS'],
    [],
  ])
})

it('runs only along and down when it is easy', () => {
  const { words } = makeWordSearch(sourceOf('one two three four five six seven eight'.split(' ')), {
    blocked: NONE,
    level: 'easy',
  })
  expect(new Set(words.flatMap(({ squares }) => stepsOf(squares)))).toEqual(new Set(['0,1', '1,0']))
})

it('gives the same puzzle for a seed, and another for the next', () => {
  const make = (seed: number) =>
    makeWordSearch(sourceOf(['cat', 'catalogue', 'level'], 'en', seed), { blocked: NONE })
  expect(make(1)).toEqual(make(1))
  expect(make(1).grid).not.toEqual(make(2).grid)
  expect(make(1).leftOut).toEqual([])
})

it('names the words that it cannot take', () => {
  const source = sourceOf(['abc', 'def', 'ghi', 'jkl', 'A-B-C', 'long'])
  expect(makeWordSearch(source, { blocked: NONE, level: 'easy', mostSize: 3 }).leftOut).toEqual([
    { word: 'A-B-C', reason: 'repeated' },
    { word: 'long', reason: 'too-long' },
    { word: 'jkl', reason: 'no-room' },
  ])
})

it.each([
  ['en', 'ice-cream van', 'I C E C R E A M V A N', 'ltr'],
  ['fr', 'e\u0301te\u0301', 'É T É', 'ltr'],
  ['fr', 'le chat', 'C H A T', 'ltr'],
  ['fr', 'l’eau', 'E A U', 'ltr'],
  ['en', 'to speak', 'S P E A K', 'ltr'],
  ['fr', 'le bœuf', 'B O E U F', 'ltr'],
  ['da', 'æg', 'Æ G', 'ltr'],
  ['de', 'Fuß', 'F U ß', 'ltr'],
  ['tr', 'ilık', 'İ L I K', 'ltr'],
  ['he', 'שלום', 'ש ל ו מ', 'rtl'],
  ['ar', 'قِرْد', 'قِ رْ د', 'rtl'],
  ['hi', 'किताब', 'कि ता ब', 'ltr'],
  ['ko', '개', '개', 'ltr'],
])('writes %s %s as %s', (language, word, cells, direction) => {
  const puzzle = makeWordSearch(sourceOf([word], language), { blocked: NONE })
  expect(puzzle.words[0]?.squares.map(({ row, column }) => puzzle.grid[row]?.[column]).join(' ')).toBe(cells)
  expect(puzzle.direction).toBe(direction)
  expect(puzzle.grid.flat()).not.toContain('')
})
