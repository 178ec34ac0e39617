import type { Block } from '../../document'
import { fillDown, type LooseMarks } from './blocks'

/** How a cell lies in its row. */
export interface CellShape {
  /** Where it ends, in twips, for a format in which rows can differ in their number of cells. */
  right?: number | undefined
  /** Where it starts, if that may not be where the cell before it ends. */
  left?: number | undefined
  /** It continues the cell above. */
  isMerged?: boolean | undefined
}

/** A row of a table in a document. */
export interface Row {
  block: Block
  shapes: CellShape[]
}

const EDGE_TOLERANCE_TWIPS = 100
const MOST_COLUMNS_ALIGNED = 64

/** The marks that all the paragraphs of a row have. */
export function sharedMarks(blocks: Block[]): LooseMarks {
  const all = (name: 'bold' | 'italic' | 'item'): boolean => blocks.every(({ marks }) => marks[name])
  const isHeading = blocks.every(({ marks }) => marks.heading !== undefined)
  const heading = isHeading ? blocks[0]?.marks.heading : undefined
  return { heading, item: all('item'), bold: all('bold'), italic: all('italic') }
}

/** A row to follow another. They share their shapes where those are equal, which keeps a huge table small. */
export function rowAfter(above: Row | undefined, block: Block, shapes: CellShape[]): Row {
  const isLikeAbove = ({ left, right, isMerged }: CellShape, index: number): boolean => {
    const other = above?.shapes[index]
    return other?.left === left && other?.right === right && other?.isMerged === isMerged
  }
  return {
    block,
    shapes: above?.shapes.length === shapes.length && shapes.every(isLikeAbove) ? above.shapes : shapes,
  }
}

/** The column of each cell of a row that has fewer cells than the fullest: the one that it starts in. */
function columnsOf(shapes: CellShape[], fullest: CellShape[]): number[] {
  let column = -1
  return shapes.map(({ left }, index) => {
    const start = (left ?? shapes[index - 1]?.right ?? -Infinity) + EDGE_TOLERANCE_TWIPS
    const passed = fullest.filter(({ right = Infinity }) => right < start).length
    column = Math.max(column + 1, Math.min(passed, fullest.length - shapes.length + index))
    return column
  })
}

/**
 * Puts the cells of a table in their columns, and repeats those that are merged downwards. Rows with equally many
 * cells have the same columns, however their borders have been dragged about.
 */
export function alignRows(rows: Row[]): void {
  const fullest = rows.reduce<CellShape[]>(
    (most, { shapes }) => (shapes.length > most.length ? shapes : most),
    [],
  )
  rows.forEach(({ block, shapes }, index) => {
    const isShort = shapes.length < fullest.length && fullest.length <= MOST_COLUMNS_ALIGNED
    const columns = isShort ? columnsOf(shapes, fullest) : shapes.map((_, column) => column)
    const texts = block.cells
    if (isShort) block.cells = fullest.map((_, column) => texts[columns.indexOf(column)] ?? '')
    columns.forEach((column, cell) => {
      if (shapes[cell]?.isMerged && !texts[cell])
        fillDown(block, column, rows[index - 1]?.block.cells[column])
    })
  })
}
