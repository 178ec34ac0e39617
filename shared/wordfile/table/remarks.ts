import { noteSetting } from '../list/settings'
import { filledCells, type Notes, type Row } from './table'

/** The rows of a sheet without those that are a setting or a `# remark` in a cell. */
export function* withoutRemarks(rows: Iterable<Row>, notes: Notes): Generator<Row> {
  for (const row of rows) {
    const cells = row.cells.some((cell) => cell.startsWith('#')) ? filledCells(row) : []
    const isSetting = cells.length > 0 && noteSetting(cells.join(' '), row.line, notes)
    if (!isSetting && !(cells.length === 1 && cells[0]?.startsWith('# '))) yield row
  }
}
