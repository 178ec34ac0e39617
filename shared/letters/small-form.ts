import { graphemesOf, isLetter } from './graphemes'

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

/** Whether a text is a single letter, with any marks that it carries. */
export const isOneLetter = (text: string): boolean => isLetter(text) && graphemesOf(text).length === 1

/** A letter without its accents, points or vowel signs. */
export const withoutMarks = (letter: string): string =>
  letter.normalize('NFD').replace(/\p{M}/gu, '').normalize()

/** The small, composed, ordinary-width form of a letter. */
export function smallFormOf(letter: string, language: string): string {
  const plain = letter.normalize('NFKC')
  const small = (isOneLetter(plain) ? plain : letter).toLocaleLowerCase(language).normalize()
  return VARIANTS[small] ?? (/^ro\b/.test(language) ? ROMANIAN_VARIANTS[small] : undefined) ?? small
}
