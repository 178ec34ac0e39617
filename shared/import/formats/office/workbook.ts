import type { Block, Document, Part } from '../../document'
import { fillDown, isFilled, Store, type LooseMarks } from './blocks'
import type { Look } from './flow'
import { withSymbols } from './symbols'

/** A cell as it is shown. */
export interface Cell extends Look {
  /** From 0. */
  column: number
  text: string
}

/** Cells that are merged. Rows count from 1 and columns from 0. */
export interface Merge {
  column: number
  firstRow: number
  lastRow: number
}

/** What spreadsheet programs call a new sheet, in their languages. */
const NEW_SHEET_NAMES =
  'sheet|worksheet|table|tabelle|tabellenblatt|blatt|feuil|feuille|hoja|foglio|planilha|plan|folha|página|blad|werkblad|' +
  'ark|arkusz|taul|taulukko|list(?=\\d)|hárok|munka|munkalap|foaie|sayfa|full|orria|leht|lapa|lapas|lembar|trang tính|' +
  'лист|аркуш|φύλλο|גיליון|גליון|ورقة|الورقة|แผ่น|แผ่นงาน|ชีต|工作表|シート|시트'
const NEW_SHEET = new RegExp(`^(${NEW_SHEET_NAMES})[ _]?\\d*( ?\\(\\d+\\)|_\\d+)?$`, 'iu')

/** Gathers the rows of one sheet into blocks. */
export class Sheet {
  readonly blocks: Block[] = []
  private readonly part: Part
  private readonly hiddenColumns: [number, number][] = []
  private width = 0

  constructor(
    private readonly store: Store,
    { name, sheet }: { name: string; sheet: number },
    private readonly isHidden: boolean,
  ) {
    this.part = { kind: 'table', sheet, ...(isFilled(name) && !NEW_SHEET.test(name.trim()) && { name }) }
  }

  /** Notes that some columns, counted from 0, are hidden. */
  hideColumns(first: number, last: number): void {
    this.hiddenColumns.push([first, last])
  }

  /** Adds a row, unless it is empty. Rows come in order. */
  addRow(line: number, all: Cell[], marks: LooseMarks): void {
    const filled = all.filter(({ text }) => isFilled(text))
    if (filled.length === 0) return
    const width = filled.reduce((most, { column }) => Math.max(most, column + 1), 0)
    this.store.countRow(width)
    this.width = Math.max(this.width, width)
    const cells = new Array<string>(width).fill('')
    for (const { column, text } of filled)
      cells[column] = withSymbols(undefined, text).replace(/\r\n?/g, '\n')
    const rowMarks = this.store.marks({
      header: marks.header,
      hidden: this.isHidden || marks.hidden,
      bold: filled.every(({ bold }) => bold),
      italic: filled.every(({ italic }) => italic),
      afterGap: line > (this.blocks.at(-1)?.line ?? 0) + 1,
    })
    this.blocks.push({ line, cells, marks: rowMarks, part: this.part })
  }

  /** Repeats a merged cell in those of its rows that hold anything. The rows must have been added. */
  merge({ column, firstRow, lastRow }: Merge): void {
    const first = this.indexOf(firstRow)
    const top = this.blocks[first]
    if (top?.line !== firstRow) return
    for (const row of this.blocks.slice(first + 1, this.indexOf(lastRow + 1))) {
      this.store.countRow(Math.max(0, column - row.cells.length))
      fillDown(row, column, top.cells[column])
    }
  }

  /** The blocks, once their part says which columns are hidden. */
  finish(): Block[] {
    const isHidden = (column: number): boolean =>
      this.hiddenColumns.some(([first, last]) => column >= first && column <= last)
    const columns = Array.from({ length: this.width }, (_, column) =>
      isHidden(column) ? { hidden: true } : {},
    )
    if (columns.some(({ hidden }) => hidden)) this.part.columns = columns
    return this.blocks
  }

  /** The place of the first block at or after a row. */
  private indexOf(line: number): number {
    let low = 0
    let high = this.blocks.length
    while (low < high) {
      const middle = (low + high) >>> 1
      if ((this.blocks[middle]?.line ?? line) < line) low = middle + 1
      else high = middle
    }
    return low
  }
}

/** Gathers the sheets of a workbook of any format into a document. */
export class Workbook {
  private readonly store = new Store()
  private readonly sheets: Sheet[] = []

  /** Starts the next sheet. */
  addSheet(name: string, isHidden: boolean): Sheet {
    const sheet = new Sheet(this.store, { name, sheet: this.sheets.length }, isHidden)
    this.sheets.push(sheet)
    return sheet
  }

  /** What has been gathered. */
  finish(): Document {
    const blocks = this.sheets.flatMap((sheet) => sheet.finish())
    return { blocks, size: blocks.length }
  }
}
