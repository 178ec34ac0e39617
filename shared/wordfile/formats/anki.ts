import { noteSetting } from '../list/settings'
import { isFilled, newNotes, type Notes, type ReadOptions, type Row, type Table } from '../table/table'
import { htmlToText } from '../text/html'
import { Lines } from '../text/lines'
import { sampleLines } from '../text/sample'
import { delimiterOf, DELIMITERS, guessSeparator, isDelimiter } from '../text/separators'
import { fieldSplitter, splitterFor, wholeLine, type Splitter } from '../text/split-line'
import { SEPARATORS, type Separator } from '../word-list'

const HEADER = /^#(separator|html|columns|tags|deck|notetype|(?:guid|notetype|deck|tags) column):(.*)$/gim
const HEAD_CHARACTERS = 4000

type Headers = ReadonlyMap<string, string>

/** The `#name:value` lines at the top of a text. */
function headersOf(text: string): Headers {
  const top = /^(?:(?:#.*|```.*)?\n)*/.exec(text.slice(0, HEAD_CHARACTERS))?.[0] ?? ''
  return new Map([...top.matchAll(HEADER)].map(([, name = '', value = '']) => [name.toLowerCase(), value]))
}

/** Whether a text opens with the headers of an Anki export. */
export const isAnki = (text: string): boolean =>
  [...headersOf(text).keys()].some((name) => /separator|html|column/.test(name))

function separatorOf(headers: Headers, text: string): Separator {
  const stated = headers.get('separator') ?? ''
  const named = SEPARATORS.find((name) => name === stated.trim().toLowerCase())
  return named ?? delimiterOf(stated) ?? (stated === ':' ? 'colon' : guessSeparator(sampleLines(text), true))
}

function ankiSplitter(separator: Separator): Splitter {
  if (separator === 'none') return wholeLine
  if (separator === 'colon') return fieldSplitter(':')
  return isDelimiter(separator) ? fieldSplitter(DELIMITERS[separator]) : splitterFor(separator, [], false)
}

/** A note's own fields, without the columns for its id, type, deck and tags. */
function fieldPicker(headers: Headers): (cells: string[]) => string[] {
  const spare = [...headers].filter(([name]) => name.endsWith(' column')).map(([, at]) => Number(at) - 1)
  return (cells) => cells.filter((_, index) => !spare.includes(index))
}

const withoutMarkup = (field: string): string =>
  htmlToText(field.replace(/\[sound:[^[\]]*\]/g, '').replace(/\{\{c\d+::([^{}:]*)(::[^{}]*)?\}\}/g, '$1'))

function* cardsOf(lines: Lines, split: Splitter, headers: Headers, notes: Notes): Generator<Row> {
  const fieldsOf = fieldPicker(headers)
  const isHtml = headers.get('html')?.trim().toLowerCase() === 'true'
  for (let text = lines.next(); text !== undefined; text = lines.next()) {
    const line = lines.number
    if (text.startsWith('#')) noteSetting(text, line, notes)
    if (text.startsWith('#') || text.startsWith('```')) continue
    const cells = split(text, lines)
    if (!cells) notes.problem ??= { code: 'broken-csv', line }
    else if (cells.some(isFilled)) yield { line, cells: fieldsOf(isHtml ? cells.map(withoutMarkup) : cells) }
  }
}

/** Reads Anki's "Notes in Plain Text". The first field is the word and the second its clue. */
export function readAnki(text: string, { choices, onProgress }: ReadOptions): Table {
  const [headers, notes] = [headersOf(text), newNotes()]
  const separator = choices?.separator ?? separatorOf(headers, text)
  const names = isDelimiter(separator) ? headers.get('columns')?.split(DELIMITERS[separator]) : undefined
  return {
    rows: cardsOf(new Lines(text, onProgress), ankiSplitter(separator), headers, notes),
    shape: 'fields',
    notes,
    separator,
    columns: fieldPicker(headers)(names ?? []).map((name) => ({ name })),
    doubts: [],
  }
}
