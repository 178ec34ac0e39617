import { guessLanguage } from '../guess-language'
import { columnNameOf } from '../layouts/column-names'
import { meanOf, most, shareOf, spreadOver } from '../statistics'
import type { Table } from '../profile/table'
import type { Doubt, Entries } from '../word-list'
import type { Collector } from './collector'
import { isGrammar } from './grammar'

const FEWEST_WORRYING_SKIPS = 5
/** A handout's titles and instructions are fewer than this. */
const MANY_SET_ASIDE = 25
/** If very few words take up more lines than this each, other words are among those lines. */
const MOST_LINES_TO_A_WORD = 8
/** What is left in a word when its line was not cut where it should have been. */
const STRAY_SEPARATOR =
  /[|@=→]|\s[-–—]\s|->|\p{L}: |\p{sc=Latin}{2}.* [\p{sc=Han}\p{sc=Cyrillic}\p{sc=Hangul}\p{sc=Arabic}]/u
/** Sayings are shorter than this on average, and the lines of a story are longer. */
const PROSE_LINE_LENGTH = 58
/** With fewer rows, the language of a column cannot be told. */
const FEWEST_TO_COMPARE = 8

/** What the entries give reason to doubt. Duplicates are harmless, however many. */
function doubtAboutEntries(entries: Entries, { skipped, setAside }: Collector): Doubt | undefined {
  // Among words with clues, a line with only a number counts or scores them.
  const matters = most(spreadOver(entries, 50), ({ clue }) => !!clue) ? /\p{L}|\d\D+\d/u : /[\p{L}\p{N}]/u
  const lost = skipped.filter(
    ({ reason, text }) => reason !== 'duplicate' && reason !== 'no-word' && matters.test(text),
  )
  // A row with only its number or an article is still to be filled in.
  const clues = skipped.filter(
    ({ reason, text }) => reason === 'no-word' && /\p{L}/u.test(text) && !isGrammar(text),
  )
  const doMostLackWords = clues.length >= Math.max(FEWEST_WORRYING_SKIPS, entries.length)
  const paragraphs = lost.filter(({ reason }) => reason === 'too-long').length
  const meanLength = meanOf(spreadOver(entries, 500), ({ word }) => word.length)
  if (
    (paragraphs > 1 && paragraphs * 2 >= entries.length) ||
    (entries.length > 2 && meanLength > PROSE_LINE_LENGTH)
  )
    return 'prose'
  const areManyLost = lost.length >= FEWEST_WORRYING_SKIPS && lost.length * 3 > entries.length
  const isMostSetAside = setAside - skipped.length >= Math.max(MANY_SET_ASIDE, entries.length * 2)
  return areManyLost || doMostLackWords || isMostSetAside ? 'many-skipped' : undefined
}

/** Two columns of single words in one language may be opposites, or just a list set in columns. */
async function mayBeColumnsOfWords(entries: Entries): Promise<boolean> {
  const sample = spreadOver(entries, 300)
  const clues = sample.flatMap(({ clue }) => clue ?? [])
  if (clues.length < FEWEST_TO_COMPARE) return false
  return (await guessLanguage(clues)) === (await guessLanguage(sample.map(({ word }) => word)))
}

/** Columns of single words in several languages are translations, and no grid of words. */
async function mayBeTranslations({ grid = [] }: Table): Promise<boolean> {
  const long = grid.filter((words) => words.length >= FEWEST_TO_COMPARE)
  const languages = await Promise.all(long.map((words) => guessLanguage(words)))
  return new Set(languages).size * 2 > Math.max(2, long.length)
}

async function areColumnsDoubtful(tables: readonly Table[], entries: Entries): Promise<boolean> {
  if (tables.some(({ isDoubtful }) => isDoubtful)) return true
  if ((await Promise.all(tables.map(mayBeTranslations))).includes(true)) return true
  return tables.some(({ isBare, key }) => isBare && key !== 'lines') && mayBeColumnsOfWords(entries)
}

/** Sheets are alike if each names a column for its words, or has the first one's columns, headed or not. */
function areSheetsUnlike({ sheets, tables }: Collector): boolean {
  const [first, ...rest] = [...sheets.values()].flatMap(({ table }) => tables.get(table) ?? [])
  const namesWords = ({ names, uses }: Table): boolean =>
    columnNameOf(names[uses.indexOf('word')] ?? '')?.role === 'word'
  const isLike = (one: Table, other: Table): boolean =>
    one.key === other.key ||
    (namesWords(one) && namesWords(other)) ||
    (!other.names.some(Boolean) && one.uses.length > 1 && one.uses.join() === other.uses.join())
  return first !== undefined && !rest.every((other) => isLike(first, other))
}

/** Whether every word may be a word and its translation with only a space between. */
async function mayBeSpacedPairs(entries: Entries): Promise<boolean> {
  const sample = spreadOver(entries, 300)
  const pairs = sample
    .filter(({ word, clue }) => !clue && /^\p{Ll}+ \p{L}+$/u.test(word))
    .map(({ word }) => word.split(' '))
  const side = (at: number): string[] => pairs.map((pair) => pair[at] ?? '')
  const areAllPairs = new Set(side(0)).size >= Math.max(FEWEST_TO_COMPARE, sample.length * 0.8)
  return areAllPairs && (await guessLanguage(side(0))) !== (await guessLanguage(side(1)))
}

/** Whether every other word may be the translation of the one before it. */
async function mayTakeTurns(entries: Entries): Promise<boolean> {
  const first = entries.slice(0, 100)
  const side = (at: number): string[] => first.filter((_, index) => index % 2 === at).map(({ word }) => word)
  if (first.length < FEWEST_TO_COMPARE * 3 || first.some(({ clue }) => clue)) return false
  const halves = [0, 1].flatMap((at) =>
    [0, 1].map((half) => side(at).filter((_, index) => index % 2 === half)),
  )
  const [one, oneAgain, other, otherAgain] = await Promise.all(halves.map((words) => guessLanguage(words)))
  return one === oneAgain && other === otherAgain && one !== other
}

/** Whether so many words hold a separator that their lines were probably cut wrongly. */
export async function holdSeparators(entries: Entries): Promise<boolean> {
  const share = shareOf(spreadOver(entries, 500), ({ word }) => STRAY_SEPARATOR.test(word))
  return (entries.length > 4 && share > 0.3) || (await mayBeSpacedPairs(entries)) || mayTakeTurns(entries)
}

const areWordsSwallowed = ({ absorbed, setAside, skipped }: Collector, count: number): boolean =>
  count <= 3 && absorbed + setAside - skipped.length > count * MOST_LINES_TO_A_WORD

/** What a reading leaves in doubt about a document's columns, sheets and lines. */
export async function doubtsAbout(found: Collector, hasChosenSheets: boolean): Promise<Doubt[]> {
  const { entries } = found.set
  const doubts: (Doubt | false | undefined)[] = [
    (await areColumnsDoubtful([...found.tables.values()], entries)) && 'columns',
    !hasChosenSheets && areSheetsUnlike(found) && 'sheet',
    found.hasUnsureLines && 'lines',
    !hasChosenSheets && areWordsSwallowed(found, entries.length) && 'many-skipped',
    doubtAboutEntries(entries, found),
  ]
  return [...new Set(doubts.filter((doubt) => typeof doubt === 'string'))]
}
