import { hasLetter } from '../entry'
import { sharedStringsOf, sheetRows } from '../office/cells'
import type { Package } from '../office/package'
import { attribute, tagsNamed } from '../office/tags'
import { findHeader } from '../table/header'
import { meanOf, wordsIn } from '../table/measure'
import { withoutRemarks } from '../table/remarks'
import { newNotes, takeSample, type ReadOptions, type Row, type Table } from '../table/table'
import { withoutMarker } from '../text/markers'

const WORKBOOK = 'xl/workbook.xml'
/** Each sheet is unpacked to be rated, so only this many are. Any sheet can be chosen. */
const MOST_SHEETS_RATED = 30
const NOTES_SHEET = /read ?me|^(notes?|instructions?|about|info|cover|help|metadata)$/i

const idOf = attribute('id')
const nameOf = attribute('name')
const stateOf = attribute('state')
const linkIdOf = attribute('Id')
const targetOf = attribute('Target')

interface Sheet {
  name: string
  part: string
  isHidden: boolean
}

function sheetsOf(book: Package): Sheet[] {
  const links = [...tagsNamed(book.read('xl/_rels/workbook.xml.rels'), 'Relationship')]
  const targets = new Map(links.map((link) => [linkIdOf(link), targetOf(link) ?? '']))
  return [...tagsNamed(book.read(WORKBOOK), 'sheet')].map((tag) => {
    const target = targets.get(idOf(tag)) ?? ''
    const part = target.startsWith('/') ? target.slice(1) : `xl/${target}`
    return { name: nameOf(tag) ?? '', part, isHidden: /hidden/i.test(stateOf(tag) ?? '') }
  })
}

/** How much a sheet looks like the list: 0 with no words, 1 for notes, 2 for a few words, 3 for a list. */
function ratingOf({ name, isHidden }: Sheet, rows: Row[]): number {
  const firstTexts = rows.flatMap(({ cells }) => cells.find((cell) => hasLetter(cell.trim())) ?? [])
  if (firstTexts.length === 0) return 0
  if (isHidden || NOTES_SHEET.test(name)) return 1
  if (firstTexts.length > 1 && findHeader(rows, 'sheet') >= 0) return 3
  if (firstTexts.length > 2) return meanOf(firstTexts, wordsIn) > 8 ? 2 : 3
  return meanOf(firstTexts, wordsIn) > 2 ? 1 : 2
}

/** The first of the sheets that look most like the list, and whether another looks as good. */
function guessSheet(
  sheets: Sheet[],
  rowsOf: (sheet: Sheet) => Iterator<Row>,
): { index: number; hasRival: boolean } {
  if (sheets.length === 1) return { index: 0, hasRival: false }
  const ratings = sheets
    .slice(0, MOST_SHEETS_RATED)
    .map((sheet) => ratingOf(sheet, takeSample(rowsOf(sheet))))
  const best = Math.max(...ratings)
  return { index: ratings.indexOf(best), hasRival: ratings.indexOf(best) !== ratings.lastIndexOf(best) }
}

function* withoutMarkers(rows: Iterable<Row>): Generator<Row> {
  for (const row of rows) {
    const [first = ''] = row.cells
    const rest = withoutMarker(first)
    yield rest === first ? row : { line: row.line, cells: row.cells.with(0, rest), role: 'item' }
  }
}

/** Whether a zip file is an Excel workbook. */
export const isXlsx = ({ names }: Package): boolean => names.includes(WORKBOOK)

/** Reads one sheet of a workbook. A formula counts as the value that was last saved for it. */
export function readXlsx(book: Package, { choices, onProgress }: ReadOptions): Table {
  const [sheets, notes] = [sheetsOf(book), newNotes()]
  const strings = sharedStringsOf(book.read('xl/sharedStrings.xml'))
  const { index, hasRival } =
    choices?.sheet !== undefined && choices.sheet < sheets.length
      ? { index: choices.sheet, hasRival: false }
      : guessSheet(sheets, ({ part }) => sheetRows(book.read(part), strings))
  const rows = sheetRows(book.read(sheets[index]?.part ?? ''), strings, onProgress)
  return {
    rows: withoutMarkers(withoutRemarks(rows, notes)),
    shape: 'sheet',
    notes,
    sheets: { names: sheets.map(({ name }) => name), chosen: index },
    doubts: hasRival ? ['sheet'] : [],
  }
}
