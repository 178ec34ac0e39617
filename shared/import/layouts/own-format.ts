import type { Block } from '../document'
import { splitOutsideQuotes } from '../quotes'
import type { ReadChoices } from '../word-list'
import type { Layout } from './layout'
import { SPACED_BAR } from './separators'

const STATED = /^\s*#\s*format:\s*hangman\s*$/i
const CUT = /(?:^|\s)\|(?:\s|$)|\t/
const QUOTED = String.raw`"[^"]*"(?:"[^"]*")*`

/** A word in quotation marks with its note and its other forms, which may all hold a bar if they are quoted too. */
const QUOTED_CELL = new RegExp(
  String.raw`^${QUOTED}(?: \((?:${QUOTED}|[^|"\t]*)\))?(?: / ${QUOTED})*(?= \|(?: |$)|\t|$)`,
)
const LONGEST_CELL = 4000

/** Our own format, which has no rivals. */
export const OWN_FORMAT: Layout = {
  name: 'pairs',
  variant: 'own',
  rarity: 0,
  style: { cut: SPACED_BAR, otherCuts: [], width: 2, isOwn: true },
}

/** Whether the settings at the top say that it is our own format, and the player has not said otherwise. */
export function isOwnFormat(blocks: readonly Block[], choices: ReadChoices): boolean {
  if (choices.layout || choices.ownSeparator || (choices.separator ?? 'pipe') !== 'pipe') return false
  const last = blocks.find(
    ({ part, cells: [text = ''] }) =>
      part.kind !== 'lines' || !text.trim().startsWith('#') || STATED.test(text),
  )
  return last?.part.kind === 'lines' && STATED.test(last.cells[0] ?? '')
}

/** The word's cell and any clue of a trimmed line in our own format. */
export function ownCells(line: string): string[] {
  const cell = line.startsWith('"') ? QUOTED_CELL.exec(line.slice(0, LONGEST_CELL))?.[0] : undefined
  if (!cell || cell.length === LONGEST_CELL) return splitOutsideQuotes(line, CUT, 2)
  return cell === line ? [cell] : [cell, line.slice(cell.length).replace(CUT, '').trim()]
}
