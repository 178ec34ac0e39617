import { visit, type JSONVisitor } from 'jsonc-parser'
import { fail, ok, type Result } from '../../../result'
import type { FormatOptions, ReadDocument } from '../../document'
import type { FileProblem } from '../../word-list'
import { readText } from '../text'
import { documentOf } from './blocks'
import { isScalar, MOST_DEPTH, type Collection, type Value } from './value'

/** A whole value on the first line, and another opening the next. */
const JSON_LINES = /^\s*(?:(?:[[{].*[\]}]|".*")[ \t]*\r?\n\s*["[{]|\{.*\},[ \t]*\r?\n\s*\{)/

/** In a collection longer than this, the rest of the records stay as text until they are read. */
const MOST_KEPT_OPEN = 10_000
/** Anything longer is no single record, and would be slow to parse at every look. */
const MOST_RECORD_CHARACTERS = 4000

/** A record that is parsed anew at every look, since a million parsed ones would fill the memory. */
class Folded implements Collection {
  readonly line: number
  readonly isObject: boolean
  readonly key: string | undefined

  constructor(
    { line, isObject, key }: Collection,
    private readonly source: string,
  ) {
    this.line = line
    this.isObject = isObject
    this.key = key
  }

  get items(): Value[] {
    const list = emptyList()
    parseInto(list, this.source, this.line)
    return (list.items[0] as Collection).items
  }
}

const emptyList = (): Collection => ({ line: 1, isObject: false, items: [] })

/** A finished collection in its smallest form. An array that has grown keeps room to spare, which a copy does not. */
function packed(collection: Collection, place: number, source: string): Collection {
  if (place >= MOST_KEPT_OPEN && source.length <= MOST_RECORD_CHARACTERS)
    return new Folded(collection, source)
  return { ...collection, items: collection.items.slice() }
}

/** What builds the values that the parser meets. A repeated key keeps both values. */
function builderOf(list: Collection, text: string, firstLine: number): JSONVisitor {
  const open = [{ collection: list, start: 0 }]
  let key: string | undefined
  const add = (value: Value): void => {
    open.at(-1)?.collection.items.push(value)
    key = undefined
  }
  const begin = (isObject: boolean) => (start: number, _length: number, row: number) => {
    const collection: Collection = { line: firstLine + row, isObject, items: [], key }
    key = undefined
    if (open.push({ collection, start }) > MOST_DEPTH) throw new RangeError('Nested too deep')
  }
  const end = (offset: number): void => {
    const ended = open.pop()
    const place = open.at(-1)?.collection.items.length ?? 0
    if (ended) add(packed(ended.collection, place, text.slice(ended.start, offset + 1)))
  }
  return {
    onArrayBegin: begin(false),
    onObjectBegin: begin(true),
    onArrayEnd: end,
    onObjectEnd: end,
    onObjectProperty: (name) => void (key = name),
    onLiteralValue: (value, _offset, _length, row) =>
      add({ line: firstLine + row, text: typeof value === 'boolean' ? '' : String(value ?? ''), key }),
  }
}

/** Adds the value in a text to a list. Comments and a last comma are allowed. */
function parseInto(list: Collection, text: string, firstLine: number): FileProblem | undefined {
  let line = firstLine
  const visitor = builderOf(list, text, firstLine)
  visitor.onError = (_code, _offset, _length, row) => {
    line += row
    throw new SyntaxError('Broken JSON')
  }
  try {
    return void visit(text, visitor, { allowTrailingComma: true, allowEmptyContent: true })
  } catch (error) {
    return error instanceof SyntaxError ? { code: 'broken-data', line } : { code: 'damaged' }
  }
}

function rootOf(text: string): Result<Collection, FileProblem> {
  const list = emptyList()
  const pieces = JSON_LINES.test(text.slice(0, 100_000))
    ? text.split('\n').map((line) => line.trimEnd().replace(/,$/, ''))
    : [text]
  for (const [at, piece] of pieces.entries()) {
    const problem = parseInto(list, piece, at + 1)
    if (problem) return fail(problem)
  }
  const [only] = list.items
  return ok(pieces.length === 1 && only && !isScalar(only) ? only : list)
}

/** Parses JSON, or JSON Lines. A text that only opens like JSON, and is not called that, is plain text. */
export function parseJson(text: string, options: FormatOptions): ReadDocument {
  const root = rootOf(text)
  if (root.ok) return ok(documentOf(root.value))
  const isMeant = /\.jsonl?$/i.test(options.name) || /^\s*(\[\s*)?(\{\s*"[^"]*"\s*:|"[^"]*"\s*,)/.test(text)
  return isMeant ? root : readText(text)
}
