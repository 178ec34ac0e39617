import { fail, type Result } from '../result'
import { decodeText } from './bytes/decode'
import { foreignBytes, foreignText } from './bytes/foreign'
import { parseText } from './parse-text'
import { extensionOf, type ReadOptions } from './table/table'
import { withPlainLineEnds } from './text/lines'
import { MOST_FILE_BYTES, type FileProblem, type WordList } from './word-list'

type Read = Result<WordList, FileProblem>

/** The text formats that need a library, which is loaded when one is met. Any other text goes to `parseText`. */
const MARKUP_FORMATS = [
  {
    opening: /^\s*<(\?xml\s|!DOCTYPE kvtml|kvtml[\s>]|!--[^]*<kvtml)/,
    load: async () => (await import('./formats/kvtml')).readKvtml,
  },
]

const isZip = ([p, k, kind = 0]: Uint8Array): boolean => p === 0x50 && k === 0x4b && [3, 5, 7].includes(kind)

async function readText(bytes: Uint8Array, options: ReadOptions): Promise<Read> {
  const decoded = await decodeText(bytes, options.choices?.encoding)
  if (!decoded) {
    const isOffice = ['xlsx', 'docx'].includes(extensionOf(options.name))
    return fail(isOffice ? { code: 'damaged' } : { code: 'foreign', kind: 'binary' })
  }
  const { text, ...decoding } = decoded
  const kind = foreignText(text)
  if (kind) return fail({ code: 'foreign', kind })
  const format = MARKUP_FORMATS.find(({ opening }) => opening.test(text.slice(0, 8000)))
  return format
    ? (await format.load())(withPlainLineEnds(text), options, decoding)
    : parseText(text, options, decoding)
}

async function readBytes(bytes: Uint8Array, options: ReadOptions): Promise<Read> {
  if (bytes.length > MOST_FILE_BYTES) return fail({ code: 'too-large' })
  if (isZip(bytes)) return (await import('./formats/zipped')).readZipped(bytes, options)
  const kind = foreignBytes(bytes, extensionOf(options.name))
  return kind ? fail({ code: 'foreign', kind }) : readText(bytes, options)
}

/** Reads the bytes of a word file, by their content first and the file's name second. Progress ends at 1. */
export async function parseWordFile(bytes: Uint8Array, options: ReadOptions): Promise<Read> {
  const read = await readBytes(bytes, options)
  options.onProgress?.(1)
  return read
}
