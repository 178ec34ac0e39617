import type { Accents } from '../letters/alphabet'
import type { Entry } from './word-list'

/** The lines of a word file that hold its entries. */
export const makeEntryLines = (entries: Entry[]): string =>
  entries.map(({ word, clue }) => (clue ? `${word} | ${clue}\n` : `${word}\n`)).join('')

/** A list in the game's own plain-text format. */
export function makeWordFile(list: {
  title: string
  language: string
  accents: Accents
  lives?: number
  entries: Entry[]
}): string {
  const lives = list.lives ? `# lives: ${list.lives}\n` : ''
  return `# title: ${list.title}\n# language: ${list.language}\n# accents: ${list.accents}\n${lives}${makeEntryLines(list.entries)}`
}
