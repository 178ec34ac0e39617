import type { Accents } from '../letters/alphabet'
import { readNotation } from './entries/notation'
import { cleanText, shortened } from './entry'
import { MEDIUM_KINDS } from './media/medium'
import { quoted } from './quotes'
import type { Entry } from './word-list'

/** The line which says that a text is in our own format, and so is never guessed at. */
export const OWN_FORMAT_LINE = '# format: hangman'

function writtenWith(quote: (form: string) => string, { word, note, also = [] }: Entry): string {
  return [
    quote(word) + (note ? ` (${/[|"]/.test(note) ? quote(note) : note})` : ''),
    ...also.map(quote),
  ].join(' / ')
}

/** A word with its note and other forms, in quotation marks only if it would otherwise be misread. */
function wordCellOf(entry: Entry): string {
  const plain = writtenWith((form) => form, entry)
  const read = readNotation(plain, false)
  const readsBack = !/^["#]|\|/.test(plain) && writtenWith(quoted, read) === writtenWith(quoted, entry)
  return readsBack ? plain : writtenWith(quoted, entry)
}

function lineOf({ word, reading = '', clue = '', note = '', also = [] }: Entry): string {
  const first = wordCellOf({
    word: cleanText(word),
    note: [reading, note].map(cleanText).filter(Boolean).join(', '),
    also: also.map(cleanText),
  })
  const second = cleanText(clue)
  return second ? `${first} | ${second.startsWith('"') ? quoted(second) : second}\n` : `${first}\n`
}

const mediaLinesOf = (entry: Entry): string =>
  MEDIUM_KINDS.map((kind) => (entry[kind] ? `# ${kind}: ${entry[kind]}\n` : '')).join('')

/** The lines of a word file that hold its entries and their sections, and on request the names of their media. */
export function makeEntryLines(entries: readonly Entry[], { namesMedia = false } = {}): string {
  const lines = entries.map((entry, index) => {
    const isNewSection = (entry.section ?? '') !== (entries[index - 1]?.section ?? '')
    const heading = isNewSection ? `# section: ${shortened(entry.section ?? '')}\n` : ''
    return heading + lineOf(entry) + (namesMedia ? mediaLinesOf(entry) : '')
  })
  return lines.join('')
}

/** A list in the game's own plain-text format. */
export function makeWordFile(
  list: {
    title: string
    language: string
    accents: Accents
    lives?: number
    entries: readonly Entry[]
  },
  options?: { namesMedia: boolean },
): string {
  const { language, accents, lives } = list
  const settings = Object.entries({ title: shortened(list.title), language, accents, lives })
  const heading = settings.map(([name, value]) => (value ? `# ${name}: ${value}\n` : '')).join('')
  return `${OWN_FORMAT_LINE}\n${heading}${makeEntryLines(list.entries, options)}`
}
