import { runsOf, textLineOf, type Span, type TextLine } from './page'
import { spanOf } from './text-order'

/** What the other lines of a page show: where their cells begin, and whether a line next to this one has any. */
interface Around {
  stops: number[]
  isAmongColumns: boolean
}

/** Gaps, in ems: the least that can be a tab, the widest space, one that parts cells, and the most that justifying makes. */
const LEAST = 0.1
const NARROW = 0.37
const WIDE = 0.9
const STRETCHED = 2.5
const LONGEST_TERM = 30
/** How far after its bullet or number a text may begin, in ems. */
const HANGING = 4

const BULLET = /^[•◦▪▫■□●○◆◇❖‣⁃·∙➢➤►▶✓✔☐❑\uF020-\uF0FF]\s*/
const MARKER = /^(?:\(?\d{1,4}[.)]|\.\d{1,4}|\(?[a-z]\)|[-–*o])$/
const SIGN = /^[-–—=:→]$/

/** Text is made bold or given a shadow by drawing it up to four times, and not always in the same pieces. */
const OVERPRINTS_REACH = 8

function isOverprintOf(piece: Span, other: Span): boolean {
  const slack = LEAST * piece.size
  const text = piece.text.trim()
  const whole = other.text.trim()
  const isAtStart = whole.startsWith(text) && Math.abs(piece.left - other.left) < slack
  const isAtEnd = whole.endsWith(text) && Math.abs(piece.right - other.right) < slack
  return piece.right > piece.left && (isAtStart || isAtEnd) && (whole !== text || other.order < piece.order)
}

const isOverprint = (piece: Span, at: number, row: Span[]): boolean =>
  row
    .slice(Math.max(0, at - OVERPRINTS_REACH), at + OVERPRINTS_REACH)
    .some((other) => isOverprintOf(piece, other))

function baselinesOf(pieces: Span[]): Span[][] {
  const downward = pieces.toSorted((a, b) => a.y - b.y)
  const isBelow = (piece: Span, _: Span, [top = piece]: Span[]) =>
    piece.y - top.y > 0.45 * Math.min(Math.max(piece.size, top.size), 1.6 * Math.min(piece.size, top.size))
  return runsOf(downward, isBelow).map((row) =>
    row.sort((a, b) => a.left - b.left).filter((piece, at, sorted) => !isOverprint(piece, at, sorted)),
  )
}

const gapBefore = (piece: Span, last: Span): number =>
  (piece.left - last.right) / Math.min(piece.size, last.size)
const gapsIn = (row: Span[]): number[] => row.slice(1).map((piece, at) => gapBefore(piece, row[at] ?? piece))

/** Where texts begin after a wide gap. */
const stopsOf = (rows: Span[][]): number[] =>
  rows.flatMap((row) => {
    const gaps = gapsIn(row)
    return row.slice(1).flatMap((piece, at) => ((gaps[at] ?? 0) > WIDE ? [piece.left] : []))
  })

/** Whether a gap too narrow to part cells by itself is shown to be a tab by the lines around it. */
function isShortTab(piece: Span, last: Span, row: Span[], { stops, isAmongColumns }: Around): boolean {
  const gap = gapBefore(piece, last)
  if (gap <= LEAST || piece.text.startsWith('(') || /\d[.)]$/.test(last.text.trim())) return false
  const aligned = stops.filter((stop) => Math.abs(stop - piece.left) < 0.5).length
  const isPair = row.length <= 3 && gapsIn(row).every((other) => other <= WIDE)
  if (gap <= NARROW) return isPair && (aligned >= 2 || (isAmongColumns && piece.followsTab === true))
  return (
    aligned >= 3 || (last.text.length < LONGEST_TERM && row.length <= 6 && (aligned > 0 || isAmongColumns))
  )
}

function cellsOf(row: Span[], around: Around): Span[][] {
  const gaps = gapsIn(row).filter((gap) => gap > NARROW)
  return runsOf(row, (piece, last) => {
    const gap = gapBefore(piece, last)
    if (piece.tags.cell !== last.tags.cell || gap > STRETCHED) return true
    const alike = gaps.filter((other) => Math.abs(other - gap) < 0.05).length
    const isJustified = alike >= 3 && alike > gaps.length / 2
    if (isJustified) return around.stops.filter((stop) => Math.abs(stop - piece.left) < 0.5).length >= 3
    return gap > WIDE || isShortTab(piece, last, row, around)
  })
}

/** A number or a bullet belongs to the text after it, and a lone dash to the texts on both sides. */
function withMarkersJoined(cells: Span[][]): Span[][] {
  const textOf = (cell: Span[]) => cell.map((piece) => piece.text.trim()).join('')
  const isMarker = (cell: Span[]) => MARKER.test(textOf(cell)) || textOf(cell).replace(BULLET, '') === ''
  const runs = runsOf(cells, (cell, last) => {
    const piece = cell[0]
    const before = last.at(-1)
    if (!piece || !before || piece.tags.cell !== before.tags.cell) return true
    if (cells.length === 3 && SIGN.test(textOf(cells[1] ?? []))) return false
    const isMarked = textOf(cell).startsWith('.') ? isMarker(cell) : isMarker(last)
    return !isMarked || gapBefore(piece, before) > HANGING
  })
  return runs.map((run) => run.flat())
}

function withoutBullet(span: Span): Span {
  const text = span.text.replace(BULLET, '')
  if (text === span.text || text === '') return span
  const termLength = Math.max(0, (span.termLength ?? 0) - span.text.length + text.length)
  return { ...span, text, termLength, isItem: true }
}

/** The lines of a page from top to bottom, each parted at its wide gaps. */
export function linesOf(pieces: Span[]): TextLine[] {
  const rows = baselinesOf(pieces)
  const stops = stopsOf(rows)
  const hasColumns = (row?: Span[]) => row !== undefined && gapsIn(row).some((gap) => gap > WIDE)
  return rows.map((row, at) => {
    const cells = cellsOf(row, {
      stops,
      isAmongColumns: hasColumns(rows[at - 1]) || hasColumns(rows[at + 1]),
    })
    return textLineOf(withMarkersJoined(cells).map(spanOf).map(withoutBullet))
  })
}
