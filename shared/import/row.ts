import type { Block } from './document'
import type { Cut } from './layouts/separators'
import type { ColumnUse } from './word-list'

/** Columns further right than this are never looked at. */
export const MOST_COLUMNS = 100

/** How typed lines are taken apart. */
export interface LineStyle {
  /** What they open with, besides the usual bullets and numbers. */
  marker?: RegExp | undefined
  /** Where most of them are cut. */
  cut?: Cut | undefined
  /** Where a line is cut that lacks that. With none of either, lines stay whole. */
  otherCuts: readonly Cut[]
  /** How many cells the cut makes. */
  width: number
  /** Whether the cut parts words that run along the line. `innerCut` then parts each from its clue. */
  isRun?: boolean
  innerCut?: Cut | undefined
  /** Whether this is our own format, where nothing is guessed. */
  isOwn?: boolean
}

/** One list of a table, which may hold several side by side: its columns by use. */
export interface Sublist {
  word: number
  clues: number[]
  notes: number[]
  section?: number | undefined
  /** The heading above it, where lists stand side by side. */
  name?: string | undefined
}

/** Rows with the same columns, and what those hold. */
export interface Table {
  key: string
  names: string[]
  uses: ColumnUse[]
  sublists: Sublist[]
  /** How unusual these uses are for columns with such names and places, as a fault of the score. */
  rarity: number
  /** The unused columns that look as if they held words. */
  spare: number[]
  /** The script that most of its words start in. */
  script?: string | undefined
  /** What its words open with, besides the usual bullets and numbers. */
  marker?: RegExp | undefined
  /** Whether a bullet or number before a word is no part of it. On a card it may be. */
  mayBeNumbered: boolean
  /** The language of the words, where their column's name or the format tells. */
  language?: string | undefined
  /** Whether its words are short and have meanings, so that a comma in one parts synonyms. */
  isVocabulary: boolean
  /** Whether what its words have in brackets is their meaning: `huk (one)`. */
  hasCluesInBrackets: boolean
  /** Whether the player has taken the words from another column than the file meant. */
  isSwapped: boolean
}

/** A block, or one line of a table's cell, as a layout has taken it apart. */
export interface Row {
  block: Block
  style: LineStyle
  /** Its whole text, trimmed, without its bullet or number. */
  text: string
  /** Its cells. Those of a typed line keep any quotation marks. */
  cells: string[]
  /** How many of them hold something. */
  filled: number
  /** Whether it is a line of text rather than a row of a table. */
  isLine: boolean
  /** Whether it has a bullet or a number. */
  isItem: boolean
  /** Whether it is a line of nothing but Latin letters, as most of a huge list's are. */
  isPlain?: boolean
  /** Whether it was cut at another separator than most lines. */
  isOddlyCut?: boolean
  /** Present if its cells are a run of words: the label before them, or ''. */
  runLabel?: string
  /** Whether it names the columns, or stands above the row that does. */
  place?: 'header' | 'caption'
  /** Its part in a record of several lines. A `question` is a clue that comes before its word. */
  inRecord?: 'word' | 'clue' | 'question' | 'between'
  /** Whether it opens with the name of a field that many records have, such as `Meaning:`. */
  isField?: boolean
  table?: Table | undefined
}

/** Whether an empty line comes before a row. */
export const isAfterGap = (row: Row | undefined): boolean => row?.block.marks.afterGap === true

/** A row's steps of indentation. A tab that a document's paragraph opens with is one. */
export const indentOf = (row: Row | undefined): number =>
  row?.block.marks.indent || Number(row?.block.cells[0]?.startsWith('\t') === true)

/** Whether a row has several cells that are columns, and not a run of words. */
export const hasCells = (row: Row): boolean => row.filled > 1 && row.runLabel === undefined

/** The cell with a row's word, its first if it has several, or all of a line that was not cut. */
export const wordCellOf = ({ cells, table, text, filled }: Row): string =>
  (filled > 1 ? cells[table?.sublists[0]?.word ?? 0]?.trim() : text) ?? ''

/** Whether the player has said that nothing parts a line. */
export const isLeftWhole = ({ cut, otherCuts }: LineStyle): boolean => !cut && otherCuts.length === 0
