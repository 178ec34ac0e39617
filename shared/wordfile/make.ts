import type { Accents } from '../letters/alphabet'
import { cleanText } from './entry'
import { shortened } from './list/skipped'
import { parseText } from './parse-text'
import { quoted } from './text/fields'
import { withoutMarker } from './text/markers'
import type { Entry } from './word-list'

type Quoting = (word: string, index: number) => boolean

/** A word that would be misread on any line. */
const alwaysNeedsQuotes = (word: string): boolean => /^["#`~<]|\|/.test(word) || withoutMarker(word) !== word

/** A word that its neighbours may cause to be misread: as a title, a numbered line, or a word with its clue. */
const mayNeedQuotes: Quoting = (word, index) => index === 0 || /^\P{L}|[^\p{L}\p{M} '’]/u.test(word)

function linesOf(entries: Entry[], needsQuotes: Quoting): string {
  const lines = entries.map(({ word, clue }, index) => {
    const first = needsQuotes(word, index) ? quoted(word) : word
    return clue ? `${first} | ${/^"|\|/.test(clue) ? quoted(clue) : clue}\n` : `${first}\n`
  })
  return lines.join('')
}

function readsBack(text: string, entries: Entry[]): boolean {
  const read = parseText(text, { name: '' })
  if (!read.ok || read.value.doubts.includes('separator')) return false
  const isSame = ({ word, clue = '' }: Entry, index: number): boolean =>
    word === entries[index]?.word && clue === entries[index]?.clue
  return read.value.entries.length === entries.length && read.value.entries.every(isSame)
}

/** The heading and the entries, with as few quotation marks as still read back the same. */
function makeText(heading: string, entries: Entry[]): string {
  const clean = entries.map(({ word, clue = '' }) => ({ word: cleanText(word), clue: cleanText(clue) }))
  const plain = heading + linesOf(clean, alwaysNeedsQuotes)
  return readsBack(plain, clean) ? plain : heading + linesOf(clean, mayNeedQuotes)
}

/** The lines of a word file that hold its entries. */
export const makeEntryLines = (entries: Entry[]): string => makeText('', entries)

/** A list in the game's own plain-text format. */
export function makeWordFile(list: {
  title: string
  language: string
  accents: Accents
  lives?: number
  entries: Entry[]
}): string {
  const { language, accents, lives } = list
  const settings = Object.entries({ title: shortened(list.title), language, accents, lives })
  return makeText(
    settings.map(([name, value]) => (value ? `# ${name}: ${value}\n` : '')).join(''),
    list.entries,
  )
}
