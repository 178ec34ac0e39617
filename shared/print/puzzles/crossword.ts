import { createRandom } from '../../game/random'
import type { CrosswordBoard, Room } from './crossword-board'
import { layCrossword } from './crossword-layout'
import { cellWriter, clueOf, directionOfWords, gridWords } from './puzzle'
import type { LeftOut, Phrase, PuzzleSource, Square } from './puzzle'

/** A word of a crossword, at its first square. */
export interface CrosswordWord extends Square {
  number: number
  word: string
  phrase: Phrase
  clue: string
  picture?: string | undefined
  /** The squares that each part of a phrase takes, as in "(3, 5)". */
  lengths: number[]
}

export interface Crossword {
  /** Rows of equal length, with `null` where there is no square. Empty if no word could be used. */
  grid: ({ letter: string; number?: number } | null)[][]
  direction: 'ltr' | 'rtl'
  /** In the order of their numbers. */
  across: CrosswordWord[]
  down: CrosswordWord[]
  leftOut: LeftOut[]
}

/** What a page holds with squares that a child can write in. */
const PAGE: Room = { rows: 26, columns: 24 }

function gridOf(board: CrosswordBoard): Crossword['grid'] {
  const { top, bottom, left, right } = board.bounds
  const starts = new Set([...board.laid.values()].map(({ row, column }) => `${row} ${column}`))
  let numbered = 0
  return Array.from({ length: Math.max(0, bottom - top + 1) }, (_, row) =>
    Array.from({ length: right - left + 1 }, (_, column) => {
      const letter = board.at(top + row, left + column)
      if (!letter) return null
      return starts.has(`${top + row} ${left + column}`) ? { letter, number: ++numbered } : { letter }
    }),
  )
}

function wordsOf(board: CrosswordBoard, grid: Crossword['grid'], language: string, isDown: boolean) {
  const cellsOf = cellWriter(language)
  const words = [...board.laid].flatMap(([{ entry, phrase }, spot]): CrosswordWord[] => {
    if (spot.isDown !== isDown) return []
    const row = spot.row - board.bounds.top
    const column = spot.column - board.bounds.left
    const parts = phrase.asked.split(/[\s\p{Pd}]/u).map((part) => cellsOf(part).length)
    const number = grid[row]?.[column]?.number ?? 0
    const clue = clueOf(entry, language) ?? ''
    return [
      {
        row,
        column,
        number,
        word: entry.word,
        phrase,
        clue,
        picture: entry.picture,
        lengths: parts.filter(Boolean),
      },
    ]
  })
  return words.sort((a, b) => a.number - b.number)
}

/** A crossword of the words that have clues. It is in one piece, except in scripts that write whole syllables. */
export function makeCrossword(source: PuzzleSource, room: Room = PAGE): Crossword {
  const { words, leftOut } = gridWords(source, ({ entry, cells }) => {
    if (!clueOf(entry, source.language) && !entry.picture) return 'no-clue'
    if (cells.length < 2) return 'too-short'
    return cells.length > Math.max(room.rows, room.columns) ? 'too-long' : undefined
  })
  const board = layCrossword(words, room, createRandom(source.seed))
  for (const word of words)
    if (!board.laid.has(word)) leftOut.push({ word: word.entry.word, reason: 'no-room' })
  const grid = gridOf(board)
  return {
    grid,
    direction: directionOfWords(source.entries),
    across: wordsOf(board, grid, source.language, false),
    down: wordsOf(board, grid, source.language, true),
    leftOut,
  }
}
