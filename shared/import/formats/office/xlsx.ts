import type { Document, ReadDocument } from '../../document'
import { linksById, Package, targetOfType } from './package'
import { attempt, Refusal } from './refusal'
import { Workbook, type Cell, type Sheet } from './workbook'
import { cellStylesOf, PLAIN_STYLE, shownDate, shownNumber, type CellStyle } from './xlsx-styles'
import {
  attribute,
  child,
  children,
  elementsIn,
  flagAt,
  numberAt,
  textOf,
  walkXml,
  type Element,
} from './xml'
import type { Zip } from './zip'

/** What the sheets of a workbook share. */
interface Shared {
  strings: string[]
  styles: CellStyle[]
  countsFrom1904: boolean
  /** Whether a formula has been met that no program has worked out yet. */
  isPartial?: boolean
}

const unescaped = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))

/** The text of a string, without the reading that Japanese Excel keeps beside it. */
const stringOf = (item: Element | undefined): string =>
  unescaped(
    children(item, 'r').reduce((text, run) => text + textOf(child(run, 't')), textOf(child(item, 't'))),
  )

/** The column, from 0, and the row of a reference such as `B7`. */
function placeOf(reference: string | undefined): { column: number; row: number } | undefined {
  const [, letters, digits] = /^\$?([A-Z]{1,3})\$?(\d*)/.exec(reference?.toUpperCase() ?? '') ?? []
  if (letters === undefined) return undefined
  const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1
  return { column, row: Number(digits) }
}

/** A formula counts as the value that was last saved for it. */
function shownValue(cell: Element, { pattern }: CellStyle, shared: Shared): string {
  const type = cell.attributes.t ?? 'n'
  const value = textOf(child(cell, 'v'))
  if (child(cell, 'f') && value === '' && type !== 'str') shared.isPartial = true
  if (value === '') return stringOf(child(cell, 'is'))
  if (type === 'b') return ['0', 'false'].includes(value) ? 'FALSE' : 'TRUE'
  if (type === 'd') return shownDate(value, pattern)
  if (type === 'n' && Number.isFinite(+value)) return shownNumber(+value, pattern, shared.countsFrom1904)
  const text = type === 's' ? shared.strings[Number(value)] : unescaped(value)
  if (text === undefined) throw new Refusal({ code: 'damaged' })
  return text
}

function cellsOf(row: Element, shared: Shared): Cell[] {
  let column = -1
  return children(row, 'c').map((cell) => {
    const style = shared.styles[Number(cell.attributes.s ?? 0)] ?? PLAIN_STYLE
    column = placeOf(cell.attributes.r)?.column ?? column + 1
    return { column, text: shownValue(cell, style, shared), bold: style.bold, italic: style.italic }
  })
}

/** The rows that head the ranges of a sheet that were made into tables. */
function headerRowsOf(file: Package, sheetPart: string): (number | undefined)[] {
  return file
    .linksOf(sheetPart)
    .filter(({ type }) => type === 'table')
    .flatMap(({ target }) => elementsIn(file.find(target), 'table'))
    .filter((table) => numberAt(table, 'headerRowCount') !== 0)
    .map((table) => placeOf(attribute(table, 'ref'))?.row)
}

function hideColumns(sheet: Sheet, columns: Element): void {
  if (!flagAt(columns, 'hidden') && numberAt(columns, 'width') !== 0) return
  sheet.hideColumns((numberAt(columns, 'min') ?? 0) - 1, (numberAt(columns, 'max') ?? 0) - 1)
}

function mergeCells(sheet: Sheet, range: Element): void {
  const [first, last] = attribute(range, 'ref')?.split(':').map(placeOf) ?? []
  if (first && last) sheet.merge({ column: first.column, firstRow: first.row, lastRow: last.row })
}

function readSheet(file: Package, part: string, sheet: Sheet, shared: Shared): void {
  const headerRows = headerRowsOf(file, part)
  let line = 0
  function addRow(row: Element): void {
    line = Number(row.attributes.r) || line + 1
    sheet.addRow(line, cellsOf(row, shared), {
      hidden: flagAt(row, 'hidden'),
      header: headerRows.includes(line),
    })
  }
  walkXml(file.get(part), {
    whole: {
      row: addRow,
      col: (columns) => hideColumns(sheet, columns),
      mergeCell: (range) => mergeCells(sheet, range),
    },
  })
}

function documentOf(file: Package): Document {
  const main = file.mainPart('xl/workbook.xml')
  const links = file.linksOf(main)
  const partOfType = (type: string): Uint8Array | undefined =>
    file.find(targetOfType(links, type) ?? `xl/${type}.xml`)
  const [root] = elementsIn(file.get(main), 'workbook')
  const countsFrom1904 = flagAt(child(root, 'workbookPr'), 'date1904') ?? false
  const shared: Shared = { strings: [], styles: cellStylesOf(partOfType('styles')), countsFrom1904 }
  walkXml(partOfType('sharedStrings'), { whole: { si: (item) => shared.strings.push(stringOf(item)) } })
  const book = new Workbook()
  for (const entry of children(child(root, 'sheets'), 'sheet')) {
    const isHidden = /hidden/i.test(attribute(entry, 'state') ?? '')
    const sheet = book.addSheet(unescaped(attribute(entry, 'name') ?? ''), isHidden)
    const id = attribute(entry, 'id')
    // A module of macros is listed as a sheet that leads nowhere.
    if (id !== '') readSheet(file, linksById(links)(id)?.target ?? '', sheet, shared)
  }
  return { ...book.finish(), ...(shared.isPartial ? { isPartial: true } : {}) }
}

/** Parses every sheet of an Excel workbook, with its cells as they are shown. */
export const parseXlsx = (zip: Zip): ReadDocument => attempt(() => documentOf(new Package(zip)))
