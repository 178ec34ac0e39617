import Papa from 'papaparse'
import { fail, ok } from '../../result'
import { NO_MARKS, type Block, type FormatOptions, type Part, type ReadDocument } from '../document'
import { shareOf } from '../statistics'
import { DELIMITERS } from '../word-list'
import { SHARE } from '../thresholds'
import { countLineEnds, readText, withPlainLineEnds } from './text'

/** What may part the cells. The first wins a tie. */
const OF_CELLS = [DELIMITERS.tab, DELIMITERS.semicolon, DELIMITERS.pipe, DELIMITERS.comma]

/** The signs of a sentence or a number, which part no cells. */
const PUNCTUATION = /[,;] +(?=[^\s"])|(?<=\d),(?=\d{3}\b)/g

/** The first line with which Excel is told the separator. */
const SEPARATOR_LINE = /^"?sep=(.)"?[\t,; ]*(?=\n|$)/i

/** Papa Parse takes a quotation mark for text if a space stands beside it. */
const SPACE_OUTSIDE_QUOTES = /(?<=[,;]) +(?="[^"])|(?<=") +$/g

/** Rows are made a stretch at a time, so that a large file is never held twice. */
const STRETCH = 1 << 18

/** The delimiter that is on the most lines. Papa Parse's own guess is misled by a title or by commas in clues. */
function delimiterOf(text: string): string | undefined {
  const head = text.slice(0, 50_000).replace(/"[^"]*"/g, 'x')
  const lines = head.split('\n').filter((line) => /^[^#]/.test(line))
  const scored = OF_CELLS.map((delimiter) => {
    const loose = shareOf(lines, (line) => line.includes(delimiter))
    const strict = shareOf(lines, (line) => line.replace(PUNCTUATION, '').includes(delimiter))
    return { delimiter, score: loose > SHARE.half || strict > 0 ? loose + strict : 0 }
  })
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.delimiter
}

interface CsvRecord {
  cells: string[]
  end: number
  isBroken: boolean
}

/** The whole records in a stretch of the text, which grows until it holds one. */
function recordsFrom(text: string, start: number, length: number, delimiter: string): CsvRecord[] {
  const records: CsvRecord[] = []
  Papa.parse<string[]>(text.slice(start, start + length), {
    delimiter,
    newline: '\n',
    fastMode: false,
    step: ({ data, meta, errors }) =>
      void records.push({ cells: data, end: start + meta.cursor, isBroken: errors.length > 0 }),
  })
  if (start + length >= text.length) return records
  return records.length > 1 ? records.slice(0, -1) : recordsFrom(text, start, length * 4, delimiter)
}

function* recordsOf(text: string, delimiter: string): Generator<CsvRecord & { line: number }> {
  for (let start = 0, line = 1; start < text.length;) {
    for (const record of recordsFrom(text, start, STRETCH, delimiter)) {
      yield { ...record, line }
      line += countLineEnds(text, start, record.end)
      start = record.end
    }
  }
}

/** Someone who types CSV leaves the commas of a clue unquoted, with a space after them. */
function withClueWhole(cells: string[], delimiter: string): string[] {
  if (cells[1]?.startsWith(' ')) return cells
  const whole: string[] = []
  const wordAt = Number(/^\d+$/.test(cells[0] ?? ''))
  for (const cell of cells)
    whole.push(whole.length > wordAt + 1 && /^ \S/.test(cell) ? whole.pop() + delimiter + cell : cell)
  return whole
}

/** Whether the first line has a space after every delimiter, so that a space says nothing of a clue. */
function isSpacedThroughout(text: string, delimiter: string): boolean {
  const [, ...rest] = (text.slice(0, 2000).split('\n', 1)[0] ?? '').split(delimiter)
  return rest.length > 1 && rest.every((cell) => cell.startsWith(' '))
}

function* blocksOf(text: string, delimiter: string): Generator<Block> {
  const part: Part = { kind: 'table' }
  const isSpaced = isSpacedThroughout(text, delimiter)
  let afterGap = false
  for (const { cells, line } of recordsOf(text, delimiter)) {
    const isEmpty = !cells.some((cell) => /\S/.test(cell))
    const marks = afterGap ? { afterGap } : NO_MARKS
    if (!isEmpty) yield { line, cells: isSpaced ? cells : withClueWhole(cells, delimiter), marks, part }
    afterGap = isEmpty
  }
}

/** The first line whose quotation marks do not pair up. */
function brokenLine(text: string, delimiter: string): number | undefined {
  if (!text.includes('"')) return undefined
  for (const { isBroken, line } of recordsOf(text, delimiter)) if (isBroken) return line
  return undefined
}

/** Reads CSV and TSV. Tabs and bars are often written with no thought of quoting, and are then read as text. */
export function readCsv(source: string, options: FormatOptions): ReadDocument {
  const whole = withPlainLineEnds(source)
  const [stated = '', statedDelimiter] = SEPARATOR_LINE.exec(whole) ?? []
  const text = whole.slice(stated.length).replace(SPACE_OUTSIDE_QUOTES, '')
  const found = options.delimiter ?? statedDelimiter ?? delimiterOf(text)
  const delimiter = found ?? DELIMITERS.tab
  if (!OF_CELLS.includes(delimiter)) return readText(text)
  const line = brokenLine(text, delimiter)
  if (line)
    return found === DELIMITERS.tab || found === DELIMITERS.pipe
      ? readText(text)
      : fail({ code: 'broken-csv', line })
  const blocks = { [Symbol.iterator]: () => blocksOf(text, delimiter) }
  return ok({ blocks, size: countLineEnds(text) + 1, ...(found ? { delimiter } : {}) })
}
