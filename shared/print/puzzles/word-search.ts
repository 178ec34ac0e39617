import { createRandom, shuffled, type Random } from '../../game/random'
import { languageOf } from '../../letters/languages'
import { scriptOf } from '../../letters/scripts'
import type { Blocklist } from './blocklist'
import { cellWriter, directionOfWords, gridWords } from './puzzle'
import type { GridWord, LeftOut, Phrase, PuzzleSource, Square } from './puzzle'
import { lineFrom, SearchGrid, STEPS, type Step } from './search-grid'
import { WordTree } from './word-tree'

/** Words run along and down, or diagonally too, or backwards as well. */
export const SEARCH_LEVELS = ['easy', 'medium', 'hard'] as const
export type SearchLevel = (typeof SEARCH_LEVELS)[number]

export interface SearchOptions {
  blocked: Blocklist
  level?: SearchLevel
  /** The most squares along a side. */
  mostSize?: number
}

export interface HiddenWord {
  word: string
  phrase: Phrase
  /** From its first letter to its last. */
  squares: Square[]
  /** Wherever else it can be read, as `rain` can in `rainbow`, and `rats` backwards in `star`. */
  otherPlaces: Square[][]
}

export interface WordSearch {
  /** The rows of a square grid. A square is '' only if every letter would spell a blocked word there. */
  grid: string[][]
  direction: 'ltr' | 'rtl'
  /** In the list's order. */
  words: HiddenWord[]
  leftOut: LeftOut[]
}

const STEP_COUNTS: Readonly<Record<SearchLevel, number>> = { easy: 2, medium: 4, hard: 8 }
const LEAST_SIZE = 8
const MOST_SIZE = 22
/** The share of the squares that the words take in the first grid that is tried. */
const FULLNESS = 0.55

interface Hiding {
  steps: readonly Step[]
  /** What must not be spelled, the strictest choice first. The puzzle's own words must not turn up a second time. */
  unwanted: readonly (readonly WordTree[])[]
  random: Random
}

const squaresOf = ({ size }: SearchGrid): Square[] =>
  Array.from({ length: size * size }, (_, index) => ({ row: Math.floor(index / size), column: index % size }))

/** Whether a word can lie here. It may cross others, but never shares two squares in a row. */
function fits(grid: SearchGrid, cells: readonly string[], start: Square, [down, along]: Step): boolean {
  let wasShared = cells.length === 1
  return cells.every((cell, index) => {
    const held = grid.at(start.row + down * index, start.column + along * index)
    const isFree = held === '' || (held === cell && !wasShared)
    wasShared = held !== ''
    return isFree
  })
}

function hide(
  grid: SearchGrid,
  { cells }: GridWord,
  { steps, unwanted, random }: Hiding,
): Square[] | undefined {
  const starts = shuffled(squaresOf(grid), random)
  for (const trees of unwanted)
    for (const step of shuffled(steps, random))
      for (const start of starts) {
        if (!fits(grid, cells, start, step)) continue
        const line = lineFrom(start, step, cells.length)
        if (grid.tryWord(line, cells, trees)) return line
      }
  return undefined
}

/** Hides the words, longest first, in the smallest grid that takes them all, or else in the largest. */
function hideAll(words: readonly GridWord[], mostSize: number, hiding: Hiding) {
  const longestFirst = [...words].sort((a, b) => b.cells.length - a.cells.length)
  const letters = words.reduce((sum, { cells }) => sum + cells.length, 0)
  const wanted = Math.max(LEAST_SIZE, longestFirst[0]?.cells.length ?? 0, Math.sqrt(letters / FULLNESS))
  for (let size = Math.min(Math.ceil(wanted), mostSize); ; size++) {
    const grid = new SearchGrid(size)
    const lines = new Map(longestFirst.map((word) => [word, hide(grid, word, hiding)]))
    if (size >= mostSize || [...lines.values()].every(Boolean)) return { grid, lines }
  }
}

/** The words' letters, as often as they have them, and the rest of their alphabet. */
function fillersFor(words: readonly GridWord[], language: string): string[] {
  const own = words.flatMap(({ cells }) => cells).filter((cell) => /\p{L}/u.test(cell))
  const { common, letters = '' } = languageOf(language) ?? {}
  const scripts = new Set(own.map(scriptOf))
  // Korean's common letters are jamo, among which a word's syllables would stand out.
  const alphabet = scripts.has('hangul') ? letters : (common ?? letters)
  return [...own, ...cellWriter(language)(alphabet).filter((cell) => scripts.has(scriptOf(cell)))]
}

/**
 * Gives every empty square a letter that spells nothing unwanted. Where none will do, the fillers around it are chosen
 * again after it. Only when that has failed is it held to a less strict choice.
 */
function fill(grid: SearchGrid, fillers: readonly string[], { unwanted, random }: Hiding): void {
  const waiting = squaresOf(grid).filter(({ row, column }) => !grid.at(row, column))
  const empty = [...waiting]
  const [strictest = [], ...others] = unwanted
  let retries = waiting.length
  for (const square of waiting) {
    const letters = [...new Set(shuffled(fillers, random))]
    const fillUnder = (trees: readonly WordTree[]) =>
      letters.some((cell) => grid.tryLetter(square, cell, trees))
    if (fillUnder(strictest)) continue
    const isFillerNear = ({ row, column }: Square) =>
      Math.abs(row - square.row) <= 1 && Math.abs(column - square.column) <= 1 && grid.at(row, column)
    const around = retries-- > 0 ? empty.filter(isFillerNear) : []
    for (const other of around) grid.write(other, '')
    waiting.push(...shuffled(around, random))
    if (!fillUnder(strictest)) others.some(fillUnder)
  }
}

/** The lines other than its own along which a word can be read. One that reads alike from both ends counts once. */
function otherPlacesOf(grid: SearchGrid, cells: readonly string[], own: Square[]): Square[][] {
  const nameOf = (line: Square[]): string =>
    line
      .map(({ row, column }) => `${row} ${column}`)
      .sort()
      .join()
  const lines = squaresOf(grid)
    .filter(({ row, column }) => grid.at(row, column) === cells[0])
    .flatMap((start) => STEPS.map((step) => lineFrom(start, step, cells.length)))
    .filter((line) => line.every(({ row, column }, index) => grid.at(row, column) === cells[index]))
  const places = new Map(lines.map((line) => [nameOf(line), line]))
  places.delete(nameOf(own))
  return [...places.values()]
}

/** A word search. Each word is in it once, unless it is part of a longer one or the letters are too few. */
export function makeWordSearch(source: PuzzleSource, options: SearchOptions): WordSearch {
  const { blocked, level = 'medium', mostSize = MOST_SIZE } = options
  const { words, leftOut } = gridWords(source, ({ cells }) =>
    cells.length > mostSize ? 'too-long' : cells.length === 0 ? 'too-short' : undefined,
  )
  const own = new WordTree(words.map(({ cells }) => cells))
  const hiding: Hiding = {
    steps: STEPS.slice(0, STEP_COUNTS[level]),
    unwanted: [
      [blocked.pairs, blocked.beginnings, blocked.words, own],
      [blocked.beginnings, blocked.words, own],
      [blocked.words, own],
    ],
    random: createRandom(source.seed),
  }
  const { grid, lines } = hideAll(words, mostSize, hiding)
  fill(grid, fillersFor(words, source.language), {
    ...hiding,
    unwanted: [...hiding.unwanted, [blocked.words]],
  })
  const hidden: HiddenWord[] = []
  for (const word of words) {
    const { entry, phrase, cells } = word
    const squares = lines.get(word)
    if (squares)
      hidden.push({ word: entry.word, phrase, squares, otherPlaces: otherPlacesOf(grid, cells, squares) })
    else leftOut.push({ word: entry.word, reason: 'no-room' })
  }
  return { grid: grid.rows, direction: directionOfWords(source.entries), words: hidden, leftOut }
}
