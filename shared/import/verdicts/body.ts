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
  withoutNotes,
} from '../text-traits'
import { indentOf, isAfterGap, wordCellOf, type Row } from '../row'
import { commonest, isFilled, most, shareOf, spreadOver, sumOf, wordsIn } from '../statistics'
import { FEWEST, SAMPLE_ROWS, SHARE, STEM_LETTERS } from '../thresholds'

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

/** Whether a row has a clue, in a cell or on the line below, or is a run of words. */
const hasClue = ({ filled, inRecord }: Row, below: Row | undefined): boolean =>
  filled > 1 || (inRecord === 'word' && (below?.inRecord === 'clue' || below?.inRecord === 'question'))

/** `bark (v):`, or `bark:` among lines with colons, is a word whose meaning is still to come. */
function awaitsMeaning({ row, above, below }: Seen): boolean {
  if (isWordClass(/\(([^()]{1,50})\) ?:?$/.exec(row.text)?.[1] ?? '')) return true
  const isAmongColons = row.style.cut?.name === 'colon' && endsWithColon(row.text) && !isAfterGap(row)
  return isAmongColons && ((below?.filled ?? 1) === 1 || endsWithColon(above?.text ?? ''))
}

const isLeftOfWords = ({ isLine, filled, cells, table }: Row): boolean =>
  !isLine && filled === 1 && cells.findIndex(isFilled) < (table?.sublists[0]?.word ?? 0)

/** Any one of these makes a line a label or an instruction, unless most lines have it. */
const STRONG_TRAITS: readonly Trait[] = [
  { points: STRAY, has: ({ word }) => soundsLikeHeading(word) },
  { points: STRAY, has: (seen) => endsWithColon(seen.row.text) && !awaitsMeaning(seen) },
  { points: STRAY, has: ({ word }) => ADDRESS.test(word) },
  { points: STRAY, has: ({ row }) => isLeftOfWords(row) && startsCapital(row.text) },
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
  { points: 2, has: ({ row, word }) => !!row.block.marks.bold && (!startsSmall(word) || wordsIn(word) > 2) },
  { points: 2, has: ({ row }) => DECORATED.test(startOf(row.text)) },
  { points: 2, has: ({ word }) => NAME_OF_LIST.test(word) },
  { points: 1.5, has: ({ word }) => /^\P{Ll}.* /u.test(word) && CLASSROOM_WORDS.test(word) },
]

/** In an alphabetical list, a capital letter alone may stand above the words that start with it. */
const isLetterAbove = ({ row: { text }, below }: Seen): boolean =>
  /^(\p{L})\1?[.:]?$/iu.test(text) && startsCapital(text) && below?.text[0]?.toUpperCase() === text[0]

const follows = ({ text }: Row, above: Row | undefined): boolean =>
  !!above && above.text.toLowerCase() <= text.toLowerCase()

function seenAt(rows: readonly Row[], at: number): Seen {
  const row = rows[at] as Row
  const cell = startOf(row.runLabel === undefined ? wordCellOf(row) : row.cells[0])
  return { row, above: rows[at - 1], below: rows[at + 1], word: withoutNotes(cell).replace(/:$/, '') || cell }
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
  const clued = plain.filter(({ row, below }) => !hasClues || hasClue(row, below))
  const formed = clued.filter(({ row }) => !hasItems || row.isItem)
  const edge = Math.min(MOST_AT_EDGE, formed.length >> 2)
  const usual = formed.slice(edge, formed.length - edge)
  const script = commonest(usual.map(({ word }) => firstScript(word)))
  const weak = [...WEAK_TRAITS, { points: 2, has: ({ word }: Seen) => firstScript(word) !== script }]
  const isRare = ({ has }: Trait): boolean =>
    !most(usual, has) && usual.filter(has).length <= Math.max(1, usual.length * RARE)
  const lengths = usual.map(({ word }) => wordsIn(word)).sort((a, b) => a - b)
  return {
    hasClues,
    hasItems,
    isSpaced: most(formed.slice(1), ({ row }) => isAfterGap(row)),
    isSorted:
      usual.length >= FEWEST_SORTED && shareOf(usual, ({ row, above }) => follows(row, above)) > 1 - RARE,
    longest: lengths[Math.ceil(lengths.length * SHARE.nearlyAll) - 1] ?? 1,
    rareTraits: [...strong, ...weak.filter(isRare)],
  }
}

/** The points of a row's own traits and of its length: one for two words more, and all for three times as many. */
export function ownPointsOf(rows: readonly Row[], at: number, { longest, rareTraits }: Body): number {
  const seen = seenAt(rows, at)
  const count = wordsIn(seen.word)
  const isTooLong = count > Math.max(TOO_LONG.words, longest * TOO_LONG.times)
  const forLength = isTooLong ? STRAY : Math.min(ODD, Math.max(0, count - longest) / 2)
  return forLength + sumOf(rareTraits, ({ has, points }) => (has(seen) ? points : 0))
}

/** Whether a row is a word whatever it looks like: in a run, in quotation marks, in a record, or in its place by the alphabet. */
function isVouchedFor(seen: Seen, at: number, { hasItems, isSorted }: Body): boolean {
  const { row, below, word } = seen
  if (row.runLabel !== undefined || (row.isLine && row.text.startsWith('"') && !isSentence(word))) return true
  if (at > 1 && row.inRecord === 'word' && below?.inRecord === 'clue' && (row.isItem || !hasItems))
    return true
  const isInPlace = isSorted && follows(row, seen.above) && follows(below ?? row, row)
  return isInPlace && /^\p{L}+$/u.test(word) && !isLetterAbove(seen)
}

/** How far a row differs from the body. A row with the body's own cells or bullet is given the benefit of that. */
export function strangenessOf(rows: readonly Row[], at: number, body: Body): number {
  const seen = seenAt(rows, at)
  if (isVouchedFor(seen, at, body)) return 0
  const { row, below, word } = seen
  const points = ownPointsOf(rows, at, body)
  const hasMore = row.filled > 1 && (!row.isLine || /\p{L}/u.test(row.cells.slice(1).join('')))
  if (hasMore && !row.isOddlyCut && (!row.isLine || row.isItem || !body.hasItems)) {
    // A first row that stands out may be a header that was not recognised.
    const mayBeHeader = at === 0 && points === 1 && row.cells.every(startsCapital) && !isAfterGap(below)
    return row.isLine && soundsLikeHeading(word) ? points - STRAY : Number(mayBeHeader)
  }
  const isInnerItem = row.isItem && (row.filled > 1 || indentOf(row) >= indentOf(below) || row.inRecord)
  if (body.hasItems && isInnerItem && !endsWithColon(row.text)) return Math.max(0, points - ODD)
  const lacksForm = (one: Row | undefined, next: Row | undefined): boolean =>
    !!one && ((body.hasItems && !one.isItem && one.isLine) || (body.hasClues && !hasClue(one, next)))
  if (!lacksForm(row, below) || awaitsMeaning(seen)) return points
  const isAlone = !lacksForm(below, rows[at + 2])
  return points + (!hasClue(row, below) && (isAlone || body.hasItems) ? ODD : 1)
}
