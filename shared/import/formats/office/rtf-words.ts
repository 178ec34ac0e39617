import type { Flow, Look } from './flow'

/** What the text of a group is. */
export type Destination = 'text' | 'unshown' | 'fonts' | 'styles' | 'bullet' | 'field-code'

/** How the text looks that is being read. */
export interface Characters extends Look {
  font?: number | undefined
  isHidden?: boolean
  isDeleted?: boolean
}

/** What is known of the paragraph that is being read. */
export interface Paragraph {
  style?: number
  outlineLevel?: number
  listLevel?: number
  margin?: number
  /** It is a dropped capital, and the next has the rest of its word. */
  isDropCap?: boolean
  /** How many tables it lies in. */
  depth?: number
}

/** What holds within a pair of braces. A group starts as a copy of the one around it. */
export interface Group {
  destination: Destination
  flow: Flow
  characters: Characters
  paragraph: Paragraph
  /** How many characters stand in for each `\u`. */
  standIns: number
}

const tableOf = <Value>(entries: Record<string, Value>): ReadonlyMap<string, Value> =>
  new Map(Object.entries(entries))

/** The control words that stand for a character. */
export const CHARACTERS = tableOf({
  '\\': '\\',
  '{': '{',
  '}': '}',
  '~': '\u00a0',
  _: '-',
  tab: '\t',
  '\t': '\t',
  emdash: '—',
  endash: '–',
  emspace: ' ',
  enspace: ' ',
  qmspace: ' ',
  bullet: '•',
  lquote: '‘',
  rquote: '’',
  ldblquote: '“',
  rdblquote: '”',
  zwj: '\u200d',
  zwnj: '\u200c',
  pmartabql: '\t',
  pmartabqc: '\t',
  pmartabqr: '\t',
  pindtabql: '\t',
  pindtabqc: '\t',
  pindtabqr: '\t',
})

const UNSHOWN =
  'colortbl info pict nonshppict shprslt sp nonesttables objdata listtable listoverridetable revtbl filetbl xe tc ' +
  'pn annotation template NeXTGraphic ftnsep ftnsepc aftnsep aftnsepc'

/** The control words that say what the text of their group is. */
export const DESTINATIONS = tableOf<Destination>({
  ...Object.fromEntries(UNSHOWN.split(' ').map((word) => [word, 'unshown'])),
  fonttbl: 'fonts',
  stylesheet: 'styles',
  listtext: 'bullet',
  pntext: 'bullet',
  fldinst: 'field-code',
})

/** The groups that hold what is shown, though `\*` allows a parser to pass over them. */
export const READ_THOUGH_STARRED = new Set([
  'shpinst',
  'nesttableprops',
  'fldinst',
  'footnote',
  'do',
  'listtext',
])

/** The control words that change the look of text. A parameter of 0 turns a look off. */
export const CHARACTER_WORDS = tableOf<(value: number | undefined) => Characters>({
  b: (value) => ({ bold: value !== 0 }),
  i: (value) => ({ italic: value !== 0 }),
  v: (value) => ({ isHidden: value !== 0 }),
  deleted: (value) => ({ isDeleted: value !== 0 }),
  mvf: (value) => ({ isDeleted: value !== 0 }),
  f: (font) => ({ font }),
})

/** The control words that describe a paragraph. */
export const PARAGRAPH_WORDS = tableOf<(value: number, paragraph: Paragraph) => Paragraph>({
  s: (style) => ({ style }),
  outlinelevel: (outlineLevel) => ({ outlineLevel }),
  ilvl: (listLevel) => ({ listLevel }),
  li: (margin) => ({ margin }),
  intbl: (_, { depth }) => ({ depth: depth || 1 }),
  itap: (depth) => ({ depth }),
  dropcapt: (kind) => ({ isDropCap: kind > 0 }),
})
