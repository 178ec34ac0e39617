import type { Slimmed } from '../bytes/embedded'
import type { FileBytes } from '../bytes/file'
import type { FormatOptions, ReadDocument } from '../document'
import type { LeftOutReason } from '../media/medium'
import type { Ending } from '../word-list'
import { readText } from './text'
import type { Zip } from './office/zip'

/** Parses one format from its bytes or its text. */
export type Parser<Input> = (input: Input, options: FormatOptions) => ReadDocument | Promise<ReadDocument>

/**
 * What a file is on the outside, and so what a sign is looked for in:
 * - `bytes`: its first bytes, one character for each;
 * - `zip`: the names of its parts, one on each line, and then the type that it states for itself;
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
  /** Takes out the pictures that stand in the midst of its text, before that is read. */
  slim?: (file: FileBytes) => Promise<Slimmed>
  /** Its pictures are not read. They are counted by this sign, among its parts or in its contents, or else by `slim`. */
  unread?: { reason: LeftOutReason; sign?: RegExp }
  load: () => Promise<Parser<Input>>
}

export type BytesFormat = Row<'bytes' | 'compound', Uint8Array>
export type ZipFormat = Row<'zip', Zip>
export type TextFormat = Row<'text', string>

/** A row of the table of formats. */
export type Format = BytesFormat | ZipFormat | TextFormat

// eslint-disable-next-line no-control-regex -- these bytes stand at the start of a PNG and of a JPEG
const PICTURE_BYTES = /PNG\r\n\x1a\n|\xff\xd8\xff[\xe0\xe1]/g
const IN_SHEET = { reason: 'in-sheet', sign: /^(xl\/media|Pictures)\/./gm } as const
const IN_ANKI_TEXT = { reason: 'missing', sign: /<img |\[sound:/g } as const

/** What any text is read as that no other row claims. */
export const PLAIN_TEXT: TextFormat = {
  within: 'text',
  endings: ['txt', 'text'],
  sign: /^(?:[ \t]*(?:#.*)?(?:\r\n|\r(?!\n)|\n))*?#[ \t]*format:[ \t]*hangman\b/i,
  isByLine: true,
  load: () => Promise.resolve(readText),
}

/**
 * Every format that is read. Content comes first: of the rows whose sign a file shows, the one with its ending wins,
 * or else the first. A text that shows no sign goes by its ending.
 */
export const FORMATS: readonly Format[] = [
  PLAIN_TEXT,
  {
    within: 'text',
    endings: ['csv', 'tsv'],
    sign: /^"?sep=."?[\r\n]/i,
    isByLine: true,
    load: async () => (await import('./csv')).readCsv,
  },

  // Office documents
  {
    within: 'zip',
    endings: ['docx'],
    sign: /^word\/[^/\n]*document[^/\n]*\.xml$|^application\/.*(wordprocessingml|ms-word).*\+xml$/im,
    load: async () => (await import('./office/docx')).parseDocx,
  },
  {
    within: 'zip',
    endings: ['xlsx'],
    sign: /^xl\/[^/\n]*book[^/\n]*\.xml$|^application\/.*(spreadsheetml|ms-excel).*\+xml$/im,
    unread: IN_SHEET,
    load: async () => (await import('./office/xlsx')).parseXlsx,
  },
  {
    within: 'zip',
    endings: ['pptx'],
    sign: /^ppt\/presentation\.xml$|^application\/.*(presentationml|ms-powerpoint).*\+xml$/im,
    load: async () => (await import('./office/pptx')).parsePptx,
  },
  {
    within: 'zip',
    endings: ['odt', 'odp'],
    sign: /^application\/vnd\.oasis\.opendocument\.(text|presentation)/m,
    load: async () => (await import('./office/odf')).parseOdt,
  },
  {
    within: 'zip',
    endings: ['ods'],
    sign: /^application\/vnd\.oasis\.opendocument\.spreadsheet/m,
    unread: IN_SHEET,
    load: async () => (await import('./office/odf')).parseOds,
  },
  {
    within: 'compound',
    endings: ['doc'],
    sign: /^WordDocument$/m,
    unread: { reason: 'in-document', sign: PICTURE_BYTES },
    load: async () => (await import('./office/doc')).parseDoc,
  },
  {
    within: 'compound',
    endings: ['xls'],
    sign: /^(Workbook|Book)$/im,
    unread: { reason: 'in-sheet', sign: PICTURE_BYTES },
    load: async () => (await import('./office/xls')).parseXls,
  },
  {
    within: 'bytes',
    endings: ['rtf'],
    sign: /^(\xef\xbb\xbf)?\s*\{\\rtf/,
    slim: async (file) => (await import('../bytes/embedded')).slimRtf(file),
    unread: { reason: 'in-document' },
    load: async () => (await import('./office/rtf')).parseRtf,
  },

  // Pages
  {
    within: 'bytes',
    endings: ['pdf'],
    sign: /^[^]{0,1024}?%PDF-\d\.\d[^]*\d\s+obj\b|^\s*%PDF-\d/,
    slim: async (file) => (await import('../bytes/embedded')).slimPdf(file),
    unread: { reason: 'in-pdf' },
    load: async () => (await import('./pages/pdf')).parsePdf,
  },
  {
    within: 'text',
    endings: ['md', 'markdown'],
    isByLine: true,
    unread: { reason: 'in-document', sign: /!\[[^[\]\n]*\][([]/g },
    load: async () => (await import('./pages/markdown')).parseMarkdown,
  },
  {
    within: 'text',
    endings: ['html', 'htm'],
    sign: /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--(?:[^-]|-(?!->))*-->\s*)*<(?:!doctype\s+html|html|head|body|meta)[\s>]/i,
    slim: async (file) => (await import('./pages/html/embedded')).slimHtml(file),
    load: async () => (await import('./pages/html')).parseHtml,
  },

  // Flash cards
  {
    within: 'text',
    endings: [],
    sign: /^(?:(?:#.*|```.*|tags:.*)?\r?\n)*?"?# *(?:separator|html|columns|(?:guid|notetype|deck|tags) column) *:/i,
    unread: IN_ANKI_TEXT,
    load: async () => (await import('./cards/anki-text')).parseAnkiText,
  },
  {
    // Older versions of Anki write no header, and show in the markup of their fields.
    within: 'text',
    endings: [],
    sign: /^(?![#<[]|\{[^{])(?:.*\{\{c[\d,]+::|(?:.*\n)?.*\[sound:|(?=.*\S\t)[^]*(?:\[sound:|\{\{c[\d,]+::|<br ?\/?>|<div>|&nbsp;))/,
    unread: IN_ANKI_TEXT,
    load: async () => (await import('./cards/anki-text')).parseAnkiText,
  },
  {
    within: 'zip',
    endings: ['apkg', 'colpkg'],
    sign: /^collection\.anki2(1b?)?$/m,
    load: async () => (await import('./cards/apkg')).parseApkg,
  },
  {
    within: 'text',
    endings: ['kvtml'],
    sign: /^\s*(<[?!][^]*)?<(!DOCTYPE )?kvtml[\s>]/,
    load: async () => (await import('./cards/kvtml')).parseKvtml,
  },

  // Data
  {
    // Two lines of tuples, below a title at most.
    within: 'text',
    endings: [],
    sign: /^(?:[^\n[({=]*\n){0,4}(?:[ \t]*[([] ?(?:\d+, ?)?(?:"[^"\n]*"|'[^'\n]*') ?,.*["'\d] ?[)\]],?[ \t]*(?:(?:\r?\n)+|$)){2}/,
    isByLine: true,
    load: async () => (await import('./data/tuples')).parseTuples,
  },
  {
    within: 'text',
    endings: ['json', 'jsonl'],
    sign: /^(?![^]*"doc_id"\s*:)\s*(\[\s*["[{]|\{\s*")/,
    load: async () => (await import('./data/json')).parseJson,
  },
  {
    // Pages, pictures, shortcuts and office documents are XML too.
    within: 'text',
    endings: ['xml'],
    sign: /^\s*<\?xml\s(?![^]*(?:<(?:html|kvtml|svg|plist|office:document)\b|mso-application))/,
    load: async () => (await import('./data/xml')).parseXml,
  },
  {
    within: 'text',
    endings: ['js', 'ts'],
    sign: /^\s*(export )?(const|let|var) \w+ *= *[[{]/,
    load: async () => (await import('./data/source')).parseJavaScript,
  },
  {
    within: 'text',
    endings: ['py'],
    sign: /^\s*(\w+ *= *[[{]\s*["']|[[{]\s*'[^'\n]+'\s*[,:])/,
    load: async () => (await import('./data/source')).parsePython,
  },
  {
    within: 'text',
    endings: ['dic'],
    isByLine: true,
    load: async () => (await import('./data/hunspell')).parseHunspell,
  },
]
