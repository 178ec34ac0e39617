import { unmirroredKey } from '../../ui/arrow-keys'

/** A cell of a grid. Column -1 holds the names. */
export interface Place {
  row: number
  column: number
}

const PAGE_ROWS = 10

/** The nearest cell that a grid of this size has. */
export const within = ({ row, column }: Place, rows: number, columns: number): Place => ({
  row: Math.max(0, Math.min(row, rows - 1)),
  column: Math.max(-1, Math.min(column, columns - 1)),
})

/** Where a key leads, as in a spreadsheet. It may be past the edge. */
export function placeAfter(event: KeyboardEvent, { row, column }: Place): Place | undefined {
  const isFar = event.ctrlKey || event.metaKey
  const places: Record<string, Place> = {
    ArrowUp: { row: row - 1, column },
    ArrowDown: { row: row + 1, column },
    ArrowLeft: { row, column: column - 1 },
    ArrowRight: { row, column: column + 1 },
    PageUp: { row: row - PAGE_ROWS, column },
    PageDown: { row: row + PAGE_ROWS, column },
    Home: { row: isFar ? 0 : row, column: -1 },
    End: { row: isFar ? Infinity : row, column: Infinity },
  }
  return places[unmirroredKey(event)]
}
