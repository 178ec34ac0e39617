import { loadMessages, type Messages } from '../locales/messages'
import { INTERFACE_LANGUAGES } from '../players/settings'
import type { Document } from './document'

const FEWEST_COLUMNS = 6
const LONGEST_LINE = 200

/** The first headings of the report, the marks and a player's history, as they are exported. */
const headingsIn = ({ report, marks, statistics: { columns } }: Messages): string[][] => [
  [report.player, report.className, report.totals.known],
  // Reports from older releases have the singular.
  [report.player, report.className, report.standings.known],
  [report.player, report.className, marks.test],
  [columns.date, columns.list, columns.word, columns.result],
]

/** Whether a document is results that the app exported, in any of its languages, and so no word list. */
export async function isOwnReport({ blocks }: Document): Promise<boolean> {
  const [first] = blocks
  const cells = first?.cells.flatMap((cell) => cell.slice(0, LONGEST_LINE).split(/[,;\t]/)) ?? []
  if (cells.length < FEWEST_COLUMNS) return false
  const known = (await Promise.all(INTERFACE_LANGUAGES.map(loadMessages))).flatMap(headingsIn)
  return known.some((headings) => headings.every((heading, at) => heading === cells[at]))
}
