import { isWordClass } from '../entries/grammar'
import { wordsOfRow, clueOfRow, type RowWord } from '../entries/row-words'
import { wordProblem } from '../entry'
import {
  firstScript,
  hasLeftover,
  isExample,
  isInCapitals,
  isPhonetic,
  isSentence,
  sizeOf,
  soundsLikeHeading,
  startOf,
  startsCapital,
} from '../text-traits'
import { isQuoted } from '../quotes'
import type { Row } from '../row'
import { countsOf, groupBy, isFilled, meanOf, most, shareOf, sumOf, wordsIn } from '../statistics'
import type { Verdict } from '../verdict'
import { FEWEST, MOST_WORDS, SHARE } from '../thresholds'
import { compareLanguages } from './compare-languages'
import { isStacked } from './rows'
import { CUTS, hasCut, MEANING_CUTS, type Cut } from './separators'

/** A word of a result, with every text that went into its clue. */
export interface Found extends RowWord {
  row: Row
  /** Which of its row's words it is. */
  place: number
  clues: string[]
  /** The lines of their own that those came from. */
  lines: Row[]
}

/** Whether a word of a result has a clue. */
export const hasClue = ({ clues }: Found): boolean => clues.length > 0

/** The words of a result, as texts. */
export const wordTextsOf = (words: readonly Found[]): string[] => words.map(({ entry }) => entry.word)

/** What a layout has made of the start of a run. */
export interface Outcome {
  words: Found[]
  /** How many lines and cells that might be words were left out. A label or a title counts for less. */
  leftOut: number
  /** The separators that many lines of the run have. */
  cuts: readonly Cut[]
}

/** What each term adds to the score when it holds for every word. The layout with the lowest score is played. */
const WEIGHTS = {
  /** A word has a separator left in it, is a sentence or a sound, or comes again and again. */
  unlikeWords: 1,
  /** The words differ in script, length, capitals or type. */
  unevenWords: 1,
  /** Some words have a clue and some have none. */
  unevenClues: 0.8,
  /** The clues would do as more words, or explain less than the words do. */
  unlikeClues: 1,
  /** The document numbers other things than the words. */
  againstNumbering: 0.6,
  /** Lines or columns are left out. */
  unexplained: 1.2,
  /** The words are in two languages by turns. */
  twoLanguages: 0.7,
  /** Every clue is one more word of the words' own language. */
  oneLanguage: 0.28,
  /** Few files are laid out so. */
  rarity: 1,
}
export type Terms = Record<keyof typeof WEIGHTS, number>

/** What one word or its clue adds to its term. */
const FAULT = {
  /** For each word past the longest term, up to the fault of a saying. */
  eachWord: 0.1,
  saying: 0.4,
  /** A sign left in it, an odd separator, or a lone letter. */
  oddWord: 0.5,
  /** Its cell holds a whole column. */
  stacked: 0.6,
  /** Its clue might be a word, and for each more that might, or might be a word with its own clue. */
  wordLikeClue: 0.1,
  swallowedWord: 0.3,
  swallowedEntry: 0.6,
  /** Its clue is a row of words after a colon, for each past three. */
  wordAfterColon: 0.25,
  shorterClue: 0.3,
  /** For each line past the longest record. */
  longRecord: 0.1,
}
/** So small a share of the words may differ from the rest at no cost. */
const NATURAL_VARIETY = 0.1
const PROSE_LENGTH = 58
/** A word that makes up this share of a list is a label that comes again and again. */
const SHARE_OF_LABEL = 0.05
const LONGEST_RECORD = 5
/** What a line that is left out counts for. */
const LEFT_OUT = { label: 0.2, labelOfOne: 1, instruction: 0.4, spareCell: 0.7, lost: 0.6 }

/** The short items of a text, if it is a row of them between commas or the like. */
function itemsIn(text: string): string[] {
  const items = startOf(text)
    .replace(/\([^()]*\)|^[^:]*: /g, '')
    .split(/[,;，、،]| [-–•·/] /)
  return items.length >= FEWEST.inRow && most(items, (item) => wordsIn(item) <= 2) ? items : []
}

function weightLeftOut({ text }: Row, at: number, verdicts: readonly Verdict[]): number {
  const { role, reason } = verdicts[at] as Verdict
  if (role === 'section') {
    const isOfOne = text.length > 2 && [1, 2].some((step) => verdicts[at + step]?.role === 'section')
    return isOfOne ? LEFT_OUT.labelOfOne : LEFT_OUT.label
  }
  if (role !== 'title' && role !== 'instruction') return reason === 'wrapped' ? LEFT_OUT.instruction : 0
  const weight = role === 'title' || reason === 'above-list' ? LEFT_OUT.label : LEFT_OUT.instruction
  return reason === 'blank-to-fill' ? 0 : Math.max(weight, itemsIn(text).length * LEFT_OUT.lost)
}

/** Whether a slide shows a word alone, and the next shows it again with its answer. */
function isShownAgain(found: Found, next: Found | undefined, after: Found | undefined): boolean {
  if (hasClue(found) || found.entry.word !== next?.entry.word) return false
  const { part } = next.row.block
  return part !== found.row.block.part && (hasClue(next) || part === after?.row.block.part)
}

/** The words and clues that some rows give with these verdicts. */
export function outcomeOf(rows: readonly Row[], verdicts: readonly Verdict[], cuts: readonly Cut[]): Outcome {
  const words: Found[] = []
  let leftOut = sumOf(rows, (row, at) => weightLeftOut(row, at, verdicts))
  const questions: Row[] = []
  for (const [at, row] of rows.entries()) {
    const { role, reason } = verdicts[at] as Verdict
    if (reason === 'precedes-word') questions.push(row)
    else if (reason === 'follows-word') words.at(-1)?.lines.push(row)
    if (role !== 'word') continue
    for (const [place, word] of wordsOfRow(row).entries())
      if (wordProblem(word.entry.word)) leftOut += LEFT_OUT.lost
      else words.push({ ...word, row, place, clues: [], lines: questions.splice(0) })
    leftOut += sumOf(row.table?.spare ?? [], (at) => (isFilled(row.cells[at]) ? LEFT_OUT.spareCell : 0))
  }
  for (const found of words) found.clues = [found.entry.clue, ...found.lines.map(clueOfRow)].filter(isFilled)
  return {
    words: words.filter((found, at) => !isShownAgain(found, words[at + 1], words[at + 2])),
    leftOut,
    cuts,
  }
}

/** How unlike a word one is, from 0 to 1. */
function faultOfWord({ entry: { word, clue }, text, row, lines }: Found, cuts: readonly Cut[]): number {
  const { style } = row
  if (row.isLine && isQuoted(text)) return 0
  const isWhole = row.isLine && (style.isRun ? !style.innerCut : row.filled === 1)
  const isRow = isWhole && !row.inRecord && itemsIn(text).length > 0
  if (isRow || isPhonetic(text) || soundsLikeHeading(word) || word.length > PROSE_LENGTH) return 1
  // A comma parts synonyms in a word that has its clue, unless that clue is just such a line.
  const hasOwnClue = !isWhole || (!!lines[0] && (lines[0].isField || !hasCut(CUTS.comma, lines[0].text)))
  const counts = (cut: Cut): boolean =>
    cut !== CUTS.space && (cut.strength > CUTS.comma.strength || (cut === CUTS.comma ? !hasOwnClue : isWhole))
  const left = cuts.filter(
    (cut) => counts(cut) && hasCut(cut, [CUTS.script, CUTS.bracket].includes(cut) && !isWhole ? word : text),
  )
  const isOddlyCut = row.isOddlyCut === true && !!clue && !(style.cut && MEANING_CUTS.includes(style.cut))
  return Math.max(
    Math.min(FAULT.saying, (sizeOf(word) - MOST_WORDS.term) * FAULT.eachWord),
    isOddlyCut || hasLeftover(word) || (isWhole && /\p{L},\p{L}/u.test(word)) || /^\p{Lu}$/u.test(word)
      ? FAULT.oddWord
      : 0,
    text.includes('\n') && isStacked(row.block) ? FAULT.stacked : 0,
    ...left.map(({ strength }) => strength),
  )
}

function unlikeWords({ words, cuts }: Outcome): number {
  const counts = countsOf(wordTextsOf(words))
  const isRepeated = ({ entry }: Found): boolean =>
    (counts.get(entry.word) ?? 0) >= Math.max(FEWEST.alike, words.length * SHARE_OF_LABEL)
  return meanOf(words, (found) => (isRepeated(found) ? 1 : faultOfWord(found, cuts)))
}

/** The share of the items that differ from the commonest kind. */
function minorityOf(words: readonly Found[], kindOf: (found: Found) => unknown): number {
  const counts = [...countsOf(words.map(kindOf)).values()]
  return (words.length - Math.max(0, ...counts)) / (words.length || 1)
}

/** The ways in which the words of one list are alike: how much each matters, and what kind a word is of. */
const LIKENESS: Record<string, readonly [weight: number, (word: string, row: Row) => unknown]> = {
  script: [1.5, firstScript],
  length: [0.7, (word) => sizeOf(word) > MOST_WORDS.term || isSentence(word) || isPhonetic(word)],
  spaces: [0.2, (word) => word.includes(' ')],
  capitals: [0.3, (word) => (isInCapitals(word) ? 'all' : startsCapital(word))],
  type: [0.9, (_, { block, isItem }) => `${isItem} ${MARKS.map((mark) => !block.marks[mark]).join()}`],
}
const MARKS = ['indent', 'bold', 'italic', 'afterBreak'] as const
const unevenWords = (words: readonly Found[], variety: number): number =>
  sumOf(Object.values(LIKENESS), ([weight, kindOf]) => {
    return weight * Math.max(0, minorityOf(words, ({ entry, row }) => kindOf(entry.word, row)) - variety)
  })

function isWordLike(text: string, { entry: { word } }: Found): boolean {
  const isShort = sizeOf(text) <= Math.max(2, sizeOf(word))
  return (
    isShort &&
    firstScript(text) === firstScript(word) &&
    !isSentence(text) &&
    !isPhonetic(text) &&
    !isWordClass(text)
  )
}

/** Whether a line would be an entry by itself, with a clue of its own. */
function isEntry({ text, isField }: Row, found: Found): boolean {
  const cut = [CUTS.tab, CUTS.pipe, ...MEANING_CUTS].find((one) => hasCut(one, text))
  const isList = text.split(',', FEWEST.alike).length === FEWEST.alike
  return (
    !!cut && !isField && !isList && !isExample(text) && isWordLike(text.split(cut.pattern, 1)[0] ?? '', found)
  )
}

/** The fault of the words that a clue has swallowed: as its lines, or along its own line. */
function faultOfSwallowing(found: Found): number {
  const { clue = '' } = found.entry
  const { cut } = found.row.style
  const lines = found.lines[0]?.isField ? [] : found.lines
  const cells = cut && cut !== CUTS.space ? startOf(clue).split(cut.pattern) : []
  const pieces = cut?.isNeutral || (cells.length >= FEWEST.inRow && !isSentence(clue)) ? cells : [clue]
  const texts = [...pieces, ...lines.map(({ text }) => text)].filter(isFilled)
  const count = texts.filter((text) => isWordLike(text, found)).length
  // One such text is the clue, unless a sentence has ended the clue before it.
  const isLate = texts.some((text, at) => isSentence(texts[at - 1] ?? '') && isWordLike(text, found))
  const afterColon = cut === CUTS.colon ? Math.max(0, itemsIn(clue).length - FEWEST.alike) : 0
  return (
    (count > 0 ? FAULT.wordLikeClue + (count - Number(!isLate)) * FAULT.swallowedWord : 0) +
    lines.filter((line) => isEntry(line, found)).length * FAULT.swallowedEntry +
    Math.min(FAULT.saying, afterColon * FAULT.wordAfterColon) +
    Math.max(0, found.lines.length - LONGEST_RECORD) * FAULT.longRecord
  )
}

function faultOfClue(found: Found): number {
  const [clue] = found.clues
  if (!clue) return 0
  const size = sizeOf(found.text.split('/', 1)[0] ?? '')
  const isAnswer = found.entry.word.endsWith('?') && !clue.endsWith('?') && sizeOf(clue) <= 2
  const isShorter = isAnswer || (size > MOST_WORDS.term && size >= sizeOf(clue) * 2)
  return (isShorter ? FAULT.shorterClue : 0) + faultOfSwallowing(found)
}

/** A number in a clue, other than that of a meaning or a question, is that of another entry. */
const swallowsNumber = ({ entry, lines }: Found): boolean =>
  [entry.clue, ...lines.map(({ block }) => block.cells[0])].some(
    (text = '') => /^\s*\(?(?:[4-9]|\d{2,3})[.)] /.test(text) && !isSentence(text),
  )

/** The terms that need no knowledge of languages. */
export function termsOf(outcome: Outcome, rarity: number, variety = NATURAL_VARIETY): Terms {
  const { words, leftOut } = outcome
  return {
    unlikeWords: words.length === 0 ? 1 : unlikeWords(outcome),
    unevenWords: unevenWords(words, variety),
    unevenClues: minorityOf(words, hasClue),
    unlikeClues: meanOf(words, faultOfClue),
    againstNumbering: shareOf(words, swallowsNumber),
    unexplained: words.length === 0 ? 1 : leftOut / (leftOut + words.length),
    twoLanguages: 0,
    oneLanguage: 0,
    rarity: rarity + meanOf(words, ({ row }) => row.table?.rarity ?? 0),
  }
}

/** The two halves that the words fall into, if they do: side by side, by turns, or within each entry. */
function halvesOf(words: readonly Found[]): string[][][] {
  const columnOf = ({ row, cell, place }: Found): number => (row.isLine && row.block.source ? cell : place)
  const columns = groupBy(words, (found) => (found.row.runLabel === undefined ? columnOf(found) : 0))
  if (columns.size > 1) return [[...columns.values()].map(wordTextsOf)]
  const texts = wordTextsOf(words)
  const turns = [0, 1].map((turn) => texts.filter((_, at) => at % 2 === turn))
  const twos = texts.filter((text) => wordsIn(text) === 2)
  const sides = [0, 1].map((side) => twos.map((two) => two.split(' ')[side] ?? ''))
  // In a sorted list each line starts like the one above, which a word has no cause to do after a translation.
  const [even = [], odd = []] = turns
  const isSorted = most([...odd.keys()], (at) => odd[at]?.[0] === even[at + 1]?.[0])
  return [
    most(words, hasClue) || isSorted ? [] : turns,
    twos.length > words.length * SHARE.nearlyAll ? sides : [],
  ]
}

/** The terms that do. They are slow, so only a layout that may yet win is given them. */
export async function languageTermsOf({ words }: Outcome): Promise<Partial<Terms>> {
  const compared = halvesOf(words).map(([one = [], other = []]) => compareLanguages(one, other))
  const twoLanguages = Math.max(...(await Promise.all(compared)).map(({ difference }) => difference))
  const beside = words.filter(
    ({ clues, row }) => clues.length === 1 && (!row.style.cut || row.style.cut.isNeutral),
  )
  const bare = beside.filter((found) => isWordLike(found.clues[0] ?? '', found))
  const clues = bare.flatMap((found) => found.clues)
  const areSame = bare.length * 2 > words.length && (await compareLanguages(wordTextsOf(bare), clues)).areSame
  return { twoLanguages, oneLanguage: areSame ? bare.length / words.length : 0 }
}

/** How unlike a word list a result is. A clean one scores 0. */
export const scoreOf = (terms: Terms): number =>
  sumOf(Object.entries(WEIGHTS), ([name, weight]) => weight * terms[name as keyof Terms])
