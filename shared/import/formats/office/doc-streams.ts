import { CFB } from '@e965/xlsx'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { LOCKED, Refusal, UNREAD } from './refusal'

/** A stretch of a document's text, with its control characters, and where it lies in the main stream. */
export interface Piece {
  text: string
  start: number
  bytesPerCharacter: number
}

/** The text of a `.doc` file, and the two streams that tell how it looks. */
export interface DocStreams {
  pieces: Piece[]
  main: DataView
  table: DataView
}

/** What is used of SheetJS's parser of compound files, which comes without types. */
interface CompoundFiles {
  read(bytes: Uint8Array, options: { type: 'array' }): object
  find(file: object, path: string): { content: ArrayLike<number> } | null
}

const WORD_97 = 0xa5ec
const FLAGS_AT = 0x0a
const IS_ENCRYPTED = 0x0100
const USES_SECOND_TABLE = 0x0200
/** Where the header says that the `Clx` lies: some lists of properties, and then the table of pieces. */
const CLX_AT = 0x1a2
const PROPERTY_LIST = 1
const PIECE_BYTES = 8
const IS_COMPRESSED = 0x40000000

function streamIn(file: object, name: string): DataView {
  const stream = (CFB as CompoundFiles).find(file, `/${name}`)
  if (!stream) throw new Refusal({ code: 'damaged' })
  return new DataView(new Uint8Array(stream.content).buffer)
}

/** Compressed text is Windows-1252, and its position is stored doubled. */
function pieceAt(main: DataView, position: number, length: number): Piece {
  const isCompressed = (position & IS_COMPRESSED) !== 0
  const start = isCompressed ? (position - IS_COMPRESSED) >>> 1 : position
  const bytesPerCharacter = isCompressed ? 1 : 2
  const bytes = new Uint8Array(main.buffer, start, length * bytesPerCharacter)
  const text = isCompressed
    ? legacyHookDecode(bytes, 'windows-1252')
    : new TextDecoder('utf-16le', { ignoreBOM: true }).decode(bytes)
  return { text, start, bytesPerCharacter }
}

/** The text, as [MS-DOC] 2.4.1 retrieves it. The table has where each piece starts, and then where each is stored. */
function piecesOf(main: DataView, table: DataView): Piece[] {
  let at = main.getUint32(CLX_AT, true)
  while (table.getUint8(at) === PROPERTY_LIST) at += 3 + table.getUint16(at + 1, true)
  const count = Math.floor((table.getUint32(at + 1, true) - 4) / (4 + PIECE_BYTES))
  const startOf = (index: number): number => table.getUint32(at + 5 + index * 4, true)
  if (startOf(count) > main.byteLength) throw new Refusal({ code: 'damaged' })
  const places = at + 5 + (count + 1) * 4
  return Array.from({ length: count }, (_, index) =>
    pieceAt(
      main,
      table.getUint32(places + index * PIECE_BYTES + 2, true),
      startOf(index + 1) - startOf(index),
    ),
  )
}

/** Opens a document of Word 97 to 2003. It throws if that cannot be done. */
export function streamsOf(bytes: Uint8Array): DocStreams {
  const file = (CFB as CompoundFiles).read(bytes, { type: 'array' })
  const main = streamIn(file, 'WordDocument')
  if (main.getUint16(0, true) !== WORD_97) throw new Refusal(UNREAD)
  const flags = main.getUint16(FLAGS_AT, true)
  if (flags & IS_ENCRYPTED) throw new Refusal(LOCKED)
  const table = streamIn(file, flags & USES_SECOND_TABLE ? '1Table' : '0Table')
  return { pieces: piecesOf(main, table), main, table }
}
