import type { Marks, Part } from '../../../document'
import { holdsText } from '../../../media/places'
import { hasSeparator, type Draft } from '../drafts'

export interface Cell {
  drafts: Draft[]
  /** Present if some of its lines were only pictures, and so have been taken out of `drafts`. */
  withPictures?: Draft[] | undefined
  isHeader: boolean
  columns: number
  rows: number
}

/** A table or a definition list, while its rows are gathered. */
export interface Table {
  rows: Cell[][]
  isDefinitions: boolean
}

const MOST_COLUMNS = 100
/** A cell with this many paragraphs, and more than its table has rows, is a stretch of the page. */
const LONG_CELL = 4

/** The number of columns or rows that a `colspan` or `rowspan` gives. */
export const spanOf = (value = ''): number => Math.max(1, Number.parseInt(value) || 1)

const isFilled = (cell: Cell): boolean => cell.drafts.length > 0

/** Pictures have no say in what kind of table it is. */
const withTextOnly = (cell: Cell): Cell =>
  cell.drafts.every(holdsText)
    ? cell
    : { ...cell, drafts: cell.drafts.filter(holdsText), withPictures: cell.drafts }

const allOf = ({ drafts, withPictures = drafts }: Cell): Draft[] => withPictures

function textOf(cell: Cell): string {
  const isAllHidden = cell.drafts.every(({ marks }) => marks.hidden)
  const shown = allOf(cell).filter(({ marks }) => isAllHidden || !marks.hidden)
  return shown.map(({ cells }) => cells.join(' ').trim()).join('\n')
}

function marksOf(row: Cell[]): Marks {
  const filled = row.filter(isFilled)
  const all = filled.flatMap((cell) => cell.drafts.map((draft) => draft.marks))
  const marks: Marks = { header: filled.length > 1 && filled.every((cell) => cell.isHeader) }
  for (const name of ['bold', 'italic', 'hidden', 'margin'] as const)
    marks[name] = all.every((each) => each[name])
  const [first] = filled
  if (filled.length > 1 || !first) return marks
  if (all.length === 1 && all[0]?.heading !== undefined) marks.heading = all[0].heading
  else if (first.isHeader && first.columns > 1) marks.heading = 6
  else marks.header = first.isHeader
  return marks
}

/** The texts of each row. A cell that spans rows is in each of them; one that spans columns is in the first. */
function gridOf(rows: Cell[][]): string[][] {
  const spanning: { text: string; until: number }[] = []
  return rows.map((row, index) => {
    const texts = Array.from(spanning, (above) => (above?.until > index ? above.text : undefined))
    let column = 0
    for (const cell of row) {
      while (texts[column] !== undefined) column++
      for (let step = 0; step < Math.min(cell.columns, MOST_COLUMNS); step++, column++) {
        const text = step === 0 ? textOf(cell) : ''
        texts[column] = text
        if (cell.rows > 1) spanning[column] = { text, until: index + cell.rows }
      }
    }
    return Array.from(texts, (text) => text ?? '')
  })
}

function rowsOf(rows: Cell[][]): Draft[] {
  const table: Part = { kind: 'table' }
  const grid = gridOf(rows)
  const isFilledRow = rows.map((row) => row.some(isFilled))
  return rows.flatMap((row, index) => {
    const line = row.flatMap(allOf)[0]?.line
    if (line === undefined) return []
    const marks = { ...(isFilledRow[index] && marksOf(row)), afterGap: isFilledRow[index - 1] === false }
    return [{ line, cells: grid[index] ?? [], marks, table }]
  })
}

/** Whether a table only places stretches of the page beside each other. */
function isLayout({ rows, isDefinitions }: Table): boolean {
  if (isDefinitions) return !rows.some((row) => row[0] && isFilled(row[0]))
  const cells = rows.flat().filter(isFilled)
  const height = rows.filter((row) => row.some(isFilled)).length
  const isNarrow = rows.every((row) => row.length <= 1)
  if (isNarrow && !cells.some((cell) => cell.isHeader)) return true
  if (cells.some(({ drafts }) => drafts.filter((draft) => draft.table).length >= height)) return true
  if (rows[0]?.every((cell) => cell.isHeader) && height > 2) return false
  return cells.some(({ drafts }) => drafts.length >= LONG_CELL && drafts.length > height)
}

/** Cells side by side with as many plain lines each are read across, as the eye reads them. */
function linesAcross(row: Cell[]): Cell[][] {
  const [first, ...others] = row.filter(isFilled)
  const count = first?.drafts.length ?? 0
  const isPlain = ({ table, marks, cells }: Draft) =>
    !table && !marks.item && !marks.margin && marks.heading === undefined && !hasSeparator(cells.join())
  const isAligned = others.length > 0 && others.every((cell) => cell.drafts.length === count)
  if (!first || count < LONG_CELL || !isAligned || !row.every((cell) => cell.drafts.every(isPlain)))
    return [row]
  return first.drafts.map((_, at) =>
    row.map((cell) => ({ ...cell, drafts: cell.drafts.slice(at, at + 1), withPictures: undefined })),
  )
}

/** The rows of a table or, if it is there for layout, what its cells hold. */
export function draftsOfTable(table: Table): Draft[] {
  const written = table.rows.map((row) => row.map(withTextOnly))
  const rows = written.length <= 2 && !table.isDefinitions ? written.flatMap(linesAcross) : written
  return isLayout({ ...table, rows }) ? rows.flat().flatMap(allOf) : rowsOf(rows)
}
