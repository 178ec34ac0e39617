import { columnOf, withLine, type Column } from './band'
import { isMirrored } from './newspaper-columns'
import { runsOf, shareOf, type Span, type TextLine } from './page'
import { unwrapped } from './text-order'

/** A row of a table, or a line with what wraps from it. */
export interface Row {
  lines: TextLine[]
  cells: string[]
  isInTable: boolean
}

/** More lines than this are not one row, however they are drawn or tagged. */
const TALLEST_ROW = 12
/** The furthest that a line lies under the one that it wraps from, in ems. */
export const LEADING = 1.65

const ordersOf = (lines: TextLine[]): number[] =>
  lines.flatMap(({ spans }) => spans.map(({ order }) => order))
const rowTagOf = (line: TextLine): number | undefined => line.spans[0]?.tags.row

/** A table is drawn cell by cell, so lines whose drawing is interleaved are one row. */
function interleavedOf(lines: TextLine[]): TextLine[][] {
  const groups = runsOf(lines, (line, last) => {
    if (rowTagOf(line) !== undefined) return rowTagOf(line) !== rowTagOf(last)
    const at = lines.indexOf(line)
    return Math.max(...ordersOf(lines.slice(0, at))) < Math.min(...ordersOf(lines.slice(at)))
  })
  const isRow = (group: TextLine[]) =>
    group.length <= TALLEST_ROW && (group.length <= 3 || !isFull(group)) && group.length < lines.length
  return groups.flatMap((group) => (isRow(group) ? [group] : group.map((line) => [line])))
}

/** Whether every line has every column, as lists side by side have and wrapped cells seldom do. */
const isFull = (lines: TextLine[]): boolean =>
  lines.every(({ spans }) => spans.length > 1 && spans.length === lines[0]?.spans.length)

/** Whether some lines only go on with a later cell of the row above. */
function wraps(group: TextLine[], above: TextLine[], place: (span: Span) => number): boolean {
  const line = group[0]
  const last = above.at(-1)
  const [span] = line?.spans ?? []
  if (!line || !last || !span || group.length > 1 || line.spans.length > 1) return false
  if (rowTagOf(line) !== rowTagOf(last) || place(span) === 0) return false
  const isOver = (each: Span) => place(each) === place(span) && span.y - each.y < LEADING * span.size
  return above.some(({ spans }) => spans.some(isOver))
}

function cellsOf(lines: TextLine[], width: number, place: (span: Span) => number): string[] {
  const cells = Array.from({ length: width }, () => '')
  for (const { spans } of lines) {
    // A short word's tab can stop before the column does. A line with a span for each column still fills them.
    const inOrder = spans.toSorted((a, b) => place(a) - place(b))
    inOrder.forEach((span, index) => {
      const column = spans.length === width ? index : place(span)
      cells[column] = unwrapped(cells[column] ?? '', span.text)
    })
  }
  return cells
}

/** Columns that no line fills both of are one, as where a header is centred over short cells. */
function distinctOf(columns: Column[], lines: TextLine[]): Column[] {
  const filled = lines.map(({ spans }) => new Set(spans.map((span) => columns[columnOf(span, columns)])))
  const isDistinct = (column: Column, _: Column, run: Column[]) =>
    filled.some((own) => own.has(column) && run.some((other) => own.has(other)))
  const distinct = runsOf(columns, isDistinct).flatMap((run) => run.slice(0, 1))
  return distinct.length > 1 && shareOf(lines, (line) => line.spans.length > 1) > 0.5 ? distinct : columns
}

/** Whether many lines have a wide gap within a column, as uneven tabs leave. Those are no table's rows. */
export const isRagged = (lines: TextLine[], columns: Column[]): boolean =>
  shareOf(lines, ({ spans }) => new Set(spans.map((span) => columnOf(span, columns))).size < spans.length) >
  0.25

/** The columns of a table whose merged cells cover its gutters, if its fullest rows agree on them. */
export function columnsUnderMerges(lines: TextLine[]): Column[] | undefined {
  const most = Math.max(...lines.map(({ spans }) => spans.length))
  const full = lines.filter(({ spans }) => spans.length === most)
  // A cell that is wider than those of the fullest rows may begin in the gutter before them.
  const columns = full
    .reduce(withLine, [])
    .map((column, at, all) => ({ ...column, left: all[at - 1]?.right ?? -Infinity }))
  const isTable = most > 2 && full.length > 1 && columns.length === most && !isRagged(lines, columns)
  // A number that a wide gap parts from its word is no column.
  const hasLooseNumbers = full.every(({ spans }) => spans.slice(1).some(({ text }) => /^\d+[.)]$/.test(text)))
  return isTable && !hasLooseNumbers ? columns : undefined
}

/** The rows of a band that is a table, each with its wrapped cells made whole. */
export function rowsOf(lines: TextLine[], strips: Column[]): Row[] {
  const columns = distinctOf(strips, lines)
  const isBackward = isMirrored(lines)
  const place = (span: Span) =>
    isBackward ? columns.length - 1 - columnOf(span, columns) : columnOf(span, columns)
  return runsOf(interleavedOf(lines), (group, above) => !wraps(group, above, place))
    .map((groups) => groups.flat())
    .map((own) => ({ lines: own, cells: cellsOf(own, columns.length, place), isInTable: true }))
}
