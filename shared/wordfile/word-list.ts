import type { Accents } from '../letters/alphabet'

export const MOST_FILE_BYTES = 64 * 1024 * 1024
export const MOST_ENTRY_CHARACTERS = 200

/** What the native dialog offers and a folder listing looks for. Content decides how a file is read. */
export const WORD_FILE_EXTENSIONS = ['txt', 'text', 'md', 'markdown', 'csv', 'tsv', 'xlsx', 'docx', 'kvtml']

export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1250',
  'windows-1251',
  'windows-1252',
  'windows-1253',
  'windows-1254',
  'macintosh',
] as const
export type Encoding = (typeof ENCODINGS)[number]

/** What stands between a word and its clue. With `none`, a whole line is one entry. */
export const SEPARATORS = ['none', 'tab', 'comma', 'semicolon', 'pipe', 'dash', 'colon', 'equals'] as const
export type Separator = (typeof SEPARATORS)[number]

/** Neither text holds a line break, a tab or any other control character. */
export interface Entry {
  word: string
  clue?: string
}

export type SkipReason = 'no-letters' | 'duplicate' | 'too-long' | 'no-word' | 'bad-setting'

export interface SkippedLine {
  line: number
  text: string
  reason: SkipReason
}

/** A guess that the reader is unsure of. A list with any is previewed before it is played. */
export type Doubt = 'encoding' | 'separator' | 'columns' | 'sheet' | 'many-skipped' | 'prose'

/** What the player or a flag has decided in place of the reader's guesses. Columns and sheets count from 0. */
export interface ReadChoices {
  encoding?: Encoding
  separator?: Separator
  wordColumn?: number
  /** `null` means no clues. */
  clueColumn?: number | null
  sheet?: number
  language?: string
  accents?: Accents
}

/** How a file was read, and so what a preview can offer to change. */
export interface Layout {
  /** Whether the encoding is open to choice; false for xlsx and docx. */
  isText: boolean
  /** Absent where the format has no separator. */
  separator?: Separator
  /** One name for each column: its header, or '' if it has none. */
  columns: string[]
  wordColumn: number
  clueColumn: number | null
  /** The sheets of a workbook; otherwise empty. */
  sheets: string[]
  sheet: number
}

export interface WordList {
  title: string
  /** A valid language tag. */
  language: string
  accents: Accents
  lives?: number
  encoding: Encoding
  /** At least one, in file order. */
  entries: Entry[]
  skipped: SkippedLine[]
  /** The distinct letters (graphemes) of all the words, commonest first. */
  letters: string[]
  layout: Layout
  doubts: Doubt[]
}

export type ForeignKind =
  | 'pdf'
  | 'rtf'
  | 'doc'
  | 'xls'
  | 'opendocument-text'
  | 'opendocument-sheet'
  | 'apple-iwork'
  | 'slides'
  | 'web-page'
  | 'encrypted'
  | 'picture'
  | 'archive'
  | 'binary'

export type FileProblem =
  | { code: 'not-found' | 'no-permission' | 'not-a-file' | 'unreadable' }
  | { code: 'empty-file' | 'too-large' | 'damaged' }
  | { code: 'no-words'; skipped?: SkippedLine[] }
  | { code: 'foreign'; kind: ForeignKind }
  | { code: 'broken-xml' | 'broken-csv'; line: number }
