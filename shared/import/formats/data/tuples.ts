import { ok } from '../../../result'
import { NO_MARKS, type Block, type Part, type ReadDocument } from '../../document'
import { countLineEnds, withPlainLineEnds } from '../text'
import { stringOf } from './strings'

const CELL = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|-?\d+(?:\.\d+)?|None|null`
const CELLS = new RegExp(CELL, 'g')
const TUPLES = new RegExp(String.raw`[([]\s*(?:${CELL})(?:\s*,\s*(?:${CELL}))*[\s,]*[)\]]`, 'g')
/** What may stand on a line beside its tuples: punctuation, and a comment. */
const BESIDE = /^[\s,;[\]()]*(?:(?:#|\/\/).*)?$/

const cellOf = (code: string): string => (/^["']/.test(code) ? stringOf(code) : code.replace(/None|null/, ''))

/** A row for each tuple. Any other line stays whole, since it may be a title or a label. */
function rowsOf(line: string): string[][] {
  const tuples = line.match(TUPLES)
  if (tuples && BESIDE.test(line.replace(TUPLES, '')))
    return tuples.map((tuple) => tuple.match(CELLS)?.map(cellOf) ?? [])
  return /\p{L}/u.test(line) ? [[line]] : []
}

function* blocksOf(text: string): Generator<Block> {
  const part: Part = { kind: 'table' }
  for (const [at, line] of text.split('\n').entries())
    for (const cells of rowsOf(line)) yield { line: at + 1, cells, marks: NO_MARKS, part }
}

/** Parses rows that were copied out of a program, such as `('go', 'went'),`, as a table. */
export function parseTuples(source: string): ReadDocument {
  const text = withPlainLineEnds(source)
  return ok({ blocks: { [Symbol.iterator]: () => blocksOf(text) }, size: countLineEnds(text) + 1 })
}
