import type { Block } from '../../document'
import { fillDown, type LooseMarks } from './blocks'

/** How a cell lies in its table's grid. */
export interface CellShape {
  /** How many columns it covers. */
  span?: number | undefined
  /** It continues the cell above. */
  isMerged?: boolean | undefined
  /** Where it ends, in twips, for a format whose tables have no grid. */
  right?: number | undefined
}

/** The rows and cells of a table in a document. */
export interface Grid {
  rows: Block[]
  /** Where the cells of each row end, if the format says. */
  edges: Map<Block, number[]>
  /** The row that is being written. */
  cells: (CellShape & { blocks: Block[] })[]
}

const MOST_SPAN = 1024
const EDGE_TOLERANCE_TWIPS = 100

/** The marks that all the paragraphs of a row have. */
export function sharedMarks(blocks: Block[]): LooseMarks {
  const all = (name: 'bold' | 'italic' | 'item'): boolean => blocks.every(({ marks }) => marks[name])
  const isHeading = blocks.every(({ marks }) => marks.heading !== undefined)
  const heading = isHeading ? blocks[0]?.marks.heading : undefined
  return { heading, item: all('item'), bold: all('bold'), italic: all('italic') }
}

/** The texts of the row that is being written, one for each column. */
export function textsOf({ cells, rows }: Grid): string[] {
  const row = { cells: [] as string[] }
  for (const { blocks, span = 1, isMerged } of cells) {
    const column = row.cells.push(blocks.map(({ cells: [text] }) => text).join('\n')) - 1
    if (isMerged && blocks.length === 0) fillDown(row, column, rows.at(-1)?.cells[column])
    for (let covered = 1; covered < Math.min(span, MOST_SPAN); covered++) row.cells.push('')
  }
  return row.cells.slice()
}

/** Moves the cells of rows that have fewer to the columns of the fullest row that they start in. */
export function alignByEdges({ edges }: Grid): void {
  const grid = [...edges.values()].reduce((most, next) => (next.length > most.length ? next : most), [])
  for (const [row, own] of edges) {
    if (own.length === grid.length) continue
    row.cells = row.cells.flatMap((text, index) => {
      const columnAt = (edge = -Infinity): number =>
        grid.filter((at) => at < edge + EDGE_TOLERANCE_TWIPS).length
      const covered = Math.max(0, columnAt(own[index]) - columnAt(own[index - 1]) - 1)
      return [text, ...new Array<string>(covered).fill('')]
    })
  }
}
