import type { Result } from '../result'
import type { LeftOutReason } from './media/medium'
import type { Placed } from './media/places'
import type { FileProblem } from './word-list'

/** What a format knew of a block. It says how the block looks, and never what it is for. */
export interface Marks {
  /** The level of a heading, from 1. A document's own title style is 0. */
  heading?: number
  /** It has a bullet or a number that is not part of its text. */
  item?: boolean
  /** Steps of indentation or nesting, where there are any. */
  indent?: number
  /** All of its text is bold, or italic. */
  bold?: boolean
  italic?: boolean
  /** The file hides it: a filtered row, a hidden sheet or slide. */
  hidden?: boolean
  /** The format says that this row names the columns. */
  header?: boolean
  /** It stands in the header or footer of a page, or in a web page's navigation. */
  margin?: boolean
  /** An empty line or row comes before it. */
  afterGap?: boolean
  /** It follows a line break within the paragraph before it. */
  afterBreak?: boolean
  /** It is the name that a camera or a program gave to a file. */
  unnamed?: boolean
}

/** What a format knew of a column. */
export interface ColumnFacts {
  name?: string | undefined
  language?: string | undefined
  hidden?: boolean
}

/** A stretch of a document. Its blocks share this very object. */
export interface Part {
  /**
   * `lines` have one cell each, which may yet be split at a separator. A `table` may have titles and a header
   * among its rows. In `cards` the format vouches that every row is one card.
   */
  kind: 'lines' | 'table' | 'cards'
  /** The name of its sheet, deck, lesson or key, if that was given by a person. */
  name?: string | undefined
  /** Which sheet of a workbook it is, from 0. */
  sheet?: number
  /** Which slide of a presentation it opens, from 0. */
  slide?: number | undefined
  columns?: ColumnFacts[]
}

/** A line, a paragraph or a row that holds something. */
export interface Block {
  /** Its line or row where the format has those, and otherwise its place, from 1. */
  line: number
  /** Plain text. In a table, `\n` parts the paragraphs of a cell. */
  cells: string[]
  marks: Readonly<Marks>
  part: Part
  /** The block that it was taken out of, where a layout reads the lines of a cell one by one. */
  source?: Block
}

/** What every format is read into. It knows nothing of word lists. */
export interface Document {
  /** The blocks in reading order. It can be walked again, and makes them as it goes where a file may be huge. */
  blocks: Iterable<Block>
  /** About how many lines there are, to show progress by. */
  size?: number
  /** A title that the file states for readers, such as that of a KVTML file. */
  title?: string | undefined
  /** How the bytes became text. Absent where the format settles that. */
  encoding?: string
  /** Whether that encoding is a guess. */
  isEncodingGuessed?: boolean
  /** Whether it holds something that could not be read, such as a scanned page among pages of text. */
  isPartial?: boolean
  /** The character that parted the cells, where the player may choose another. */
  delimiter?: string
  /** Its pictures and sounds, in reading order. */
  media?: Placed[]
  /** About how many pictures or sounds it has that its format does not give. */
  unread?: { reason: LeftOutReason; count: number }
}

/** What a format's reader is told. */
export interface FormatOptions {
  /** The file's name. */
  name: string
  /** What the player has said parts the cells of a delimited text. */
  delimiter?: string | undefined
}

export type ReadDocument = Result<Document, FileProblem>

/** For the many blocks that have no marks. */
export const NO_MARKS: Readonly<Marks> = Object.freeze({})
