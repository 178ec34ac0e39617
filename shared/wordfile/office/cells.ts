import { MOST_COLUMNS } from '../table/columns'
import { isFilled, ROWS_PER_REPORT, type Row } from '../table/table'
import { attribute, tagsOf, textOf, type Tag } from './tags'

const referenceOf = attribute('r')
const typeOf = attribute('t')

/** Excel writes a control character as `_x000D_`. */
const unescaped = (text: string): string =>
  text.includes('_x')
    ? text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    : text

/** Gathers the text of a string or a cell, without the reading aids that Japanese Excel keeps beside it. */
class CellText {
  #text = ''
  #isPhonetic = false

  add(tag: Tag): void {
    if (tag.name === 'rPh') this.#isPhonetic = tag.opens
    else if ((tag.name === 't' || tag.name === 'v') && !this.#isPhonetic) this.#text += textOf(tag)
  }

  take(): string {
    const text = unescaped(this.#text)
    this.#text = ''
    return text
  }
}

/** The strings that the cells of a workbook refer to by number. */
export function sharedStringsOf(xml: string): string[] {
  const [strings, text] = [[] as string[], new CellText()]
  for (const tag of xml ? tagsOf(xml) : []) {
    if (tag.name === 'si' && !tag.opens) strings.push(text.take())
    else text.add(tag)
  }
  return strings
}

/** The column of a cell such as `AB12`, from 0. */
function columnOf(reference: string | undefined): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference ?? '')?.[0]
  return letters
    ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
    : undefined
}

/** Excel turns a typed "true" into a truth value, and an error such as #N/A is no word. */
function valueOf(text: string, type: string | undefined, strings: string[]): string {
  if (text === '' || type === 'e') return ''
  if (type === 'b') return text === '1' ? 'TRUE' : 'FALSE'
  return type === 's' ? (strings[Number(text)] ?? '') : text
}

function place(cells: string[], cell: Tag, value: string): void {
  const column = columnOf(referenceOf(cell)) ?? cells.length
  if (column >= MOST_COLUMNS) return
  while (cells.length < column) cells.push('')
  cells[column] = value
}

/** The rows of a sheet that hold something, numbered as Excel shows them. */
export function* sheetRows(
  xml: string,
  strings: string[],
  onProgress?: (fraction: number) => void,
): Generator<Row> {
  const text = new CellText()
  let row: Row = { line: 0, cells: [] }
  let cell: Tag | undefined
  for (const tag of tagsOf(xml)) {
    if (tag.name === 'row' && tag.opens) {
      row = { line: Number(referenceOf(tag)) || row.line + 1, cells: [] }
      if (row.line % ROWS_PER_REPORT === 0) onProgress?.(tag.offset / xml.length)
    } else if (tag.name === 'row' && row.cells.some(isFilled)) yield row
    else if (tag.name === 'c' && tag.opens) cell = tag
    else if (tag.name === 'c' && cell) place(row.cells, cell, valueOf(text.take(), typeOf(cell), strings))
    else text.add(tag)
  }
}
