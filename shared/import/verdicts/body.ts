import { isWordClass } from '../entries/grammar'
import {
  endsWithColon,
  firstScript,
  isInCapitals,
  isSentence,
  mayBeListed,
  soundsLikeHeading,
  startOf,
  startsCapital,
  startsSmall,
  STEM_LETTERS,
} from '../text-traits'
import { wordCellOf, type Row } from '../row'
import {
  commonest,
  FEWEST,
  isFilled,
  most,
  quantileOf,
  SAMPLE_ROWS,
  SHARE,
  shareOf,
  spreadOver,
  sumOf,
  wordsIn,
} from '../statistics'

/** A row as it is compared with the body of the list. */
interface Seen {
  row: Row
  above: Row | undefined
  below: Row | undefined
  /** Its word, without notes. */
  word: string
}

/** A way in which a line can differ from a list, and how many points that is worth if few of its lines do so. */
interface Trait {
  points: number
  has: (seen: Seen) => boolean
}

/** What most lines of a list have in common. One that differs from it is a title, a label or an instruction. */
export interface Body {
  hasClues: boolean
  hasItems: boolean
  isSpaced: boolean
  /** Whether it is in alphabetical order, where a word in its place is no label: `January`. */
  isSorted: boolean
  /** Few of its words have more words in them than this. */
  longest: number
  rareTraits: readonly Trait[]
}

/** From this many points a word is worth checking, and from that many it is no word. */
export const ODD = 2
export const STRAY = 3

/** A line is never too long with so many words or fewer, and always with that many times more than the list's. */
const TOO_LONG = { words: 6, times: 3 }
/** The body is measured among this many rows, and an outline has this many for each outer one. */
const MOST_ROWS = 1200
const ROWS_FOR_OUTER = 4
/** A title, a date and the like take no more lines than this at either end. */
export const MOST_AT_EDGE = 6
/** What no more than this share of the words have is rare, and what more than that share have is usual. */
const RARE = 0.12
const USUAL = 0.45
const FEWEST_SORTED = 20

const CLASSROOM_WORDS =
  /\b(spellings?|homework|words?|vocab\w*|tests?|quiz|week|class|group|school|page|lists?|practi[cs]e|remember|please|luck|regards|mrs?|ms|mots|dictée|devoirs|palabras|tarea|examen)(?!\p{L})|wörter|vokabel|aufgabe/iu
const NAME_OF_LIST =
  /^(?=[\p{Lu}\d])(\d+ |[Mm]y |[Nn]ew |\p{Lu}\p{L}+ )?([Vv]o[ck]ab(ulary|ulario|ulaire|eln)?|VOCAB(ULARY)?|Wortschatz|[Gg]lossary|[Ss]pellings?|Homework|Words)$/u
const ADDRESS = /https?:\/\/|www\.|©|\S@\S+\.\w/
/** `[animals]`, `// animals`, `1.2 Animals` or `Animals 🐾`. */
const DECORATED =
  /^(?:\[[^\]]+\]$|<[^>]+>$|(?:\/\/|[%;]+|[-=*]{2,}) ?\p{L}|\d+\.\d+\.? \p{Lu}|\p{Lu}.*\s\p{Extended_Pictographic}\ufe0f?$)/u

const indentOf = (row: Row | undefined): number => row?.block.marks.indent ?? 0

/** Whether a row has a clue, in a cell or on the line below, or is a run of words. */
const hasClue = (row: Row, below: Row | undefined): boolean =>
  row.filled > 1 ||
  (row.inRecord === 'word' && (below?.inRecord === 'clue' || below?.inRecord === 'question'))

/** `bark (v):`, or `bark:` among lines with colons, is a word whose meaning is still to come. */
const awaitsMeaning = ({ row: { text, style, block }, above, below }: Seen): boolean =>
  isWordClass(/\(([^()]{1,50})\) ?:?$/.exec(text)?.[1] ?? '') ||
  (style.cut?.name === 'colon' &&
    endsWithColon(text) &&
    !block.marks.afterGap &&
    ((below?.filled ?? 1) === 1 || endsWithColon(above?.text ?? '')))

const isLeftOfWords = ({ isLine, filled, cells, table, text }: Row): boolean =>
  !isLine &&
  filled === 1 &&
  cells.findIndex(isFilled) < (table?.sublists[0]?.word ?? 0) &&
  startsCapital(text)

/** Any one of these makes a line a label or an instruction, unless most lines have it. */
const STRONG_TRAITS: readonly Trait[] = [
  { points: STRAY, has: ({ word }) => soundsLikeHeading(word) },
  { points: STRAY, has: (seen) => endsWithColon(seen.row.text) && !awaitsMeaning(seen) },
  { points: STRAY, has: ({ word }) => ADDRESS.test(word) },
  { points: STRAY, has: ({ row }) => isLeftOfWords(row) },
]

/** A word may have any one of these. */
const WEAK_TRAITS: readonly Trait[] = [
  { points: 1, has: ({ word }) => startsCapital(word) },
  { points: 1, has: ({ word }) => isInCapitals(word) && word.length > STEM_LETTERS + 1 },
  { points: 1, has: ({ word }) => /\D\d/.test(word) },
  { points: 1, has: ({ row }) => row.isLine },
  { points: 1, has: ({ row }) => row.isOddlyCut === true && !startsSmall(row.text) },
  { points: 1, has: ({ row }) => row.isLine && row.text.endsWith(',') && startsCapital(row.text) },
  { points: 1.5, has: ({ word }) => isSentence(word) },
  {
    points: 2,
    has: ({ row, word }) => row.block.marks.bold === true && (!startsSmall(word) || wordsIn(word) > 2),
  },
  { points: 2, has: ({ row }) => DECORATED.test(startOf(row.text)) },
  { points: 2, has: ({ word }) => NAME_OF_LIST.test(word) },
  { points: 1.5, has: ({ word }) => /^\P{Ll}.* /u.test(word) && CLASSROOM_WORDS.test(word) },
]

/** In an alphabetical list, a capital letter alone may stand above the words that start with it. */
const isLetterAbove = ({ row: { text }, below }: Seen): boolean =>
  /^(\p{L})\1?[.:]?$/iu.test(text) && startsCapital(text) && below?.text[0]?.toUpperCase() === text[0]

const isInOrder = ({ row, above }: Seen): boolean =>
  !!above && above.text.toLowerCase() <= row.text.toLowerCase()

function seenAt(rows: readonly Row[], at: number): Seen {
  const row = rows[at] as Row
  const word = startOf(row.runLabel === undefined ? wordCellOf(row) : row.cells[0])
  return {
    row,
    above: rows[at - 1],
    below: rows[at + 1],
    word: word.replace(/ ?[([].*?[)\]]|:$/g, '') || word,
  }
}

/** The traits that only some lists give a meaning: a letter of the alphabet, and the outer lines of an outline. */
function traitsOfOrder(all: readonly Seen[]): Trait[] {
  const isOuter = ({ row, below }: Seen): boolean => indentOf(row) === 0 && indentOf(below) > 0
  const outer = all.filter(({ row }) => indentOf(row) === 0)
  const isOutline = outer.length * ROWS_FOR_OUTER <= all.length && shareOf(outer, isOuter) > 1 - RARE
  const tests = [all.filter(isLetterAbove).length > FEWEST.alike && isLetterAbove, isOutline && isOuter]
  return tests.flatMap((has) => (has ? { points: STRAY, has } : []))
}

/** Measures what most of the rows that may be words have in common. */
export function measureBody(rows: readonly Row[]): Body {
  const mayBeWord = (row: Row): boolean =>
    !row.style.isOwn && (row.inRecord ? row.inRecord === 'word' : mayBeListed(row))
  const places = rows.slice(0, MOST_ROWS).flatMap((row, at) => (mayBeWord(row) ? at : []))
  const all = spreadOver(places, SAMPLE_ROWS).map((at) => seenAt(rows, at))
  const strong = [...STRONG_TRAITS.filter(({ has }) => !most(all, has)), ...traitsOfOrder(all)]
  const plain = all.filter((seen) => !strong.some(({ has }) => has(seen)))
  const weightOf = ({ row }: Seen): number => (row.runLabel === undefined ? 1 : row.filled)
  const isUsual = (test: (seen: Seen) => boolean): boolean =>
    sumOf(plain.filter(test), weightOf) > sumOf(plain, weightOf) * USUAL
  const hasClues = isUsual(({ row, below }) => hasClue(row, below))
  const hasItems = isUsual(({ row }) => row.isItem) && plain.filter(({ row }) => row.isItem).length > 1
  const formed = plain.filter(
    ({ row, below }) => (!hasClues || hasClue(row, below)) && (!hasItems || row.isItem),
  )
  const edge = Math.min(MOST_AT_EDGE, formed.length >> 2)
  const usual = formed.slice(edge, formed.length - edge)
  const script = commonest(usual.map(({ word }) => firstScript(word)))
  const weak = [...WEAK_TRAITS, { points: 2, has: ({ word }: Seen) => firstScript(word) !== script }]
  const isRare = ({ has }: Trait): boolean =>
    !most(usual, has) && usual.filter(has).length <= Math.max(1, usual.length * RARE)
  return {
    hasClues,
    hasItems,
    isSpaced: most(formed.slice(1), ({ row }) => row.block.marks.afterGap === true),
    isSorted: usual.length >= FEWEST_SORTED && shareOf(usual, isInOrder) > 1 - RARE,
    longest: quantileOf(
      usual.map(({ word }) => wordsIn(word)),
      SHARE.nearlyAll,
    ),
    rareTraits: [...strong, ...weak.filter(isRare)],
  }
}

/** Points for being longer than the words: one for two words more, and all for three times as many. */
const pointsForLength = (count: number, { longest }: Body): number =>
  count > Math.max(TOO_LONG.words, longest * TOO_LONG.times)
    ? STRAY
    : Math.min(ODD, Math.max(0, count - longest) / 2)

/** The points of a row's own traits and length. */
export function ownPointsOf(rows: readonly Row[], at: number, body: Body): number {
  const seen = seenAt(rows, at)
  return (
    sumOf(body.rareTraits, ({ has, points }) => (has(seen) ? points : 0)) +
    pointsForLength(wordsIn(seen.word), body)
  )
}

/** How far a row differs from the body. A row with the body's own cells or bullet is given the benefit of that. */
export function strangenessOf(rows: readonly Row[], at: number, body: Body): number {
  const seen = seenAt(rows, at)
  const { row, below, word } = seen
  if (row.runLabel !== undefined || (row.isLine && row.text.startsWith('"') && !isSentence(word))) return 0
  if (at > 1 && row.inRecord === 'word' && below?.inRecord === 'clue' && (row.isItem || !body.hasItems))
    return 0
  const points = ownPointsOf(rows, at, body)
  const hasMore = row.filled > 1 && (!row.isLine || /\p{L}/u.test(row.cells.slice(1).join('')))
  const isCut = hasMore && !row.isOddlyCut && (!row.isLine || row.isItem || !body.hasItems)
  // A first row that stands out may be a header that was not recognised.
  if (isCut)
    return row.isLine && soundsLikeHeading(word)
      ? points - STRAY
      : Number(at === 0 && points === 1 && row.cells.every(startsCapital) && !rows[1]?.block.marks.afterGap)
  if (
    body.isSorted &&
    /^\p{L}+$/u.test(word) &&
    isInOrder(seen) &&
    isInOrder(seenAt(rows, Math.min(at + 1, rows.length - 1))) &&
    !isLetterAbove(seen)
  )
    return 0
  if (
    body.hasItems &&
    row.isItem &&
    !endsWithColon(row.text) &&
    (row.filled > 1 || indentOf(row) >= indentOf(below) || row.inRecord)
  )
    return Math.max(0, points - ODD)
  const lacksForm = (one: Row | undefined, next: Row | undefined): boolean =>
    !!one && ((body.hasItems && !one.isItem && one.isLine) || (body.hasClues && !hasClue(one, next)))
  if (!lacksForm(row, below) || awaitsMeaning(seen)) return points
  const isAlone = !lacksForm(below, rows[at + 2])
  return points + (hasClue(row, below) ? 1 : isAlone || body.hasItems ? 2 : 1)
}
