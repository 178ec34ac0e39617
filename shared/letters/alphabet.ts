import { graphemesOf, isLetter } from './graphemes'
import { languageOf } from './languages'

export const ACCENTS = ['relaxed', 'strict'] as const
export type Accents = (typeof ACCENTS)[number]

/** What decides whether two letters are the same. */
export interface Spelling {
  language: string
  accents: Accents
}

/** A language's letters as the game counts them. A *key* is the one form that stands for a letter. */
export interface Alphabet {
  /** The language's own keys, in alphabetical order. Empty for a language that is not in the table. */
  keys: readonly string[]
  /** The key that typing this letter presses. */
  keyOf(letter: string): string
  /** Every key that reveals this letter: its own, then the parts of a ligature or cluster. */
  keysFinding(letter: string): readonly string[]
  /** Alphabetical order. */
  compare(a: string, b: string): number
}

/** Forms that only a letter's place in the word, or an old code page, decides. */
const VARIANTS: Readonly<Record<string, string>> = {
  ς: 'σ',
  ך: 'כ',
  ם: 'מ',
  ן: 'נ',
  ף: 'פ',
  ץ: 'צ',
  'i\u0307': 'i',
}
const ROMANIAN_VARIANTS: Readonly<Record<string, string>> = { ş: 'ș', ţ: 'ț' }
const LIGATURES: Readonly<Record<string, string>> = { œ: 'oe', æ: 'ae', ĳ: 'ij' }

const isOneLetter = (text: string): boolean => isLetter(text) && graphemesOf(text).length === 1
const withoutMarks = (letter: string): string => letter.normalize('NFD').replace(/\p{M}/gu, '').normalize()

/** The small, composed, ordinary-width form of a letter. */
function smallFormOf(letter: string, language: string): string {
  const plain = letter.normalize('NFKC')
  const small = (isOneLetter(plain) ? plain : letter).toLocaleLowerCase(language).normalize()
  return VARIANTS[small] ?? (/^ro\b/.test(language) ? ROMANIAN_VARIANTS[small] : undefined) ?? small
}

function remembered<Value>(compute: (letter: string) => Value): (letter: string) => Value {
  const known = new Map<string, Value>()
  return (letter) => {
    const value = known.get(letter) ?? compute(letter)
    known.set(letter, value)
    return value
  }
}

/** The alphabet for a language and an accent rule. */
export function createAlphabet({ language, accents }: Spelling): Alphabet {
  const base = new Intl.Collator([language, 'en'], { sensitivity: 'base' })
  const { compare } = new Intl.Collator([language, 'en'])
  const same = (a: string, b: string): boolean => base.compare(a, b) === 0
  const letters = [...(languageOf(language)?.letters ?? '')].sort(compare)
  // A ligature is a letter of its own in Danish, and two letters joined in French.
  const partsOf = (key: string): string[] => {
    const parts = LIGATURES[key]
    if (parts) return same(key, parts) ? [...parts] : []
    return [...key].length > 1 ? [...key].filter(isLetter) : []
  }
  const keyOf = remembered((letter) => {
    const small = smallFormOf(letter, language)
    if (accents === 'strict') return small
    const bare = smallFormOf(withoutMarks(small), language)
    if (letters.includes(bare) && same(bare, small)) return bare
    return letters.find((own) => same(own, small)) ?? (same(bare, small) && isOneLetter(bare) ? bare : small)
  })
  const keysFinding = remembered((letter) => {
    const key = keyOf(letter)
    return accents === 'strict' ? [key] : [key, ...partsOf(key).map(keyOf)]
  })
  const keys = [...new Set(letters.map(keyOf))].filter((key) => keysFinding(key).length === 1)
  return { keys, keyOf, keysFinding, compare }
}

/** A key as a capital, unless that would make it two letters (ß) or another alphabet (Georgian). */
export function capitalOf(key: string, language = 'en'): string {
  // Greek rules drop the accent from capitals, which would make ά and α look alike.
  const capital = /\p{Script=Greek}/u.test(key) ? key.toUpperCase() : key.toLocaleUpperCase(language)
  const misleading = capital.length > key.length || smallFormOf(capital, language) !== key
  return misleading || /\p{Script=Georgian}/u.test(key) ? key : capital
}
