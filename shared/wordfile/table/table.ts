import type { Accents } from '../../letters/alphabet'
import type { Doubt, Encoding, FileProblem, ReadChoices, Separator, SkippedLine } from '../word-list'

/** A line of a file, or a row of a sheet, that holds something. */
export interface Row {
  line: number
  cells: string[]
  /** What the file's own marks say that it is. An `item` has a bullet or a number; an `entry` is in quotes. */
  role?: 'item' | 'entry' | 'title' | 'header' | undefined
}

/** What a file says about itself. */
export interface Settings {
  title?: string
  language?: string
  lives?: number
  accents?: Accents
}

/** What a reader finds beside the rows. It is complete only when the last row has been read. */
export interface Notes {
  settings: Settings
  skipped: SkippedLine[]
  /** A heading above the list, which is its title unless a setting gives one. */
  heading?: string
  /** Why the rows stopped early. */
  problem?: FileProblem
}

/**
 * How much is left to guess. In `pairs` a clue follows its word. `columns` are typed and a `sheet` comes from
 * a spreadsheet: either may have a header and spare columns. In `fields` the format has settled everything.
 */
export type Shape = 'pairs' | 'columns' | 'sheet' | 'fields'

/** What every format is read into. The rows come one at a time, so a large file is never held twice. */
export interface Table {
  rows: IterableIterator<Row>
  shape: Shape
  notes: Notes
  doubts: Doubt[]
  separator?: Separator | undefined
  /** The names and languages of the columns, where the format gives them. */
  columns?: { name: string; language?: string | undefined }[]
  sheets?: { names: string[]; chosen: number }
}

/** What a reader is told about a file. */
export interface ReadOptions {
  name: string
  choices?: ReadChoices | undefined
  onProgress?: ((fraction: number) => void) | undefined
}

/** How the bytes of a text file became text. */
export interface Decoding {
  encoding: Encoding
  isDoubtful: boolean
}

/** The rows from which a table's header, title and columns are judged. */
export const SAMPLE_ROWS = 500

/** Progress is reported once in this many rows. */
export const ROWS_PER_REPORT = 16_384

/** Notes with nothing in them yet. */
export const newNotes = (): Notes => ({ settings: {}, skipped: [] })

/** Takes the first rows and leaves the rest to be read. */
export function takeSample(rows: Iterator<Row>): Row[] {
  const sample: Row[] = []
  while (sample.length < SAMPLE_ROWS) {
    const next = rows.next()
    if (next.done) break
    sample.push(next.value)
  }
  return sample
}

/** Whether a cell holds more than white space. */
export const isFilled = (cell: string | undefined): cell is string => cell !== undefined && /\S/.test(cell)

/** The cells of a row that hold something. */
export const filledCells = (row: Row): string[] => row.cells.filter(isFilled)

/** A file's extension in small letters, or '' if it has none. */
export const extensionOf = (name: string): string => /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? ''
