import { pitchOf, textOf, type TextLine } from './page'

/** The lines of a page, and how high it is. */
export interface Sheet {
  lines: TextLine[]
  height: number
}

/** Shares of the page's height: within which a running head can stand, usually does, and stands alone. */
const EDGE = 0.13
const HEAD = 0.09
const VERY_EDGE = 0.065
const MOST_LINES = 3
const PAGE_NUMBER =
  /^(?:(?:page|p[áa]gina|seite|p\.) ?)?[-–— ]*\d{1,4}(?: ?(?:\/|[a-z]{1,3}) ?\d{1,4})?[-–— ]*$/i

const shapeOf = (line: TextLine): string => `${Math.round(line.y / 4)} ${textOf(line).replace(/\d+/g, '0')}`
const reachOf = (line: TextLine, { height }: Sheet): number => Math.min(line.y, height - line.y) / height

/** The few lines at the top and at the bottom that a gap sets apart from the rest. */
function outliersOf(sheet: Sheet): TextLine[] {
  const pitch = pitchOf(sheet.lines)
  return [sheet.lines, sheet.lines.toReversed()].flatMap((inward) => {
    const outer = inward
      .slice(0, MOST_LINES)
      .filter((line, at) => at === 0 || Math.abs(line.y - (inward[0]?.y ?? 0)) < EDGE * sheet.height)
    const last = outer.findLastIndex((line, at) => {
      const step = Math.abs((inward[at + 1]?.y ?? Infinity) - line.y)
      return reachOf(line, sheet) < EDGE && step > 1.3 * pitch
    })
    return outer.slice(0, last + 1)
  })
}

/** The headers, footers and page numbers of a document. */
export function marginsOf(sheets: Sheet[], bodySize: number): Set<TextLine> {
  const counts = new Map<string, number>()
  const count = (key: string) => counts.set(key, (counts.get(key) ?? 0) + 1)
  const edges = sheets.map((sheet) => sheet.lines.filter((line) => reachOf(line, sheet) < EDGE))
  for (const line of edges.flat()) count(shapeOf(line)).set(textOf(line), (counts.get(textOf(line)) ?? 0) + 1)
  const isRepeated = (key: string) => (counts.get(key) ?? 0) >= Math.max(2, sheets.length / 3)
  const margins = sheets.flatMap((sheet, index) => {
    const outliers = outliersOf(sheet)
    return (edges[index] ?? []).filter((line) => {
      const isOutermost = line === sheet.lines[0] || line === sheet.lines.at(-1)
      if (line.spans.every(({ tags }) => tags.isArtifact)) return true
      if (isOutermost && PAGE_NUMBER.test(textOf(line))) return true
      if (isOutermost && line.spans.length === 1 && isRepeated(textOf(line))) return true
      const isOverTitle = line === sheet.lines[0] && (sheet.lines[1]?.size ?? 0) > 1.2 * line.size
      if (isOverTitle && line.size <= bodySize + 0.5 && reachOf(line, sheet) < HEAD) return true
      if (!outliers.includes(line) || line.size > 1.1 * bodySize) return false
      const isSmallPrint = line.size < 0.9 * bodySize
      return (
        isRepeated(shapeOf(line)) ||
        (reachOf(line, sheet) < VERY_EDGE && (isSmallPrint || sheets.length === 1))
      )
    })
  })
  // A document that has nothing else was only typed near the edge.
  const hasBody = margins.length < sheets.reduce((sum, { lines }) => sum + lines.length, 0)
  return new Set(hasBody ? margins : margins.filter((line) => PAGE_NUMBER.test(textOf(line))))
}
