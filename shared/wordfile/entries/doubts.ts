import { guessLanguage } from '../guess-language'
import { meanOf, spreadOver } from '../profile/measure'
import type { Doubt, Entry } from '../word-list'
import type { Collector } from './collector'

const FEWEST_WORRYING_SKIPS = 5
/** Sayings are shorter than this on average, and the lines of a story are longer. */
const PROSE_LINE_LENGTH = 58
/** With fewer rows, the language of a column cannot be told. */
const FEWEST_TO_COMPARE = 8

/** What the entries give reason to doubt. Duplicates are harmless, however many. */
function doubtAboutEntries(entries: readonly Entry[], { skipped }: Collector): Doubt | undefined {
  const lost = skipped.filter(({ reason, text }) => reason !== 'duplicate' && /[\p{L}\p{N}]/u.test(text))
  const paragraphs = lost.filter(({ reason }) => reason === 'too-long').length
  const meanLength = meanOf(spreadOver(entries, 500), ({ word }) => word.length)
  if (
    (paragraphs > 1 && paragraphs * 2 >= entries.length) ||
    (entries.length > 2 && meanLength > PROSE_LINE_LENGTH)
  )
    return 'prose'
  return lost.length >= FEWEST_WORRYING_SKIPS && lost.length * 3 > entries.length ? 'many-skipped' : undefined
}

/** Two columns of single words in one language may be opposites, or just a list set in columns. */
async function mayBeColumnsOfWords(entries: readonly Entry[]): Promise<boolean> {
  const sample = spreadOver(entries, 300)
  const clues = sample.flatMap(({ clue }) => clue ?? [])
  if (clues.length < FEWEST_TO_COMPARE) return false
  return (await guessLanguage(clues)) === (await guessLanguage(sample.map(({ word }) => word)))
}

/** What a reading leaves in doubt about a document's columns, sheets and lines. */
export async function doubtsAbout(found: Collector, hasChosenSheets: boolean): Promise<Doubt[]> {
  const { entries } = found.set
  const tables = [...found.tables.values()]
  const isBare = tables.some(({ isBare, key }) => isBare && key !== 'lines')
  const doubts: (Doubt | false | undefined)[] = [
    (tables.some(({ isDoubtful }) => isDoubtful) || (isBare && (await mayBeColumnsOfWords(entries)))) &&
      'columns',
    !hasChosenSheets && new Set([...found.sheets.values()].map(({ table }) => table)).size > 1 && 'sheet',
    found.hasUnsureLines && 'lines',
    doubtAboutEntries(entries, found),
  ]
  return doubts.filter((doubt) => typeof doubt === 'string')
}
