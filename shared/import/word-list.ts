import type { Accents } from '../letters/alphabet'
import { ok, type Result } from '../result'
import type { LeftOut, Medium, MediumKind } from './media/medium'
import type { SkipReason } from './verdict'

/** The limit on a file's text, packed or not, and that on a file with its pictures and sounds. */
export const MOST_FILE_BYTES = 64 * 1024 * 1024
export const MOST_BYTES_WITH_MEDIA = 1024 * 1024 * 1024
export const MOST_ENTRY_CHARACTERS = 200

// prettier-ignore
const ENDINGS = [
  'txt', 'text', 'md', 'markdown', 'csv', 'tsv',
  'docx', 'doc', 'odt', 'rtf', 'xlsx', 'xls', 'ods', 'pptx', 'odp',
  'pdf', 'html', 'htm',
  'apkg', 'colpkg', 'kvtml', 'json', 'jsonl', 'xml', 'py', 'js', 'ts', 'dic',
] as const
export type Ending = (typeof ENDINGS)[number]

/** The endings of all formats, apart from their parsers. The native dialog and a folder listing look for them. */
export const WORD_FILE_EXTENSIONS: string[] = [...ENDINGS]

/** Every encoding of the WHATWG Encoding Standard that text is saved in. */
// prettier-ignore
export const ENCODINGS = [
  'utf-8', 'utf-16le', 'utf-16be',
  'windows-1250', 'windows-1251', 'windows-1252', 'windows-1253', 'windows-1254', 'windows-1255', 'windows-1256',
  'windows-1257', 'windows-1258', 'windows-874',
  'macintosh', 'x-mac-cyrillic', 'ibm866', 'koi8-r', 'koi8-u',
  'iso-8859-2', 'iso-8859-3', 'iso-8859-4', 'iso-8859-5', 'iso-8859-6', 'iso-8859-7', 'iso-8859-8', 'iso-8859-10',
  'iso-8859-13', 'iso-8859-14', 'iso-8859-15', 'iso-8859-16',
  'gbk', 'gb18030', 'big5', 'shift_jis', 'euc-jp', 'iso-2022-jp', 'euc-kr',
] as const
export type Encoding = (typeof ENCODINGS)[number]

/** What stands between a word and its clue. With `none`, a whole line is one entry. */
export const SEPARATORS = ['none', 'tab', 'comma', 'semicolon', 'pipe', 'dash', 'colon', 'equals'] as const
export type Separator = (typeof SEPARATORS)[number]

/** The character of each named separator. */
export const DELIMITERS: Readonly<Record<Separator, string>> = {
  none: '\0',
  tab: '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  dash: '-',
  colon: ':',
  equals: '=',
}

/** The separator that the player has chosen, as a delimited format needs it. */
export const delimiterOf = ({ ownSeparator, separator }: ReadChoices): string | undefined =>
  ownSeparator || (separator && DELIMITERS[separator])

/** No text holds a line break, a tab or any other control character. */
export interface Entry {
  word: string
  /** The kana or pinyin of a word in characters, which is guessed in its place. */
  reading?: string
  clue?: string
  /** Grammar or pronunciation, which shows beside the clue and is never guessed. */
  note?: string
  /** Other forms that count as the word. */
  also?: string[]
  section?: string
  /** The word with its note and other forms, as the file has it. Progress may be stored under this spelling. */
  written?: string
  /** The names that its picture and its sound have inside the document. An emoji is text, and so a clue. */
  picture?: string
  sound?: string
}

/** Entries that need not all be objects at once. Their places count only from the start. */
export type Entries = Pick<readonly Entry[], 'length' | 'at' | 'slice'>

export type { SkipReason }

/**
 * The ways in which a list can be laid out: a word on each line; word, separator, clue; these columns; every cell
 * is a word; word and clue on alternate lines; records of several lines; cells that each hold a column.
 */
export const LAYOUT_NAMES = ['words', 'pairs', 'columns', 'cells', 'alternate', 'records', 'stacked'] as const
export type LayoutName = (typeof LAYOUT_NAMES)[number]

/** The choices that pick one layout. */
export type LayoutChoice = Pick<ReadChoices, 'layout' | 'variant'>

/** What a column is for. A table with several columns of words is several lists side by side. */
export const COLUMN_USES = ['word', 'clue', 'note', 'section', 'unused'] as const
export type ColumnUse = (typeof COLUMN_USES)[number]

/** What the player has said of every line with this text or, with `of`, of one of its words. */
export interface Correction {
  text: string
  of?: string | undefined
  play?: boolean | undefined
  word?: string | undefined
  clue?: string | undefined
}

/** The picture or the sound that the player has given to a word, which is named as it was read. '' is none. */
export interface MediumChoice {
  of: string
  kind: MediumKind
  name: string
}

/** The rows of a document that have the same columns. */
export interface TableLayout {
  key: string
  /** For each column, its header or else '', and what it is used for. */
  columns: { name: string; use: ColumnUse }[]
}

/** A unit, week, group or topic. The words that are in none count as a section named ''. */
export interface Section {
  name: string
  count: number
  isChosen: boolean
}

export interface SkippedLine {
  line: number
  text: string
  reason: SkipReason
}

/** Why the player should be asked. A list with any is previewed before it is played. */
export type Doubt =
  | 'encoding'
  | 'partial'
  | 'separator'
  | 'columns'
  | 'lines'
  | 'many-skipped'
  | 'prose'
  | 'pictures'
  | 'sounds'
  | 'left-out'
  | 'unnamed'

/** What the player or a flag has decided in place of guesses. Columns and sheets count from 0. */
export interface ReadChoices {
  encoding?: Encoding
  layout?: LayoutName
  /** Which of the layouts of that name. Without it, the one that scores best. */
  variant?: string
  /** Whether to play even the sheets and parts that are unlike the list. */
  everything?: boolean
  separator?: Separator
  /** A separator that the player typed. It comes before `separator`. */
  ownSeparator?: string
  /** The use of each column, by table. It comes before `wordColumn` and `clueColumn`, which hold for all tables. */
  tables?: { key: string; uses: ColumnUse[] }[]
  corrections?: Correction[]
  media?: MediumChoice[]
  /** The sections to play. If the file has none of them, all are played. */
  sections?: string[]
  wordColumn?: number
  /** `null` means no clues. */
  clueColumn?: number | null
  sheet?: number
  language?: string
  accents?: Accents
}

/** How a file was read, and so what a preview can offer to change. */
export interface ListLayout {
  /** That of the part with most words. */
  name: LayoutName
  /** The layouts that the player may pick. */
  offered: LayoutName[]
  /** The readings that the player may compare, the one in use first. Empty if that one is sure. */
  rivals: LayoutChoice[]
  /** Whether a sheet or a part was left out for being unlike the list. */
  hasPartsSetAside: boolean
  /** Whether the encoding is open to choice; false for xlsx and docx. */
  isText: boolean
  /** Absent where the format has no separator. */
  separator?: Separator
  /** One name for each column: its header, or '' if it has none. */
  columns: string[]
  wordColumn: number
  clueColumn: number | null
  /** The separator's own text, where it is none of the named ones. */
  ownSeparator?: string
  tables: TableLayout[]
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
  /** The distinct letters (graphemes) of all the words as they are guessed, commonest first. */
  letters: string[]
  layout: ListLayout
  /** Every section, chosen or not, in file order. Empty for a list that has none. */
  sections: Section[]
  /** How many titles, headers, instructions and skipped lines are not played. */
  setAside: number
  /** How many lines may or may not be words. */
  toCheck: number
  doubts: Doubt[]
  /** The pictures and sounds that do not come with it, and the first of those that do but have no word. */
  leftOut?: LeftOut[]
  spareMedia?: Medium[]
}

/** A list as it is gathered, which a huge one can be packed from. */
export interface GatheredList extends Omit<WordList, 'entries'> {
  entries: Entries
}

/** A gathered list with an object for every entry. */
export const withAllEntries = (read: Result<GatheredList, FileProblem>): Result<WordList, FileProblem> =>
  read.ok ? ok({ ...read.value, entries: read.value.entries.slice() }) : read

export const FOREIGN_KINDS = [
  'apple-iwork',
  'slides',
  'document',
  'shortcut',
  'encrypted',
  'scanned-pdf',
  'locked-pdf',
  'garbled-pdf',
  'picture',
  'archive',
  'binary',
  'report',
] as const
export type ForeignKind = (typeof FOREIGN_KINDS)[number]

/** The problems that need no more than their code, and those that name a line. */
export const PLAIN_PROBLEMS = [
  'not-found',
  'out-of-reach',
  'no-permission',
  'not-a-file',
  'unreadable',
  'empty-file',
  'too-large',
  'long-program',
  'damaged',
] as const
export const LINE_PROBLEMS = ['broken-xml', 'broken-csv', 'broken-data', 'huge-line'] as const

export type FileProblem =
  | { code: (typeof PLAIN_PROBLEMS)[number] }
  | { code: (typeof LINE_PROBLEMS)[number]; line: number }
  | { code: 'no-words'; skipped?: SkippedLine[] }
  | { code: 'foreign'; kind: ForeignKind }
