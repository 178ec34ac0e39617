import type { OwnLetters } from '../own-letters'

/** What a script is told of the round. */
export interface LetterRules {
  language: string
  isStrict: boolean
  own: OwnLetters
}

/** What shows of a cell: all of it, nothing, or some parts, with `_` for a part that is still to find. */
export type Sight = 'all' | 'nothing' | readonly string[]

/** What the game makes of one cell, or of one thing that is typed. */
export interface Letter {
  /** The one form that stands for it in a move. */
  key: string
  /** The keys of the keyboard that write it, in order. */
  keys: readonly string[]
  /** The keys that typing it presses, all as one guess. */
  presses: readonly string[]
  /** What it counts as when whole words are compared. */
  written: string
  sightWith(guessed: ReadonlySet<string>): Sight
}

/** Rows of keys, one character each. In a `table`, the columns line up and `·` is a gap. */
export interface Layout {
  rows: readonly string[]
  isTable?: boolean
}

/** All that is particular to one writing system. */
export interface Script {
  name: string
  /** Matches a text that starts with one of its letters or signs. */
  pattern: RegExp
  /** The language whose alphabet is offered when the list's own language is not written this way. */
  usualLanguage?: string
  /** Its keys, if they are the same in every language. */
  keys?: string
  /** Whether two neighbouring graphemes are one cell. */
  joins?(before: string, after: string): boolean
  /** Whether a mark that is typed alone is a guess. */
  hasSignKeys?: 'always' | 'when-strict'
  read(text: string, rules: LetterRules): Letter
  /** Without one, keys are set out in even rows. */
  layouts?: { alphabet?: Layout; keyboard?: Layout }
  /** Found letters run together as in writing, at this share of the usual size. Otherwise each keeps to its cell. */
  joinedAt?: number
}

/** A letter that any one of its keys finds whole. */
export const wholeLetter = (
  key: string,
  keys: readonly string[] = [key],
  written = keys.join(''),
): Letter => ({
  key,
  keys,
  presses: keys,
  written,
  sightWith: (guessed) => (guessed.has(key) || keys.some((each) => guessed.has(each)) ? 'all' : 'nothing'),
})

/** Letters that carry signs. A letter finds the whole cell, and a sign shows only itself. */
export function signedLetter(cell: string, letters: string[], signs: string[], written = cell): Letter {
  const keys = [...new Set([...letters, ...signs])]
  const finders = letters.length > 0 ? letters : signs
  return {
    key: keys.length === 1 ? (keys[0] ?? cell) : cell,
    keys,
    presses: finders,
    written,
    sightWith(guessed) {
      if (finders.some((key) => guessed.has(key))) return 'all'
      const shown = signs.filter((sign) => guessed.has(sign))
      return shown.length > 0 ? [CARRIER + shown.join('')] : 'nothing'
    },
  }
}

/** What a sign is drawn on when it has no letter. */
export const CARRIER = '◌'

/** Whether a key is a vowel sign, a tone mark or the like, which cannot stand alone. */
export const isSign = (key: string): boolean => /^[\p{M}ำຳ]$/u.test(key)
