import { createRandom, randomBelow, shuffled, type Random } from '../../game/random'
import { languageOf } from '../../letters/languages'
import { scriptOf } from '../../letters/scripts'
import { cellWriter, directionOfWords, gridWords } from './puzzle'
import type { GridWord, LeftOut, PuzzleSource, Square } from './puzzle'
import { lineFrom, SearchGrid, STEPS, type Step } from './search-grid'
import { WordTree } from './word-tree'

/** Words run along and down, or diagonally too, or backwards as well. */
export const SEARCH_LEVELS = ['easy', 'medium', 'hard'] as const
export type SearchLevel = (typeof SEARCH_LEVELS)[number]

export interface SearchOptions {
  /** From `loadBlocked`. */
  blocked: readonly string[]
  level?: SearchLevel
  /** The most squares along a side. */
  mostSize?: number
}

export interface WordSearch {
  /** The rows of a square grid. A square is '' only if every letter would spell a blocked word there. */
  grid: string[][]
  direction: 'ltr' | 'rtl'
  /** In the list's order, each with its squares from first letter to last. */
  words: { word: string; squares: Square[] }[]
  leftOut: LeftOut[]
}

const STEP_COUNTS: Readonly<Record<SearchLevel, number>> = { easy: 2, medium: 4, hard: 8 }
const LEAST_SIZE = 8
const MOST_SIZE = 22
/** The share of the squares that the words take in the first grid that is tried. */
const FULLNESS = 0.55
/** With fewer different letters than this, the words' own are not enough to hide them. */
const FEW_LETTERS = 12

interface Hiding {
  steps: readonly Step[]
  /** The blocked words and the puzzle's own, which must not turn up a second time. */
  unwanted: WordTree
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
  for (const step of shuffled(steps, random))
    for (const start of starts) {
      if (!fits(grid, cells, start, step)) continue
      const line = lineFrom(start, step, cells.length)
      if (grid.tryWord(line, cells, unwanted)) return line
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

/** The words' letters, as often as they have them, and if those are few, the rest of their alphabet. */
function fillersFor(words: readonly GridWord[], language: string): string[] {
  const own = words.flatMap(({ cells }) => cells).filter((cell) => /\p{L}/u.test(cell))
  const wholeWords = words.flatMap(({ cells }) => (cells.length === 1 ? cells : []))
  if (new Set(own).size - wholeWords.length >= FEW_LETTERS) return own
  const { common, letters = '' } = languageOf(language) ?? {}
  const scripts = new Set(own.map(scriptOf))
  return [...own, ...cellWriter(language)(common ?? letters).filter((cell) => scripts.has(scriptOf(cell)))]
}

/** Gives every empty square a letter that spells none of the unwanted words, where there is such a letter. */
function fill(grid: SearchGrid, fillers: readonly string[], unwanted: WordTree, random: Random): void {
  const distinct = [...new Set(fillers)]
  for (const square of squaresOf(grid)) {
    if (grid.at(square.row, square.column)) continue
    const tryLetter = (cell = ''): boolean => grid.tryLetter(square, cell, unwanted)
    if (!tryLetter(fillers[randomBelow(fillers.length, random)])) shuffled(distinct, random).some(tryLetter)
  }
}

/** A word search. Each word is in it once, unless it is part of a longer one or the letters are too few. */
export function makeWordSearch(source: PuzzleSource, options: SearchOptions): WordSearch {
  const { level = 'medium', mostSize = MOST_SIZE } = options
  const { words, leftOut } = gridWords(source, ({ cells }) =>
    cells.length > mostSize ? 'too-long' : cells.length === 0 ? 'too-short' : undefined,
  )
  const random = createRandom(source.seed)
  const blocked = options.blocked.map(cellWriter(source.language))
  const unwanted = new WordTree([...blocked, ...words.map(({ cells }) => cells)])
  const { grid, lines } = hideAll(words, mostSize, {
    steps: STEPS.slice(0, STEP_COUNTS[level]),
    unwanted,
    random,
  })
  const fillers = fillersFor(words, source.language)
  fill(grid, fillers, unwanted, random)
  fill(grid, fillers, new WordTree(blocked), random)
  const hidden: WordSearch['words'] = []
  for (const word of words) {
    const squares = lines.get(word)
    if (squares) hidden.push({ word: word.entry.word, squares })
    else leftOut.push({ word: word.entry.word, reason: 'no-room' })
  }
  return { grid: grid.rows, direction: directionOfWords(source.entries), words: hidden, leftOut }
}
