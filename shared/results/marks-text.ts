import type { Messages } from '../locales/messages'
import { timeOf } from './csv'
import type { Mark, Markbook, TestColumn } from './marks'
import { makeCsv } from './spreadsheet'

/** What a test was of, as in "Animals, Week 2". */
export const testName = ({ task, titles, sections, direction, askedBy }: TestColumn, t: Messages): string =>
  task ??
  t.listed([
    titles.join(' + '),
    ...sections.map((name) => name || t.report.noSection),
    ...(direction === 'usual' ? [] : [t.direction.names[direction]]),
    ...(askedBy === 'sound' ? [] : [t.asking.ways[askedBy]]),
  ])

/** What a teacher must know to read a mark fairly. */
export const notesOn = ({ answered, size, shown, isOverruled }: Mark, { marks }: Messages): string[] => [
  ...(answered < size ? [marks.unfinished({ answered })] : []),
  ...(shown > 0 ? [marks.shown] : []),
  ...(isOverruled ? [marks.overruled] : []),
]

/** A markbook as CSV, with a row for each sitting. A mark is two numbers, since a spreadsheet takes 4/10 for a date. */
export function makeMarksCsv({ tests, rows }: Markbook, t: Messages, region: string): string {
  const { test, right, outOf, notes, notTaken } = t.marks
  const data = tests.flatMap((column, index) =>
    rows.flatMap(({ player, cells }) => {
      const who = [player.name || t.players.nameless, player.className, testName(column, t)]
      const marks = cells[index] ?? []
      if (marks.length === 0) return [[...who, '', '', '', notTaken]]
      return marks.map((mark) => [...who, timeOf(mark.at), mark.right, mark.size, t.listed(notesOn(mark, t))])
    }),
  )
  const headings = [t.report.player, t.report.className, test, t.statistics.columns.date, right, outOf, notes]
  return makeCsv([headings, ...data], region)
}
