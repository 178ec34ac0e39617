import { isFilled, type Row } from '../table/table'
import { withoutMarker } from './markers'

/** A number that goes on from another column. A 1 could be the first sense of a definition. */
const LATER_NUMBER = /^\s*\(?(?!1\D)\d{1,3}[.)]/

/** Only a run that starts a line or follows something else is tried, which keeps the search linear. */
const WRITING_LINE = /(?<!_)_{3,}$/

const withoutWritingLine = (cell: string): string => cell.trimEnd().replace(WRITING_LINE, '')

/** The items in a row: several if tabs set the list in columns. A clue keeps any blank of its own. */
function itemsIn({ line, cells: [first = '', ...rest], role }: Row): Row[] {
  const others = rest.filter((cell) => isFilled(withoutWritingLine(cell)))
  const word = withoutWritingLine(first)
  if (others.length === 0) return [{ line, role, cells: [isFilled(word) ? word : first] }]
  if (!others.every((cell) => LATER_NUMBER.test(cell))) return [{ line, role, cells: [word, ...rest] }]
  const words = [word, ...others.map((cell) => withoutWritingLine(withoutMarker(cell)))]
  return words.map((text) => ({ line, role, cells: [text] }))
}

/** Undoes the layout of a handout's numbered or bulleted lines: columns, and lines left for writing on. */
export function* withoutLayout(rows: Iterable<Row>): Generator<Row> {
  for (const row of rows) {
    if (row.role === 'item') yield* itemsIn(row)
    else yield row
  }
}
