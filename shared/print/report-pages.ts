import type { Report } from '../results/report/report'
import { evenGroups } from './words'
import type { Markbook } from '../results/marks'

/** A word's column on a page: its index in the report, and its width in millimetres. */
export interface PrintedColumn {
  index: number
  width: number
}

/** The part of a report's grid that one page holds. */
export interface ReportPage {
  rows: number[]
  columns: PrintedColumn[]
}

/** More than anyone would read, and than the preview draws quickly. */
export const MOST_REPORT_PAGES = 24

const MOST_ROWS = 30
/** In millimetres: the room beside the names on the narrower paper, and what a line of a heading takes. */
const ROOM = 124
const LINE = 4.2
const PADDING = 2
/** A heading of more letters wraps, and its lines are then less full. */
const LETTERS_IN_ONE_LINE = 18
const LETTERS_A_WRAPPED_LINE = 13

function columnWidth(letters: number): number {
  const lines = letters <= LETTERS_IN_ONE_LINE ? 1 : Math.ceil(letters / LETTERS_A_WRAPPED_LINE)
  return Math.min(ROOM, lines * LINE + PADDING)
}

function sideBySide(columns: readonly PrintedColumn[]): PrintedColumn[][] {
  const groups: PrintedColumn[][] = []
  let used = Infinity
  for (const column of columns) {
    used += column.width
    if (Math.round(used) <= ROOM) groups.at(-1)?.push(column)
    else {
      groups.push([column])
      used = column.width
    }
  }
  return groups
}

/**
 * Splits a report's grid over pages, given how many letters wide a word is.
 * Where that would take too many, the words that nobody has met are left out.
 */
export function reportPages(report: Report, widthOf: (word: string) => number) {
  const rowGroups = evenGroups([...report.rows.keys()], MOST_ROWS)
  const pagesOf = (columns: PrintedColumn[]): ReportPage[] =>
    rowGroups.flatMap((rows) => sideBySide(columns).map((group) => ({ rows, columns: group })))
  const all = report.columns.map(({ word }, index) => ({ index, width: columnWidth(widthOf(word)) }))
  const whole = pagesOf(all)
  const met = all.filter(({ index }) => report.columns[index]?.notMet !== report.rows.length)
  const isOnlyMet = whole.length > MOST_REPORT_PAGES && met.length < all.length
  return { pages: isOnlyMet ? pagesOf(met) : whole, isOnlyMet }
}

const MOST_TESTS = 4

/** The part of a markbook that one table holds. */
export type MarksPage = Markbook

/** Splits a markbook into tables that are narrow enough for a page. */
export const marksPages = ({ tests, rows }: Markbook): MarksPage[] =>
  evenGroups([...tests.keys()], MOST_TESTS).flatMap((group) =>
    evenGroups(rows, MOST_ROWS).map((some) => ({
      tests: group.flatMap((index) => tests[index] ?? []),
      rows: some.map(({ player, cells }) => ({ player, cells: group.map((index) => cells[index] ?? []) })),
    })),
  )
