import { shortened } from '../entry'
import type { LineProfile } from '../profile/lines'
import type { Row } from '../row'
import { unquoted } from '../quotes'
import type { Line, LineWord, Verdict } from '../verdict'
import { textOf } from './corrections'
import { wholeRow, wordsOfRow, type RowWord } from './row-words'

/** The words of a row that the player has ticked. If its word column is empty, the whole row is the word. */
export function tickedWords(row: Row, lines: LineProfile): RowWord[] {
  const words = wordsOfRow(row, lines).filter(({ entry }) => entry.word)
  return words.length > 0 ? words : [wholeRow(row, lines)]
}

/** The words that a tick would bring in. */
export const unplayedWords = (row: Row, lines: LineProfile): LineWord[] =>
  tickedWords(row, lines).map(({ entry }) => ({ ...entry, of: entry.word, isPlayed: false }))

/** A row and what became of it, as the preview shows it. */
export const shownLine = (row: Row, verdict: Verdict, words: LineWord[]): Line => ({
  ...verdict,
  line: row.block.line,
  text: textOf(row),
  cells: row.cells.map((cell) => shortened(row.isLine ? unquoted(cell) : cell)),
  table: row.table?.key ?? '',
  words,
})
