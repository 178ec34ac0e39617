import { runsOf, textLineOf, type Span, type TextLine } from './page'
import { spanOf } from './spelling'

/** Gaps, in ems: one that parts cells, one that does so where a column begins, and the most that justifying adds. */
const WIDE = 0.9
const NARROW = 0.37
const STRETCHED = 2.5
/** How far after its bullet or number a text may begin, in ems. */
const HANGING = 4

const BULLET = /^[•◦▪▫■□●○◆◇❖‣⁃·∙➢➤►▶✓✔☐❑\uF020-\uF0FF]\s*/
const MARKER = /^(?:\(?\d{1,4}[.)]|\.\d{1,4}|\(?[a-z]\)|[-–*o])$/
const SIGN = /^[-–—=:→]$/

const isOverprint = (piece: Span, last: Span): boolean =>
  piece.text === last.text && Math.abs(piece.left - last.left) < 0.1 * piece.size && piece.right > piece.left

function baselinesOf(pieces: Span[]): Span[][] {
  const downward = pieces.toSorted((a, b) => a.y - b.y)
  const isBelow = (piece: Span, _: Span, [top = piece]: Span[]) =>
    piece.y - top.y > 0.45 * Math.min(Math.max(piece.size, top.size), 1.6 * Math.min(piece.size, top.size))
  return runsOf(downward, isBelow).map((row) =>
    row
      .sort((a, b) => a.left - b.left)
      .filter((piece, index) => !(index > 0 && isOverprint(piece, row[index - 1] ?? piece))),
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

function cellsOf(row: Span[], stops: number[], isAmongColumns: boolean): Span[][] {
  const gaps = gapsIn(row)
  return runsOf(row, (piece, last) => {
    const gap = gapBefore(piece, last)
    if (piece.tags.cell !== last.tags.cell) return true
    if (piece.followsTab && isAmongColumns) return true
    if (gap <= 0.1) return false
    const aligned = stops.filter((stop) => Math.abs(stop - piece.left) < 0.5).length
    if (gap <= NARROW) return aligned >= 2 && row.length <= 3 && gaps.every((other) => other <= WIDE)
    if (gap > STRETCHED || aligned >= 3) return true
    const alike = gaps.filter((other) => Math.abs(other - gap) < 0.02).length
    const isJustified = alike >= 3 && alike > gaps.filter((other) => other > NARROW).length / 2
    return (
      !isJustified &&
      (gap > WIDE ||
        aligned > 0 ||
        (isAmongColumns && gaps.filter((other) => other > NARROW).length <= 3 && !/[.)]$/.test(last.text)))
    )
  })
}

/** A number or a bullet belongs to the text after it, and a lone dash to the texts on both sides. */
function withMarkersJoined(cells: Span[][]): Span[][] {
  const textOf = (cell: Span[]) => cell.map((piece) => piece.text.trim()).join('')
  const isMarker = (cell: Span[]) => MARKER.test(textOf(cell)) || textOf(cell).replace(BULLET, '') === ''
  const runs = runsOf(cells, (cell, last) => {
    const [piece, before] = [cell[0], last.at(-1)]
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
    const cells = cellsOf(row, stops, hasColumns(rows[at - 1]) || hasColumns(rows[at + 1]))
    return textLineOf(withMarkersJoined(cells).map(spanOf).map(withoutBullet))
  })
}
