import type { FormatOptions, ReadDocument } from '../document'
import type { Ending } from '../word-list'

/** Reads one format from its bytes or its text. */
export type Reader<Input> = (input: Input, options: FormatOptions) => ReadDocument | Promise<ReadDocument>

/**
 * What a file is on the outside, and so what a sign is looked for in:
 * - `bytes`: its first bytes, one character for each;
 * - `zip`: the names of its parts, one on each line, and then the text of its `mimetype` part;
 * - `compound`, the container of old Office files: the names of its streams;
 * - `text`: its first characters.
 */
export type Container = 'bytes' | 'zip' | 'compound' | 'text'

interface Row<Within extends Container, Input> {
  within: Within
  endings: readonly Ending[]
  /** How its content gives it away. A text format without one is known by its ending alone. */
  sign?: RegExp
  /** Its entries stand on lines, so a line of many pages is a fault. */
  isByLine?: true
  load: () => Promise<Reader<Input>>
}

export type BytesFormat = Row<'bytes' | 'zip' | 'compound', Uint8Array>
export type TextFormat = Row<'text', string>

/** A row of the table of formats. */
export type Format = BytesFormat | TextFormat
