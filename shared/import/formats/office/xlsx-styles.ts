import { dateToSerial, format, isDateFormat } from 'numfmt'
import type { Look } from './flow'
import { attribute, child, elementsIn, flagIn, numberAt, walkChildren, type Element } from './xml'

/** How a cell is shown. */
export interface CellStyle extends Look {
  /** Its number format. */
  pattern: string
}

/** The short date follows the settings of whoever opens the file, so it is shown in the one order that all can read. */
export const SHORT_DATE = 'yyyy-mm-dd'

/** The number formats that a workbook uses without defining them (ECMA-376, part 1, 18.8.30). */
const BUILT_IN: Record<number, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: SHORT_DATE,
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: `${SHORT_DATE} h:mm`,
  37: '#,##0 ;(#,##0)',
  38: '#,##0 ;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
}
const DAYS_FROM_1900_TO_1904 = 1462

/** The style of a cell that names none. */
export const PLAIN_STYLE: CellStyle = { pattern: 'General' }

const isEastAsianDate = (id: number): boolean => (id >= 27 && id <= 36) || (id >= 50 && id <= 58)

function listIn(root: Element | undefined, listName: string, name: string): Element[] {
  const found: Element[] = []
  const list = child(root, listName)
  if (list) walkChildren(list, { whole: { [name]: (element) => found.push(element) } })
  return found
}

/** The styles of a workbook's cells, by their numbers. */
export function cellStylesOf(part: Uint8Array | undefined): CellStyle[] {
  const [root] = elementsIn(part, 'styleSheet')
  const fonts = listIn(root, 'fonts', 'font')
  const own = new Map(
    listIn(root, 'numFmts', 'numFmt').map((kind) => [
      numberAt(kind, 'numFmtId'),
      attribute(kind, 'formatCode'),
    ]),
  )
  return listIn(root, 'cellXfs', 'xf').map((style) => {
    const font = fonts[numberAt(style, 'fontId') ?? 0]
    const id = numberAt(style, 'numFmtId') ?? 0
    const pattern = own.get(id) || BUILT_IN[id] || (isEastAsianDate(id) ? SHORT_DATE : PLAIN_STYLE.pattern)
    return { pattern, bold: flagIn(font, 'b'), italic: flagIn(font, 'i') }
  })
}

/** A number as Excel shows it. One whose format cannot be followed is shown plainly. */
export function shownNumber(value: number, pattern: string, countsFrom1904: boolean): string {
  try {
    const isShifted = countsFrom1904 && isDateFormat(pattern) && !/\[[hms]+\]/i.test(pattern)
    return format(pattern, isShifted ? value + DAYS_FROM_1900_TO_1904 : value, { nbsp: false }).trim()
  } catch {
    return String(value)
  }
}

/** A date that is stored in ISO 8601, as Excel shows it. */
export function shownDate(text: string, pattern: string): string {
  const serial = /^\d{4}-/.test(text) ? dateToSerial(text.split(/[-T:Z]/, 6).map(Number)) : null
  return serial == null || pattern === PLAIN_STYLE.pattern ? text : shownNumber(serial, pattern, false)
}
