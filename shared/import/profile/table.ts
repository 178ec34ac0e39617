import type { ColumnUse } from '../word-list'

/** Columns further right than this are never looked at. */
export const MOST_COLUMNS = 100

/** One list of a table, which may hold several side by side: its columns by use. */
export interface Lane {
  word: number
  clue?: number | undefined
  notes: number[]
  section?: number | undefined
  /** The heading above it, where lists stand side by side. */
  name?: string | undefined
}

/** Rows with the same columns, and what those hold. */
export interface Table {
  /** The script that most of its words start in. */
  script?: string | undefined
  key: string
  names: string[]
  uses: ColumnUse[]
  lanes: Lane[]
  /** What its words open with, besides the usual bullets and numbers. */
  marker?: RegExp | undefined
  /** Whether a bullet or number before a word is no part of it. On a card it may be. */
  mayBeNumbered: boolean
  /** The language of the words, where their column's name or the format tells. */
  language?: string | undefined
  isDoubtful: boolean
  /** Whether only their places suggest that one short text is the clue of another. */
  isBare: boolean
  /** The words of each column, where only their looks suggest that all the columns are one list. */
  grid?: string[][] | undefined
  /** Whether its words are short and have meanings, so that a comma in one parts synonyms. */
  isVocabulary: boolean
  /** Whether the player has taken the words from another column than the file meant. */
  isSwapped: boolean
}

/** The lists that columns with these uses make. Each other column goes with the words before it. */
export function lanesOf(uses: readonly ColumnUse[], headings: readonly string[]): Lane[] {
  const columnsFor = (use: ColumnUse): number[] =>
    uses.flatMap((other, index) => (other === use ? index : []))
  const words = columnsFor('word')
  return words.map((word, lane) => {
    const from = lane === 0 ? 0 : word
    const own = (use: ColumnUse): number[] =>
      columnsFor(use).filter((index) => index >= from && index < (words[lane + 1] ?? Infinity))
    const section = columnsFor('section').findLast((index) => index < word) ?? own('section')[0]
    const heading = headings.slice(lane === 0 ? 0 : (words[lane - 1] ?? 0) + 1, word + 1).findLast(Boolean)
    return {
      word,
      clue: own('clue')[0],
      notes: own('note'),
      section,
      name: words.length > 1 ? heading : undefined,
    }
  })
}
