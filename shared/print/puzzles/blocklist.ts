import { cellWriter } from './puzzle'
import { WordTree } from './word-tree'

/** What a grid must not spell by chance. */
export interface Blocklist {
  words: WordTree
  /** Their first three letters. A grid without these also lacks the misspellings and endings that no list has. */
  beginnings: WordTree
  /** Doubled letters and two vowels in a row, with which a rude word is stretched or spelled by ear. */
  pairs: WordTree
}

const BEGINNING = 3
const VOWELS = [...'aeiou']
const PAIRS = [
  ...VOWELS.flatMap((first) => VOWELS.map((second) => [first, second])),
  ...[...'bcdfghjlmnprstvw'].map((letter) => [letter, letter]),
]

/** A blocklist of some words. */
export function blocklistOf(words: readonly string[], language: string): Blocklist {
  const cells = words.map(cellWriter(language))
  return {
    words: new WordTree(cells),
    pairs: new WordTree(PAIRS),
    beginnings: new WordTree(cells.map((word) => word.slice(0, BEGINNING))),
  }
}

/** The blocked words of some languages. English ones count in every language. */
export async function loadBlockedWords(languages: readonly string[]): Promise<string[]> {
  const { BLOCKED_WORDS } = await import('./blocked-words')
  const names = ['en', ...languages].map((tag) =>
    tag
      .toLowerCase()
      .replace(/-.*/, '')
      .replace(/^n[bn]$/, 'no'),
  )
  return Object.entries(BLOCKED_WORDS).flatMap(([name, words]) =>
    names.includes(name) ? words.split(' ') : [],
  )
}
