import { ok } from '../../result'
import { NO_MARKS, type Block, type Document, type Marks, type Part, type ReadDocument } from '../document'
import { isPlainName } from '../media/medium'
import type { Placed } from '../media/places'

const OTHER_LINE_ENDS = /\r\n?|[\v\f\x85\u2028\u2029]/g

/** A cell in quotation marks that runs over several lines, as a spreadsheet writes it after a tab. */
const TALL_CELL = /\t"(?:[^"\t\n]|""){0,2000}\n(?:[^"\t]|""){0,2000}"(?=\t|\n|$)/y

/** In our own format, such a line names a medium of the word above it. */
const MEDIUM_LINE = /^# (picture|sound): (.+)$/
const OWN_FORMAT = /^(?:#.*\n)*?# format: hangman\n/

/** A text with `\n` for every kind of line end, and no byte-order mark. */
export const withPlainLineEnds = (text: string): string =>
  (text.startsWith('\ufeff') ? text.slice(1) : text).replace(OTHER_LINE_ENDS, '\n')

/** The number of line ends between two offsets of a text. */
export function countLineEnds(text: string, from = 0, to = text.length): number {
  let count = 0
  for (let at = text.indexOf('\n', from); at >= 0 && at < to; at = text.indexOf('\n', at + 1)) count++
  return count
}

function upToLineEnd(text: string, start: number, from: number): string {
  const end = text.indexOf('\n', from)
  return text.slice(start, end < 0 ? text.length : end)
}

function lineFrom(text: string, start: number, hasQuotes: boolean): string {
  const line = upToLineEnd(text, start, start)
  const quote = hasQuotes ? line.lastIndexOf('\t"') : -1
  if (quote < 0) return line
  const tall = new RegExp(TALL_CELL)
  tall.lastIndex = start + quote
  return tall.test(text) ? upToLineEnd(text, start, tall.lastIndex) : line
}

/** Most lines show by their first character that they are not. */
function isBlank(line: string): boolean {
  const first = line.charCodeAt(0)
  return !(first > 0x20 && first < 0x7f) && !/[^\s\u200b\u2060]/.test(line)
}

function marksOf(line: string, afterGap: boolean): Marks {
  const indent = line[0] === '\t' || (line[0] === ' ' && line[1] === ' ')
  return afterGap || indent ? { afterGap, indent: Number(indent) } : NO_MARKS
}

function* blocksOf(text: string): Generator<Block> {
  const part: Part = { kind: 'lines' }
  const hasQuotes = text.includes('\t"')
  let afterGap = false
  for (let start = 0, line = 1; start < text.length; line++) {
    const content = lineFrom(text, start, hasQuotes)
    const isEmpty = isBlank(content)
    if (!isEmpty) yield { line, cells: [content], marks: marksOf(content, afterGap), part }
    if (hasQuotes) line += countLineEnds(content)
    afterGap = isEmpty
    start += content.length + 1
  }
}

function withMedia(text: string): Pick<Document, 'blocks' | 'media'> {
  const blocks: Block[] = []
  const media: Placed[] = []
  for (const block of blocksOf(text)) {
    const [, kind, name = ''] = MEDIUM_LINE.exec(block.cells[0] ?? '') ?? []
    const line = blocks.at(-1)?.line
    if (line && (kind === 'picture' || kind === 'sound') && isPlainName(name))
      media.push({ kind, name, place: { line } })
    else blocks.push(block)
  }
  return { blocks, media }
}

/** Reads plain text: a block for each line that holds something. */
export function readText(source: string): ReadDocument {
  const text = withPlainLineEnds(source)
  const hasMedia = OWN_FORMAT.test(text.slice(0, 2000)) && /\n# (picture|sound): /.test(text)
  const contents = hasMedia ? withMedia(text) : { blocks: { [Symbol.iterator]: () => blocksOf(text) } }
  return ok({ ...contents, size: countLineEnds(text) + 1 })
}
