import type { WordList } from '../../../../shared/import/word-list'
import { shown } from './reading'

/** Words with their German, from which tests type lists. */
export const PAIRS = [
  ['river', 'Fluss'],
  ['meadow', 'Wiese'],
  ['cloud', 'Wolke'],
  ['stone', 'Stein'],
  ['forest', 'Wald'],
  ['island', 'Insel'],
  ['valley', 'Tal'],
  ['beach', 'Strand'],
  ['cave', 'Höhle'],
  ['hill', 'Hügel'],
  ['pond', 'Teich'],
  ['desert', 'Wüste'],
] as const
export const WORDS = PAIRS.map(([word]) => word)
export const CLUED = PAIRS.map((pair) => pair.join(' → '))
export const ROWS = PAIRS.map((pair) => [...pair])

/** A line for each pair, from a pattern in which W is the word, C its clue and N its number. */
export const typed = (pattern: string): string =>
  PAIRS.map(([W, C], at) =>
    pattern.replace(/\b[WCN]\b|(?<=_)C|W(?=_)/g, (key) => ({ W, C })[key] ?? `${at + 1}`),
  ).join('\n')

/** The words of a list. */
export const wordsOf = ({ entries }: WordList) => entries.map(({ word }) => word)

/** A list's entries and its doubts. */
export const outcome = (list: WordList) => [shown(list), list.doubts]
