import { withGapsFor } from '../../game/clue'
import { capitalOf, remembered } from '../../letters/alphabet'
import { graphemesOf, isLetter } from '../../letters/graphemes'
import { splitArticle } from '../../letters/marking/articles'
import { directionOf } from '../../letters/scripts'
import { smallFormOf } from '../../letters/small-form'
import type { Entry } from '../../import/word-list'

/** What every puzzle is made from. The same source always gives the same puzzle. */
export interface PuzzleSource {
  /** One that is asked the other way round has a language of its own. */
  entries: readonly (Entry & { language?: string })[]
  language: string
  seed: number
}

/** A word that is not in the puzzle. `repeated` is a word, or in matching also a clue, that an earlier entry has. */
export interface LeftOut {
  word: string
  reason: 'no-clue' | 'too-short' | 'too-long' | 'no-room' | 'repeated'
}

/** A square of a grid, counted from 0. Column 0 is where reading starts: on the right, in a right-to-left grid. */
export interface Square {
  row: number
  column: number
}

/** An entry with what each of its squares holds. */
export interface GridWord {
  entry: Entry
  /** The article that the word begins with, as it is written, with any space. It takes no squares. */
  article: string
  cells: string[]
}

/** Spaces and punctuation get no square. */
const takesSquare = (grapheme: string): boolean => isLetter(grapheme) || /^\p{Nd}$/u.test(grapheme)

/** Makes the function that writes a text into squares: as capitals with their accents, and with no final forms. */
export function cellWriter(language: string): (text: string) => string[] {
  const cellOf = remembered((letter) =>
    takesSquare(letter) ? capitalOf(smallFormOf(letter, language), language) : '',
  )
  return (text) => graphemesOf(text.normalize()).map(cellOf).filter(Boolean)
}

/** What a word has before its noun or verb: `le ` of `le chat`, `l’` of `l’eau`, `to ` of `to speak`, or nothing. */
export function articleOf(word: string, language: string): string {
  const rest = splitArticle(word, language)?.rest
  return rest && word.endsWith(rest) ? word.slice(0, -rest.length) : ''
}

/** The entries that a grid can take, each once, and the others with the reason. */
export function gridWords(
  { entries, language }: PuzzleSource,
  problemOf: (word: GridWord) => LeftOut['reason'] | undefined,
): { words: GridWord[]; leftOut: LeftOut[] } {
  const cellsOf = cellWriter(language)
  const words = new Map<string, GridWord>()
  const leftOut: LeftOut[] = []
  for (const entry of entries) {
    const article = articleOf(entry.word, entry.language ?? language)
    const word = { entry, article, cells: cellsOf(entry.word.slice(article.length)) }
    const text = word.cells.join('')
    const reason = problemOf(word) ?? (words.has(text) ? 'repeated' : undefined)
    if (reason) leftOut.push({ word: entry.word, reason })
    else words.set(text, word)
  }
  return { words: [...words.values()], leftOut }
}

/** An entry's clue with a gap wherever it would give the word away. One that is all gap counts as none. */
export function clueOf(entry: Entry, language: string): string | undefined {
  const { clue } = entry
  if (!clue) return undefined
  const gapped = withGapsFor(clue, entry, language)
  return gapped === clue || /[^\p{P}\s]/u.test(gapped) ? gapped : undefined
}

/** The way in which most of the words run. */
export function directionOfWords(entries: readonly Entry[]): 'ltr' | 'rtl' {
  const rightToLeft = entries.filter(({ word }) => directionOf(word) === 'rtl')
  return rightToLeft.length * 2 > entries.length ? 'rtl' : 'ltr'
}
