import { visit } from 'jsonc-parser'
import { fail, ok, type Result } from '../../../result'
import type { FormatOptions, ReadDocument } from '../../document'
import type { FileProblem } from '../../word-list'
import { readText } from '../text'
import { documentOf } from './blocks'
import { isScalar, MOST_DEPTH, type Collection, type Value } from './value'

/** A whole value on the first line, and another opening the next. */
const JSON_LINES = /^\s*(?:[[{].*[\]}]|".*")[ \t]*\r?\n\s*["[{]/

/** Adds the value in a text to a list. Comments and a last comma are allowed, and a repeated key keeps both values. */
function parseInto(list: Collection, text: string, firstLine: number): FileProblem | undefined {
  const open = [list]
  let key: string | undefined
  let line = firstLine
  const add = (value: Value): void => {
    open.at(-1)?.items.push(value)
    key = undefined
  }
  const begin = (isObject: boolean) => (_offset: number, _length: number, row: number) => {
    const collection: Collection = { line: firstLine + row, isObject, items: [], key }
    add(collection)
    if (open.push(collection) > MOST_DEPTH) throw new RangeError('Nested too deep')
  }
  // An array that has grown keeps room to spare, which a copy does not.
  const end = (): void => {
    const collection = open.pop()
    if (collection) collection.items = collection.items.slice()
  }
  const visitor: Parameters<typeof visit>[1] = {
    onArrayBegin: begin(false),
    onObjectBegin: begin(true),
    onArrayEnd: end,
    onObjectEnd: end,
    onObjectProperty: (name) => void (key = name),
    onLiteralValue: (value, _offset, _length, row) =>
      add({ line: firstLine + row, text: typeof value === 'boolean' ? '' : String(value ?? ''), key }),
    onError(_code, _offset, _length, row) {
      line += row
      throw new SyntaxError('Broken JSON')
    },
  }
  try {
    return void visit(text, visitor, { allowTrailingComma: true, allowEmptyContent: true })
  } catch (error) {
    return error instanceof SyntaxError ? { code: 'broken-data', line } : { code: 'damaged' }
  }
}

function rootOf(text: string): Result<Collection, FileProblem> {
  const list: Collection = { line: 1, isObject: false, items: [] }
  const pieces = JSON_LINES.test(text.slice(0, 100_000)) ? text.split('\n') : [text]
  for (const [at, piece] of pieces.entries()) {
    const problem = parseInto(list, piece, at + 1)
    if (problem) return fail(problem)
  }
  const [only] = list.items
  return ok(pieces.length === 1 && only && !isScalar(only) ? only : list)
}

/** Reads JSON, or JSON Lines. A text that only opens like JSON, and is not called that, is plain text. */
export function readJson(text: string, options: FormatOptions): ReadDocument {
  const root = rootOf(text)
  if (root.ok) return ok(documentOf(root.value))
  const isMeant = /\.jsonl?$/i.test(options.name) || /^\s*(\[\s*)?(\{\s*"[^"]*"\s*:|"[^"]*"\s*,)/.test(text)
  return isMeant ? root : readText(text)
}
