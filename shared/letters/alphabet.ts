import { isLetter } from './graphemes'
import { ownLettersOf, type OwnLetters } from './own-letters'
import { cellsIn, scriptFor, SCRIPTS } from './scripts'
import { smallFormOf } from './small-form'
import { CARRIER, isSign, type Letter, type Sight } from './writing/script'

export const ACCENTS = ['relaxed', 'strict'] as const
export type Accents = (typeof ACCENTS)[number]

/** What decides whether two letters are the same. */
export interface Spelling {
  language: string
  accents: Accents
}

/** A language's letters as the game counts them. A *key* is the one form that stands for a letter. */
export interface Alphabet {
  /** The language's own keys, in alphabetical order. Empty for a language without a known alphabet. */
  keys: readonly string[]
  /** Splits a word into the cells of its board. */
  cellsOf(text: string): string[]
  /** Whether typing this one cell is a guess. */
  isGuess(text: string): boolean
  /** The key that stands for this letter in a move. */
  keyOf(letter: string): string
  /** The keys that a move uses up: its own, or both of a ligature. */
  keysPressed(key: string): readonly string[]
  /** Every key that shows some of this letter: its own, then those of its parts. */
  keysFinding(letter: string): readonly string[]
  /** The keys of the keyboard that write this letter, in order. */
  keysWriting(letter: string): readonly string[]
  /** What shows of this letter once these keys are used. */
  sightOf(letter: string, guessed: ReadonlySet<string>): Sight
  /** What this letter counts as when whole words are compared. */
  writtenOut(letter: string): string
  /** Alphabetical order. */
  compare(a: string, b: string): number
}

/** Works out each letter's value once. Rating 20,000 words by difficulty then takes 30 ms rather than 410. */
export function remembered<Value>(compute: (letter: string) => Value): (letter: string) => Value {
  const known = new Map<string, Value>()
  return (letter) => {
    const value = known.get(letter) ?? compute(letter)
    known.set(letter, value)
    return value
  }
}

function readerFor({ language, accents }: Spelling, own: OwnLetters): (text: string) => Letter {
  const isStrict = accents === 'strict'
  return remembered((text) => scriptFor(text).read(text, { language, isStrict, own }))
}

/** A language's letters in order: those of CLDR, or its script's fixed keys. */
function lettersOfLanguage(language: string, own: OwnLetters): readonly string[] {
  if (own.all.length > 0) return own.all
  const base = language.split('-')[0]?.toLowerCase()
  return [...(SCRIPTS.find(({ usualLanguage }) => usualLanguage === base)?.keys ?? '')]
}

/** Own letters keep their order, each followed by its accented forms. Others fall among them by general rules. */
function orderOf(language: string, own: OwnLetters): Alphabet['compare'] {
  const letters = lettersOfLanguage(language, own)
  const read = readerFor({ language, accents: 'relaxed' }, own)
  const rankOf = remembered((letter) => {
    const [plain = letter] = read(letter).keys
    if (letters.includes(plain)) return letters.indexOf(plain)
    const next = letters.findIndex((each) => !isSign(each) && own.compare(each, plain) > 0)
    return (next < 0 ? letters.length : next) - 0.5
  })
  return (a, b) => rankOf(a) - rankOf(b) || own.compare(a, b)
}

function isSignKey(text: string, { accents }: Spelling): boolean {
  if (!isSign(text)) return false
  const { hasSignKeys } = scriptFor(text)
  return hasSignKeys === 'always' || (hasSignKeys === 'when-strict' && accents === 'strict')
}

function buildAlphabet(spelling: Spelling): Alphabet {
  const { language } = spelling
  const own = ownLettersOf(language)
  const read = readerFor(spelling, own)
  const compare = orderOf(language, own)
  const keysOfLanguage = remembered((tag) => {
    const letters = lettersOfLanguage(tag, own)
    return [...new Set(letters.flatMap((letter) => read(letter).keys))].sort(compare)
  })
  return {
    // A guess needs only its own letters, so the whole alphabet waits until it is asked for.
    get keys() {
      return keysOfLanguage(language)
    },
    cellsOf: cellsIn,
    isGuess: (text) => isLetter(text) || isSignKey(text, spelling),
    keyOf: (letter) => read(letter).key,
    keysPressed: (key) => (read(key).key !== key ? [key] : read(key).presses),
    keysFinding: remembered((letter) => [...new Set([read(letter).key, ...read(letter).keys])]),
    keysWriting: (letter) => read(letter).keys,
    sightOf: (letter, guessed) => read(letter).sightWith(guessed),
    writtenOut: (letter) => read(letter).written,
    compare,
  }
}

const built = new Map<string, Alphabet>()

/** The alphabet for a language and an accent rule, built once. Each letter follows the rules of its own script. */
export function createAlphabet({ language, accents }: Spelling): Alphabet {
  const name = `${language} ${accents}`
  const alphabet = built.get(name) ?? buildAlphabet({ language, accents })
  built.set(name, alphabet)
  return alphabet
}

/** A key as it is drawn: a sign stands on a dotted circle. */
export const drawnKey = (key: string): string => (isSign(key) ? CARRIER + key : key)

/** A key as a capital, unless that would make it two letters (ß) or another alphabet (Georgian). */
export function capitalOf(key: string, language = 'en'): string {
  // Greek rules drop the accent from capitals, which would make ά and α look alike.
  const capital = /\p{Script=Greek}/u.test(key) ? key.toUpperCase() : key.toLocaleUpperCase(language)
  const misleading = capital.length > key.length || smallFormOf(capital, language) !== key
  return misleading || /\p{Script=Georgian}/u.test(key) ? key : capital
}
