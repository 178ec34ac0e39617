import { withGapsFor } from '../../game/clue'
import { capitalOf, remembered } from '../../letters/alphabet'
import { graphemesOf, isLetter } from '../../letters/graphemes'
import { splitArticle } from '../../letters/marking/articles'
import { standInsOf } from '../../letters/marking/stand-ins'
import { usualFormOf } from '../../letters/marking/variants'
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

/** A word as it is written, in three parts. A puzzle asks for the middle one, and gives the rest. */
export interface Phrase {
  /** An article, the `to` of a verb or a stand-in such as `jdm`, with any space. */
  before: string
  asked: string
  /** From a stand-in such as `sb` or `qch` to the end. */
  after: string
}

/** An entry with what each of its squares holds. */
export interface GridWord {
  entry: Entry
  phrase: Phrase
  cells: string[]
}

/** Spaces and punctuation get no square. */
const takesSquare = (grapheme: string): boolean => isLetter(grapheme) || /^\p{Nd}$/u.test(grapheme)

/** Makes the function that writes a text into squares: as capitals with their accents, and with no ligatures or final forms. */
export function cellWriter(language: string): (text: string) => string[] {
  const cellsOf = remembered((letter) => {
    if (!takesSquare(letter)) return []
    const small = smallFormOf(letter, language)
    const parts = /^[œæ]$/.test(small) ? [...usualFormOf(small, language)] : [small]
    return parts.map((part) => capitalOf(part, language))
  })
  return (text) => graphemesOf(text.normalize()).flatMap(cellsOf)
}

/** Parts a word: `le chat` asks for `chat`, and `to remind sb of sth` for `remind`. */
export function phraseOf(word: string, language: string): Phrase {
  const rest = splitArticle(word, language)?.rest ?? word
  const start = word.endsWith(rest) ? word.length - rest.length : 0
  const blanked = standInsOf(language).reduce(
    (text, { shortened }) => text.replace(shortened, (found) => '\n'.repeat(found.length)),
    word.slice(start),
  )
  const found = /(?<=^|\s)\S(?:[^\n]*[^\s/])?/.exec(blanked)
  if (!found) return { before: '', asked: word, after: '' }
  const from = start + found.index
  return { before: word.slice(0, from), asked: found[0], after: word.slice(from + found[0].length) }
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
    const phrase = phraseOf(entry.word, entry.language ?? language)
    const word = { entry, phrase, cells: cellsOf(phrase.asked) }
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
