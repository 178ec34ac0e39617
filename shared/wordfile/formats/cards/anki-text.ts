import Papa from 'papaparse'
import { ok } from '../../../result'
import { NO_MARKS, type Block, type FormatOptions, type Part, type ReadDocument } from '../../document'
import { readCsv } from '../csv'
import { fieldText } from './field'
import { cardsOf, type Note } from './notes'

type Headers = ReadonlyMap<string, string>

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

function* notesOf(
  rows: Iterable<Block>,
  headers: Headers,
  delimiter: string,
  isHtml: boolean,
): Generator<Note> {
  const columnOf = (name: string): number => Number(unpadded(headers.get(`${name} column`))) - 1
  const spare = ['guid', 'notetype', 'deck', 'tags'].map(columnOf)
  const [, typeColumn = -1, deckColumn = -1] = spare
  const ownOf = (cells: string[]): string[] => cells.filter((_, index) => !spare.includes(index))
  const names = ownOf(Papa.parse<string[]>(headers.get('columns') ?? '', { delimiter }).data[0] ?? [])
  const wholeDeck = headers.get('deck')?.replace(/[\t,;|]+$/, '') ?? ''
  for (const { line, cells } of rows) {
    const isRemark = /^(#|```)/.test(cells[0] ?? '') && (spare[0] !== 0 || cells.length === 1)
    if (isRemark) continue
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

/** Reads Anki's "Notes in Plain Text", and the files that people write for its import. */
export async function readAnkiText(text: string, options: FormatOptions): Promise<ReadDocument> {
  const opening = TOP.exec(text.slice(0, SAMPLE_CHARACTERS))?.[0] ?? ''
  const top = opening.split(/\r?\n/)
  const headers = headersOf(top)
  const body = '\n'.repeat(top.length - 1) + text.slice(opening.length)
  const delimiter = options.delimiter ?? delimiterOf(headers, body, options.name)
  const rows = await readCsv(body, { ...options, delimiter })
  if (!rows.ok) return rows
  const isHtml = headers.has('html') ? unpadded(headers.get('html')) === 'true' : MARKUP.test(body)
  function* blocks(from: Iterable<Block>): Generator<Block> {
    yield* remarksOf(top)
    yield* cardsOf(notesOf(from, headers, delimiter, isHtml), headers.size > 0 ? 'cards' : 'table')
  }
  return ok({ ...rows.value, delimiter, blocks: { [Symbol.iterator]: () => blocks(rows.value.blocks) } })
}
