import { ok } from '../../../result'
import { NO_MARKS, type Block, type Part, type ReadDocument } from '../../document'

/** What follows a word: `/` and its affix flags, or a tab or a field such as ` po:noun`. */
const AFTER_WORD = /(?<!\\)\/|\t| +[a-z]{2}:/
/** Dictionaries keep their licence in lines that open like this. */
const REMARK = /^[\s#/]/
/** Stems such as `0th` and `1st` are only there to be compounded into numbers. */
const NUMBER = /^\d/

function* blocksOf(text: string): Generator<Block> {
  const part: Part = { kind: 'cards' }
  let line = 0
  for (const [, row = ''] of text.matchAll(/(.*)(?:\r\n?|[\n\u2028\u2029]|$)/g)) {
    const isCount = ++line === 1 && /^\s*\d+(\s|$)/.test(row)
    if (isCount || row === '' || REMARK.test(row)) continue
    const end = row.search(AFTER_WORD)
    const word = end < 0 ? row : row.slice(0, end)
    if (!NUMBER.test(word)) yield { line, cells: [word.replaceAll('\\/', '/')], marks: NO_MARKS, part }
  }
}

/** Parses the stems of a Hunspell dictionary. Its first line counts them. */
export function parseHunspell(text: string): ReadDocument {
  const size = Number.parseInt(text.slice(0, 20))
  return ok({ blocks: { [Symbol.iterator]: () => blocksOf(text) }, ...(size > 0 ? { size } : {}) })
}
