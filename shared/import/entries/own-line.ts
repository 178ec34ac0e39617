import { splitOutsideQuotes } from '../quotes'

const CUT = /(?:^|\s)\|(?:\s|$)|\t/
const QUOTED = String.raw`"[^"]*"(?:"[^"]*")*`

/** A word in quotation marks with its note and its other forms, which may all hold a bar if they are quoted too. */
const QUOTED_CELL = new RegExp(
  String.raw`^${QUOTED}(?: \((?:${QUOTED}|[^|"\t]*)\))?(?: / ${QUOTED})*(?= \|(?: |$)|\t|$)`,
)
const LONGEST_CELL = 4000

/** The word's cell and any clue of a trimmed line in our own format. */
export function ownCells(line: string): string[] {
  const cell = line.startsWith('"') ? QUOTED_CELL.exec(line.slice(0, LONGEST_CELL))?.[0] : undefined
  if (!cell || cell.length === LONGEST_CELL) return splitOutsideQuotes(line, CUT, 2)
  return cell === line ? [cell] : [cell, line.slice(cell.length).replace(CUT, '').trim()]
}
