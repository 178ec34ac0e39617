import type { Format, TextFormat } from './format'

/** What any text is read as that no other row claims. */
export const PLAIN_TEXT: TextFormat = {
  within: 'text',
  endings: ['txt', 'text'],
  sign: /^(?:[ \t]*(?:#.*)?(?:\r\n|\r(?!\n)|\n))*?#[ \t]*format:[ \t]*hangman\b/i,
  isByLine: true,
  load: async () => (await import('./text')).readText,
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
    sign: /^word\/[^/\n]*document[^/\n]*\.xml$/im,
    load: async () => (await import('./office/docx')).readDocx,
  },
  {
    within: 'zip',
    endings: ['xlsx'],
    sign: /^xl\/[^/\n]*book[^/\n]*\.xml$/im,
    load: async () => (await import('./office/xlsx')).readXlsx,
  },
  {
    within: 'zip',
    endings: ['pptx'],
    sign: /^ppt\/presentation\.xml$/im,
    load: async () => (await import('./office/pptx')).readPptx,
  },
  {
    within: 'zip',
    endings: ['odt', 'odp'],
    sign: /^application\/vnd\.oasis\.opendocument\.(text|presentation)/m,
    load: async () => (await import('./office/odf')).readOdt,
  },
  {
    within: 'zip',
    endings: ['ods'],
    sign: /^application\/vnd\.oasis\.opendocument\.spreadsheet/m,
    load: async () => (await import('./office/odf')).readOds,
  },
  {
    within: 'compound',
    endings: ['doc'],
    sign: /^WordDocument$/m,
    load: async () => (await import('./office/doc')).readDoc,
  },
  {
    within: 'compound',
    endings: ['xls'],
    sign: /^(Workbook|Book)$/im,
    load: async () => (await import('./office/xls')).readXls,
  },
  {
    within: 'bytes',
    endings: ['rtf'],
    sign: /^(\xef\xbb\xbf)?\s*\{\\rtf/,
    load: async () => (await import('./office/rtf')).readRtf,
  },

  // Pages
  {
    within: 'bytes',
    endings: ['pdf'],
    sign: /^[^]{0,1024}?%PDF-\d\.\d[^]*\d\s+obj\b|^\s*%PDF-\d/,
    load: async () => (await import('./pages/pdf')).readPdf,
  },
  {
    within: 'text',
    endings: ['md', 'markdown'],
    isByLine: true,
    load: async () => (await import('./pages/markdown')).readMarkdown,
  },
  {
    within: 'text',
    endings: ['html', 'htm'],
    sign: /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--(?:[^-]|-(?!->))*-->\s*)*<(?:!doctype\s+html|html|head|body|meta)[\s>]/i,
    load: async () => (await import('./pages/html')).readHtml,
  },

  // Flash cards
  {
    within: 'text',
    endings: [],
    sign: /^(?:(?:#.*|```.*|tags:.*)?\r?\n)*?"?# *(?:separator|html|columns|(?:guid|notetype|deck|tags) column) *:/i,
    load: async () => (await import('./cards/anki-text')).readAnkiText,
  },
  {
    // Older versions of Anki write no header, and show in the markup of their fields.
    within: 'text',
    endings: [],
    sign: /^(?![#<[]|\{[^{])(?:.*\{\{c[\d,]+::|(?:.*\n)?.*\[sound:|(?=.*\S\t)[^]*(?:\[sound:|\{\{c[\d,]+::|<br ?\/?>|<div>|&nbsp;))/,
    load: async () => (await import('./cards/anki-text')).readAnkiText,
  },
  {
    within: 'zip',
    endings: ['apkg'],
    sign: /^collection\.anki2(1b?)?$/m,
    load: async () => (await import('./cards/apkg')).readApkg,
  },
  {
    within: 'text',
    endings: ['kvtml'],
    sign: /^\s*(<[?!][^]*)?<(!DOCTYPE )?kvtml[\s>]/,
    load: async () => (await import('./cards/kvtml')).readKvtml,
  },

  // Data
  {
    // Two lines of tuples, below a title at most.
    within: 'text',
    endings: [],
    sign: /^(?:[^\n[({=]*\n){0,4}(?:[ \t]*[([] ?(?:\d+, ?)?(?:"[^"\n]*"|'[^'\n]*') ?,.*["'\d] ?[)\]],?[ \t]*(?:(?:\r?\n)+|$)){2}/,
    isByLine: true,
    load: async () => (await import('./data/tuples')).readTuples,
  },
  {
    within: 'text',
    endings: ['json', 'jsonl'],
    sign: /^(?![^]*"doc_id"\s*:)\s*(\[\s*["[{]|\{\s*")/,
    load: async () => (await import('./data/json')).readJson,
  },
  {
    within: 'text',
    endings: ['js', 'ts'],
    sign: /^\s*(export )?(const|let|var) \w+ *= *[[{]/,
    load: async () => (await import('./data/javascript')).readJavaScript,
  },
  {
    within: 'text',
    endings: ['py'],
    sign: /^\s*(\w+ *= *[[{]\s*["']|[[{]\s*'[^'\n]+'\s*[,:])/,
    load: async () => (await import('./data/python')).readPython,
  },
  {
    within: 'text',
    endings: ['dic'],
    isByLine: true,
    load: async () => (await import('./data/hunspell')).readHunspell,
  },
]
