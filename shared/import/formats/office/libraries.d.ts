// Types for the parts of libraries that come without any.

declare module '@e965/xlsx/dist/cpexcel.full.mjs'

declare module 'word-extractor/lib/buffer-reader.js' {
  const BufferReader: new (buffer: Uint8Array) => object
  export default BufferReader
}

declare module 'word-extractor/lib/word-ole-extractor.js' {
  export default class WordOleExtractor {
    protected _pieces: { text: string; startFilePos: number; bpc: number }[]
    extract(reader: object): Promise<unknown>
    protected extractWordDocument(container: unknown, main: Uint8Array): Promise<unknown>
    protected writeBookmarks(main: Uint8Array, table: Uint8Array): void
    protected writeCharacterProperties(main: Uint8Array, table: Uint8Array): void
    protected writeParagraphProperties(main: Uint8Array, table: Uint8Array): void
    protected normalizeHeaders(main: Uint8Array, table: Uint8Array): void
    protected buildDocument(): unknown
  }
}
