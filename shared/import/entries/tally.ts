import { shortened } from '../entry'
import type { Row } from '../row'
import type { Table } from '../profile/table'
import { SKIP_REASONS, type Reason, type Verdict } from '../verdict'
import type { SkippedLine } from '../word-list'
import { textOf } from './corrections'

/** Nobody would miss a line that is left out for one of these reasons. */
const MEANT: readonly Reason[] = ['setting', 'remark', 'other-section']

/** Keeps count of where a document's words were, and of what was left out. */
export class Tally {
  readonly skipped: SkippedLine[] = []
  /** The tables that have a word in them, played or not, and the sheets that those are on. */
  readonly tables = new Map<string, Table>()
  readonly sheets = new Map<number, { name: string; table: string }>()
  setAside = 0
  /** How many lines went into clues and the names of sections. */
  absorbed = 0
  hasUnsureLines = false

  /** Notes the table and the sheet of a row that holds words. */
  noteTable({ table, block: { part } }: Row): void {
    if (!table) return
    if (!this.tables.has(table.key)) this.tables.set(table.key, table)
    if (part.sheet !== undefined && !this.sheets.has(part.sheet))
      this.sheets.set(part.sheet, { name: part.name ?? '', table: table.key })
  }

  /** Notes a row, or one of its several words, if the reason is that it cannot be played. */
  noteSkip(row: Row, reason: Reason, word?: string): void {
    const known = SKIP_REASONS.find((other) => other === reason)
    if (known)
      this.skipped.push({ line: row.block.line, text: shortened(word ?? textOf(row)), reason: known })
  }

  /** Notes the verdict that a row ends with. */
  noteVerdict(row: Row, { role, reason, sure }: Verdict): void {
    this.hasUnsureLines ||= !sure
    if (role === 'clue' || role === 'section') this.absorbed++
    if (role === 'word' || role === 'clue' || role === 'section') return
    if (!MEANT.includes(reason)) this.setAside++
    const isNoted = this.skipped.at(-1)?.line === row.block.line
    if (!isNoted) this.noteSkip(row, reason)
  }
}
