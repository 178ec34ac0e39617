import BufferReader from 'word-extractor/lib/buffer-reader.js'
import WordOleExtractor from 'word-extractor/lib/word-ole-extractor.js'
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

const WORD_97 = 0xa5ec
const FLAGS_AT = 0x0a
const IS_ENCRYPTED = 0x0100

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length)

/**
 * The library's reader, stopped once it has the text. Its later steps flatten that: a cell cannot be told from a tab
 * or a paragraph, an arrow becomes `(`, and hidden text shows. Its version is pinned, since these are its insides.
 */
class Extractor extends WordOleExtractor {
  streams: DocStreams | undefined

  protected override async extractWordDocument(container: unknown, main: Uint8Array): Promise<unknown> {
    if (viewOf(main).getUint16(0, true) !== WORD_97) throw new Refusal(UNREAD)
    if (viewOf(main).getUint16(FLAGS_AT, true) & IS_ENCRYPTED) throw new Refusal(LOCKED)
    return super.extractWordDocument(container, main)
  }

  protected override writeCharacterProperties(main: Uint8Array, table: Uint8Array): void {
    const pieces = this._pieces.map(({ text, startFilePos, bpc }) => ({
      text,
      start: startFilePos,
      bytesPerCharacter: bpc,
    }))
    this.streams = { pieces, main: viewOf(main), table: viewOf(table) }
  }

  protected override writeBookmarks(): void {}
  protected override writeParagraphProperties(): void {}
  protected override normalizeHeaders(): void {}
  protected override buildDocument(): void {}
}

/** Opens a document of Word 97 to 2003. It throws if that cannot be done. */
export async function streamsOf(bytes: Uint8Array): Promise<DocStreams> {
  const extractor = new Extractor()
  // eslint-disable-next-line no-restricted-globals -- the library takes nothing else, and files are read under Node
  await extractor.extract(new BufferReader(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)))
  if (!extractor.streams) throw new Refusal({ code: 'damaged' })
  return extractor.streams
}
