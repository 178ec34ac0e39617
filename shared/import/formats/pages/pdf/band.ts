import { pitchOf, type Span, type TextLine } from './page'

/** A strip of the page that text covers, and how many spans stand in it. */
export interface Column {
  left: number
  right: number
  count: number
}

/** Lines that follow each other and leave the same gutters clear. */
export interface Band {
  start: number
  end: number
  columns: Column[]
}

/** The most lines in one band, which bounds the work on a very long page. */
const MOST_LINES = 200

/** Some columns, widened and joined so that they hold one more line. */
export function withLine(columns: Column[], { spans }: TextLine): Column[] {
  const all = [...columns, ...spans.map(({ left, right }) => ({ left, right, count: 1 }))]
  const merged: Column[] = []
  for (const column of all.sort((a, b) => a.left - b.left)) {
    const last = merged.at(-1)
    if (!last || column.left > last.right) merged.push({ ...column })
    else Object.assign(last, { right: Math.max(last.right, column.right), count: last.count + column.count })
  }
  return merged
}

/** How many spans the gutters set beside the fullest column. One that stands alone counts against them. */
function scoreOf(columns: Column[], height: number): number {
  const counts = columns.map(({ count }) => (count === 1 ? -1 : Math.min(count, height)))
  return counts.reduce((sum, count) => sum + count, 0) - Math.max(...counts)
}

/** Whether a line has other text beside it, on its own baseline or a little off it. */
function isFlanked(lines: TextLine[], index: number): boolean {
  const line = lines[index]
  const [own] = line?.spans ?? []
  if (!line || !own) return false
  const isBeside = (span: Span) => span.left > own.right || span.right < own.left
  const isNear = (other?: TextLine) =>
    other !== undefined &&
    Math.abs(other.y - line.y) < 1.05 * Math.min(line.size, other.size) &&
    other.spans.some(isBeside)
  const isDrawnLater = lines[index + 1]?.spans.some((span) => isBeside(span) && span.order < own.order)
  const isInRow =
    own.tags.row !== undefined ||
    (isDrawnLater && (lines[index + 1]?.y ?? 0) - line.y < 1.5 * (lines[index + 1]?.size ?? 0))
  return line.spans.length > 1 || isNear(lines[index - 1]) || isNear(lines[index + 1]) || isInRow === true
}

/** The band that sets most text side by side, if there is any. A heading that stands alone ends a band. */
export function bestBandOf(lines: TextLine[], isHeading: (line: TextLine) => boolean): Band | undefined {
  const flanked = lines.map((_, index) => isFlanked(lines, index))
  const pitch = pitchOf(lines)
  let best: Band | undefined
  let bestScore = 2
  flanked.forEach((canStart, start) => {
    let columns: Column[] = []
    let isLoose = false
    for (let at = start; canStart && at < Math.min(lines.length, start + MOST_LINES); at++) {
      const line = lines[at]
      if (!line || (!flanked[at] && isHeading(line))) break
      const step = line.y - (lines[at - 1]?.y ?? line.y)
      isLoose = !flanked[at] && (isLoose || step > Math.max(1.4 * pitch, 2 * line.size))
      columns = withLine(columns, line)
      if (columns.length === 1 && at > start + 2) break
      const score = scoreOf(columns, at + 1 - start)
      if (isLoose || score < bestScore || (score === bestScore && best && best.start !== start)) continue
      best = { start, end: at + 1, columns }
      bestScore = score
    }
  })
  return best
}

/** Which of some columns a span stands in. */
export const columnOf = (span: Span, columns: Column[]): number =>
  columns.findLastIndex((column) => column.left <= span.left)
