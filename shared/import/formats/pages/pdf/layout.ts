import type { Marks, Part } from '../../../document'
import type { Draft } from '../drafts'
import { bestBandOf } from './band'
import { newspaperColumnsOf } from './newspaper-columns'
import { linesOf } from './lines'
import { marginsOf } from './margins'
import { commonest, isBold, isItalic, pitchOf, textOf, type Page, type TextLine } from './page'
import { paragraphsOf, withOverflowJoined } from './paragraphs'
import { columnsUnderMerges, isRagged, rowsOf, type Row } from './rows'

type HeadingOf = (line: TextLine) => number | undefined

const LARGER = 1.12
/** Type that more of the lines have than this is no heading, however large. */
const MOST_HEADINGS = 0.34

const sizeOf = (line: TextLine): number => Math.round(Math.min(...line.spans.map(({ size }) => size)) * 2) / 2
const rightOf = (lines: TextLine[]): number => Math.max(...lines.map(({ spans }) => spans.at(-1)?.right ?? 0))

/** Gives the level of a line that is tagged as a heading, or is set in larger type than the body. */
function headingsIn(lines: TextLine[], bodySize: number): HeadingOf {
  const larger = lines.map(sizeOf).filter((size) => size > LARGER * bodySize)
  const isRare = (size: number) =>
    larger.filter((each) => each === size).length <= Math.max(1, MOST_HEADINGS * lines.length)
  const sizes = [...new Set(larger)].filter(isRare).sort((a, b) => b - a)
  return (line) => line.spans[0]?.tags.heading ?? (Math.min(6, sizes.indexOf(sizeOf(line)) + 1) || undefined)
}

/** Cuts a stretch of a page into what is above its best band, the band, and what is below, in reading order. */
function arranged(lines: TextLine[], edge: number, headingOf: HeadingOf): Row[] {
  const band = bestBandOf(lines, (line) => headingOf(line) !== undefined)
  if (!band) return paragraphsOf(lines, edge)
  const within = lines.slice(band.start, band.end)
  const flows = newspaperColumnsOf(within, band.columns)
  const columns = isRagged(within, band.columns) ? columnsUnderMerges(within) : band.columns
  const asOne = () => (columns ? rowsOf(within, columns) : paragraphsOf(within, edge))
  const middle =
    flows.length > 1 ? flows.flatMap((flow) => arranged(flow, rightOf(flow), headingOf)) : asOne()
  const above = lines.slice(0, band.start)
  const below = lines.slice(band.end)
  return [...arranged(above, edge, headingOf), ...middle, ...arranged(below, edge, headingOf)]
}

function marksOf(
  { lines, cells }: Row,
  above: TextLine | undefined,
  pitch: number,
  headingOf: HeadingOf,
): Marks {
  const [line] = lines
  if (!line) return {}
  const heading = headingOf(line)
  const marks: Marks = {
    item: line.spans[0]?.isItem === true,
    bold: lines.every(({ spans }) => spans.every(isBold)),
    italic: lines.every(({ spans }) => spans.every(isItalic)),
    header: line.spans.every(({ tags }) => tags.isHeader),
    afterGap: above !== undefined && line.y - above.y > Math.max(1.5 * pitch, 2 * line.size),
  }
  if (heading === undefined) return marks
  return cells.filter((cell) => cell !== '').length > 1 ? { ...marks, bold: true } : { ...marks, heading }
}

function draftsOfPage(page: Page, lines: TextLine[], margins: Set<TextLine>, headingOf: HeadingOf): Draft[] {
  const body = lines.filter((line) => !margins.has(line))
  const left = Math.min(...body.map(({ spans }) => spans[0]?.left ?? 0))
  const edge = Math.max(rightOf(body), 0.95 * (page.width - left))
  const rows = withOverflowJoined(arranged(body, edge, headingOf), edge)
  const pitch = pitchOf(body)
  const drafts = rows.map((row, index): Draft => {
    const marks = marksOf(row, rows[index - 1]?.lines.at(-1), pitch, headingOf)
    return { line: 0, cells: row.cells, marks, ...(row.isInTable && { table: { kind: 'table' } }) }
  })
  const aside = (text: string): Draft => ({ line: 0, cells: [text], marks: { margin: true } })
  const isTop = (line: TextLine) => line.y < page.height / 2
  const outer = lines.filter((line) => margins.has(line))
  const bottom = [...outer.filter((line) => !isTop(line)).map(textOf), ...page.askew]
  return [...outer.filter(isTop).map(textOf).map(aside), ...drafts, ...bottom.map(aside)]
}

/**
 * Rows of one width are one table across pages and headings. A stray line with as many cells is a row of it, and
 * one with twice as many is a row of each of two halves.
 */
function withTablesJoined(drafts: Draft[]): Draft[] {
  let open: { table: Part; width: number } | undefined
  return drafts.flatMap((draft) => {
    const cells = draft.table ? draft.cells : draft.cells.join().split('\t')
    if (draft.table && cells.length !== open?.width) open = { table: draft.table, width: cells.length }
    if (!open || draft.marks.margin || ![open.width, 2 * open.width].includes(cells.length)) return [draft]
    const { table, width } = open
    const rows = [cells.slice(0, width), cells.slice(width)].filter((row) => row.length > 0)
    return rows.map((row) => ({ ...draft, cells: row, table }))
  })
}

/** The lines and rows of a PDF's pages, in reading order. */
export function draftsOfPages(pages: Page[]): Draft[] {
  const sheets = pages.map((page) => ({ page, height: page.height, lines: linesOf(page.pieces) }))
  const all = sheets.flatMap(({ lines }) => lines)
  const bodySize = commonest(all.map(sizeOf).sort((a, b) => a - b)) ?? 0
  const margins = marginsOf(sheets, bodySize)
  const headingOf = headingsIn(all, bodySize)
  return withTablesJoined(sheets.flatMap(({ page, lines }) => draftsOfPage(page, lines, margins, headingOf)))
}
