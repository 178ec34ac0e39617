import type { Messages } from '../../locales/messages'
import { joinTries } from '../csv'
import { makeCsv } from '../spreadsheet'
import { isOwnSayAt, standingAt, type Report } from './report'
import { BEST_FIRST } from '../standing'

/** A report as CSV: a row for each player, with their totals and then a column for each word, and one for what was typed of it. */
export function makeReportCsv(report: Report, t: Messages, region: string): string {
  const { standings, player, className } = t.report
  const totals = BEST_FIRST.map((standing) => t.report.totals[standing])
  const spelled = new Set(report.typed.flatMap((tries) => [...tries.keys()]))
  const headings = report.columns.flatMap(({ word }, column) =>
    spelled.has(column) ? [word, t.spelling.typedFor({ word })] : [word],
  )
  const cellsAt = (row: number, column: number): string[] => [
    isOwnSayAt(report, row, column) ? t.report.ownSay : standings[standingAt(report, row, column)],
    ...(spelled.has(column) ? [joinTries(report.typed[row]?.get(column))] : []),
  ]
  const rows = report.rows.map((row, index) => [
    row.player.name || t.players.nameless,
    row.player.className,
    ...BEST_FIRST.map((standing) => row[standing]),
    ...report.columns.flatMap((_, column) => cellsAt(index, column)),
  ])
  return makeCsv([[player, className, ...totals, ...headings], ...rows], region)
}
