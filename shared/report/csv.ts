import type { Messages } from '../messages/messages'
import { makeCsv } from '../progress/csv'
import { standingAt, type Report } from './report'
import { BEST_FIRST } from './standing'

/** A report as CSV: a row for each player, with their totals and then a column for each word. */
export function makeReportCsv(report: Report, t: Messages, region: string): string {
  const { standings, player, className } = t.report
  const totals = BEST_FIRST.map((standing) => standings[standing])
  const rows = report.rows.map((row, index) => [
    row.player.name || t.players.nameless,
    row.player.className,
    ...BEST_FIRST.map((standing) => row[standing]),
    ...report.columns.map((_, column) => standings[standingAt(report, index, column)]),
  ])
  return makeCsv([[player, className, ...totals, ...report.columns.map(({ word }) => word)], ...rows], region)
}
