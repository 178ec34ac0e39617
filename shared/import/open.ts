import { fail, ok } from '../result'
import type { Slimmed } from './bytes/embedded'
import { asciiOf, type FileBytes } from './bytes/file'
import { containerOf } from './bytes/container'
import { hugeLineOf, isBinary, refusalOf } from './bytes/refusals'
import type { FormatOptions, ReadDocument } from './document'
import {
  FORMATS,
  PLAIN_TEXT,
  type BytesFormat,
  type Format,
  type TextFormat,
  type ZipFormat,
} from './formats/formats'
import { MOST_FILE_BYTES, type Encoding, type FileProblem } from './word-list'

/** A file's name, and what the player has chosen in place of guesses. */
export interface OpenOptions extends FormatOptions {
  encoding?: Encoding | undefined
}

const HEAD_CHARACTERS = 8000
const TEXT_FORMATS = FORMATS.filter((format): format is TextFormat => format.within === 'text')
const ZIP_FORMATS = FORMATS.filter((format): format is ZipFormat => format.within === 'zip')
const BYTES_FORMATS = FORMATS.filter(
  (format): format is BytesFormat => format.within === 'bytes' || format.within === 'compound',
)

const byName = <Row extends Format>(rows: readonly Row[], name: string): Row | undefined =>
  rows.find(({ endings }) => endings.some((ending) => name.toLowerCase().endsWith(`.${ending}`)))

function byContent<Row extends Format>(rows: readonly Row[], signs: string, name: string): Row | undefined {
  const shown = rows.filter(({ sign }) => sign?.test(signs))
  return byName(shown, name) ?? shown[0]
}

/** Bytes that are nothing known are a damaged file if its name promises a format. */
const unknownBytes = (name: string): FileProblem =>
  byName([...ZIP_FORMATS, ...BYTES_FORMATS], name) ? { code: 'damaged' } : { code: 'foreign', kind: 'binary' }

/** A document that knows how many pictures its format leaves unread. They are counted already, or show in a text. */
function withUnread(read: ReadDocument, { unread }: Format, counted: number | (() => string)): ReadDocument {
  if (!read.ok || !unread) return read
  const count = typeof counted === 'number' ? counted : unread.sign && counted().match(unread.sign)?.length
  return count ? ok({ ...read.value, unread: { reason: unread.reason, count } }) : read
}

/** Reads a text as whichever format it is in. */
export async function openText(text: string, options: FormatOptions): Promise<ReadDocument> {
  if (!/\S/.test(text)) return fail({ code: 'empty-file' })
  const head = text.slice(0, HEAD_CHARACTERS)
  const shown = byContent(TEXT_FORMATS, head, options.name)
  const refusal = shown ? undefined : refusalOf('text', head)
  if (refusal) return fail(refusal)
  const format = shown ?? byName(TEXT_FORMATS, options.name) ?? PLAIN_TEXT
  const line = format.isByLine ? hugeLineOf(text) : undefined
  if (line) return fail({ code: 'huge-line', line })
  return withUnread(await (await format.load())(text, options), format, () => text)
}

async function openAsText(bytes: Uint8Array, { encoding, ...options }: OpenOptions): Promise<ReadDocument> {
  const { text, ...decoding } = await (await import('./bytes/to-text')).toText(bytes, encoding)
  if (isBinary(text.slice(0, HEAD_CHARACTERS))) return fail(unknownBytes(options.name))
  const read = await openText(text, options)
  return read.ok ? ok({ ...read.value, ...decoding }) : read
}

/** The bytes that are parsed. The limit on size holds for those that are left when the pictures are taken out. */
async function bytesOf(file: FileBytes, format: Format | undefined): Promise<Slimmed> {
  if (format?.slim) return format.slim(file)
  return file.size > MOST_FILE_BYTES ? fail({ code: 'too-large' }) : ok({ bytes: file.read(0, file.size) })
}

/** Reads the bytes of a file into a document, by their content first and the file's name second. */
export async function openDocument(file: FileBytes, options: OpenOptions): Promise<ReadDocument> {
  const container = await containerOf(file)
  if (!container.ok) return container
  const { within, signs } = container.value
  const packed = byContent(ZIP_FORMATS, signs, options.name)
  if (packed && container.value.within === 'zip')
    return withUnread(await (await packed.load())(container.value.zip, options), packed, () => signs)
  const candidates = BYTES_FORMATS.filter((format) => format.within === within)
  const format = byContent(candidates, signs, options.name)
  const refusal = format ? undefined : refusalOf(within, signs)
  if (refusal) return fail(refusal)
  const head = signs.replace(/^\xef\xbb\xbf/, '')
  const slimmed = await bytesOf(
    file,
    format ?? byContent(TEXT_FORMATS, head, options.name) ?? byName(TEXT_FORMATS, options.name),
  )
  if (!slimmed.ok) return slimmed
  const { bytes, unread } = slimmed.value
  if (!format) return openAsText(bytes, options)
  return withUnread(await (await format.load())(bytes, options), format, unread ?? (() => asciiOf(bytes)))
}
