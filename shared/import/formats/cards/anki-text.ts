import Papa from 'papaparse'
import { fail, ok } from '../../../result'
import { NO_MARKS, type Block, type FormatOptions, type Part, type ReadDocument } from '../../document'
import { countLineEnds, withPlainLineEnds } from '../text'
import { cardsOf, fieldText, type Note } from './notes'

type Headers = ReadonlyMap<string, string>

interface Row {
  line: number
  cells: string[]
}

const TOP = /^(?:tags:.*\r?\n)?(?:(?:#.*|"#[a-z ]+:.*|```.*)?(?:\r?\n|$))*/i
const HEADER =
  /^"?# *(separator|html|columns|tags|deck|notetype|if matches|match scope|(?:guid|notetype|deck|tags) column) *:(.*)$/i
/** In the order in which Anki looks for them where none is named. */
const DELIMITERS = Object.entries({
  tab: '\t',
  pipe: '|',
  semicolon: ';',
  comma: ',',
  colon: ':',
  space: ' ',
})
const MARKUP = /<\/?(b|i|u|em|strong|br|div|p|span|font|img|a|ruby|ul|ol|li|su[bp])\b[^<>]*>|&#?\w+;/i
const SAMPLE_CHARACTERS = 8000

function headersOf(top: string[]): Headers {
  const found = top.map((line) => HEADER.exec(line)).filter((header) => header !== null)
  return new Map(found.map(([, name = '', value = '']) => [name.toLowerCase(), value]))
}

/** A value without the delimiters that a spreadsheet pads a header line with: `#html:true,,,`. */
const unpadded = (value = ''): string => (/^\s*(\w+)/.exec(value)?.[1] ?? value.charAt(0)).toLowerCase()

function delimiterOf(headers: Headers, body: string, name: string): string {
  const stated = unpadded(headers.get('separator'))
  const named = DELIMITERS.find((names) => names.includes(stated))
  if (named) return named[1]
  const sample = body.slice(0, SAMPLE_CHARACTERS).replace(/\{\{.*?\}\}|&#?\w+;|<[^<>]*>|\[sound:/g, '')
  const lines = sample.split('\n').filter((line) => line.trim())
  // The commas and colons of a sentence with a deletion are its own.
  const areSentences = /^.*\{\{c[\d,]+::/.test(body.trimStart()) && !/\.csv$/i.test(name)
  const possible = DELIMITERS.slice(0, areSentences ? 3 : -1).map(([, delimiter]) => delimiter)
  const isUsual = (delimiter: string): boolean =>
    lines.filter((line) => line.includes(delimiter)).length * 2 > lines.length
  return sample.includes('\t') ? '\t' : (possible.find(isUsual) ?? '\t')
}

/** The rows of a text without its remarks, and the line of the first stray quotation mark. */
function rowsOf(body: string, delimiter: string, quoteChar: string): { rows: Row[]; brokenLine?: number } {
  const read: ReturnType<typeof rowsOf> = { rows: [] }
  let start = 0
  let line = 1
  Papa.parse<string[]>(body, {
    delimiter,
    quoteChar,
    newline: '\n',
    fastMode: false,
    step({ data, meta, errors }) {
      if (errors.length > 0) read.brokenLine ??= line
      if (!/^(#|```)/.test(body.slice(start, start + 3))) read.rows.push({ line, cells: data.slice() })
      line += countLineEnds(body, start, meta.cursor)
      start = meta.cursor
    },
  })
  return read
}

function* notesOf(rows: Row[], headers: Headers, delimiter: string, isHtml: boolean): Generator<Note> {
  const columnOf = (name: string): number => Number(unpadded(headers.get(`${name} column`))) - 1
  const spare = ['guid', 'notetype', 'deck', 'tags'].map(columnOf)
  const [, typeColumn = -1, deckColumn = -1] = spare
  const ownOf = (cells: string[]): string[] => cells.filter((_, index) => !spare.includes(index))
  const names = ownOf(Papa.parse<string[]>(headers.get('columns') ?? '', { delimiter }).data[0] ?? [])
  const wholeDeck = headers.get('deck')?.replace(/[\t,;|]+$/, '') ?? ''
  for (const { line, cells } of rows) {
    const fields = ownOf(cells).map((field) => fieldText(field, isHtml))
    yield {
      line,
      fields,
      names,
      type: cells[typeColumn] ?? '',
      deck: (cells[deckColumn] || wholeDeck).trim(),
    }
  }
}

/** The lines at the top that are not Anki's, which may hold the game's own settings. */
function remarksOf(top: string[]): Block[] {
  const part: Part = { kind: 'lines' }
  const isRemark = (text: string): boolean => text.startsWith('#') && !HEADER.test(text)
  return top.flatMap((text, at) =>
    isRemark(text) ? { line: at + 1, cells: [text], marks: NO_MARKS, part } : [],
  )
}

/** Parses Anki's "Notes in Plain Text", and the files that people write for its import. */
export function parseAnkiText(source: string, options: FormatOptions): ReadDocument {
  const text = withPlainLineEnds(source)
  const opening = TOP.exec(text.slice(0, SAMPLE_CHARACTERS))?.[0] ?? ''
  const top = opening.split('\n')
  const headers = headersOf(top)
  const body = '\n'.repeat(top.length - 1) + text.slice(opening.length)
  const delimiter = options.delimiter ?? delimiterOf(headers, body, options.name)
  const quoted = rowsOf(body, delimiter, '"')
  if (quoted.brokenLine && delimiter !== '\t') return fail({ code: 'broken-csv', line: quoted.brokenLine })
  // Someone who types tabs gives no thought to quoting.
  const { rows } = quoted.brokenLine ? rowsOf(body, delimiter, '\0') : quoted
  const isHtml = headers.has('html') ? unpadded(headers.get('html')) === 'true' : MARKUP.test(body)
  function* blocks(): Generator<Block> {
    yield* remarksOf(top)
    yield* cardsOf(notesOf(rows, headers, delimiter, isHtml), headers.size > 0 ? 'cards' : 'table')
  }
  return ok({ blocks: { [Symbol.iterator]: blocks }, size: rows.at(-1)?.line ?? 0, delimiter })
}
