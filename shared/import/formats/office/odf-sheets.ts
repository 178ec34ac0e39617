import type { Document } from '../../document'
import { isFilled } from './blocks'
import { writeInline } from './odf-inline'
import type { OpenStyle, OpenStyles } from './odf-styles'
import { Workbook, type Cell, type Merge, type Sheet } from './workbook'
import { attribute, children, ignore, numberAt, walkXml, type Element } from './xml'

const MOST_COLUMNS = 16_384

const isHidden = (element: Element): boolean => (attribute(element, 'visibility') ?? 'visible') !== 'visible'
const repeatsOf = (element: Element): number => numberAt(element, 'number-columns-repeated') ?? 1

/** A cell's paragraphs hold its value as it is shown. */
function shownCell(cell: Element, style: OpenStyle, styles: OpenStyles): Omit<Cell, 'column'> {
  const shown = { text: '', bold: true, italic: true }
  function write(text: string, { bold = false, italic = false }: OpenStyle): void {
    shown.text += text
    shown.bold &&= bold || !isFilled(text)
    shown.italic &&= italic || !isFilled(text)
  }
  children(cell, 'p').forEach((paragraph, index) => {
    if (index > 0) shown.text += '\n'
    writeInline(paragraph, style, styles, { write })
  })
  return shown.text ? shown : { text: attribute(cell, 'string-value') ?? attribute(cell, 'value') ?? '' }
}

/** Parses the columns and rows of one sheet. Empty ones are counted and never made, however often they repeat. */
class SheetParser {
  private readonly columnStyles: (string | undefined)[] = []
  private readonly merges: Merge[] = []
  private line = 1

  constructor(
    private readonly sheet: Sheet,
    private readonly styles: OpenStyles,
  ) {}

  addColumns(columns: Element): void {
    const first = this.columnStyles.length
    this.columnStyles.length = Math.min(first + repeatsOf(columns), MOST_COLUMNS)
    this.columnStyles.fill(attribute(columns, 'default-cell-style-name'), first)
    if (isHidden(columns)) this.sheet.hideColumns(first, this.columnStyles.length - 1)
  }

  addRows(row: Element): void {
    const cells = this.cellsOf(row)
    const end = this.line + (numberAt(row, 'number-rows-repeated') ?? 1)
    for (; cells.length > 0 && this.line < end; this.line++) {
      this.sheet.addRow(this.line, cells, { hidden: isHidden(row) })
    }
    this.line = end
  }

  end(): void {
    for (const merge of this.merges) this.sheet.merge(merge)
  }

  private cellsOf(row: Element): Cell[] {
    const cells: Cell[] = []
    let column = 0
    for (const cell of children(row)) {
      const style = this.styles.named(
        'table-cell',
        attribute(cell, 'style-name') ?? this.columnStyles[column],
      )
      const shown = cell.name === 'table-cell' ? shownCell(cell, style, this.styles) : { text: '' }
      const rows = numberAt(cell, 'number-rows-spanned') ?? 1
      const end = Math.min(column + repeatsOf(cell), MOST_COLUMNS)
      if (rows > 1) this.merges.push({ column, firstRow: this.line, lastRow: this.line + rows - 1 })
      for (; isFilled(shown.text) && column < end; column++) cells.push({ column, ...shown })
      column = end
    }
    return cells
  }
}

/** Parses the content of an OpenDocument spreadsheet. */
export function sheetsOf(content: Uint8Array, styles: OpenStyles): Document {
  const book = new Workbook()
  let parser: SheetParser | undefined
  function startSheet(table: Element): void {
    const sheet = book.addSheet(attribute(table, 'name') ?? '', styles.of('table', table).isHidden ?? false)
    parser = new SheetParser(sheet, styles)
  }
  walkXml(content, {
    whole: {
      style: (style) => styles.add(style),
      'table-column': (columns) => parser?.addColumns(columns),
      'table-row': (row) => parser?.addRows(row),
      'dde-links': ignore,
      shapes: ignore,
    },
    open: { table: startSheet },
    close: { table: () => parser?.end() },
  })
  return book.finish()
}
