import { graphemesOf, isLetter } from '../graphemes'
import { smallFormOf } from '../small-form'
import { wholeLetter, type Letter, type LetterRules, type Script } from './script'

const LIGATURES: Readonly<Record<string, string>> = { œ: 'oe', æ: 'ae' }

/** The letters of a character that only joins them for the printer, such as Dutch ĳ or ﬁ. */
export function joinedIn(small: string): string[] | undefined {
  const plain = small.normalize('NFKC')
  const letters = plain === small ? [] : graphemesOf(plain)
  return letters.length > 1 && letters.every(isLetter) ? letters : undefined
}

/** Æ is a letter of its own in Danish, and two joined in French. */
function ligatureOf(small: string, { own, isStrict }: LetterRules): string[] | undefined {
  const parts = isStrict ? undefined : LIGATURES[small]
  return parts && parts.startsWith(own.listedAs(small) ?? '') ? [...parts] : undefined
}

/** A letter of an alphabet. With relaxed accents, its key is the plainest that the language counts the same. */
export function readAlphabetic(text: string, rules: LetterRules): Letter {
  const keyOf = (letter: string): string => {
    const small = smallFormOf(letter, rules.language)
    return rules.isStrict ? small : smallFormOf(rules.own.plainOf(small), rules.language)
  }
  const small = smallFormOf(text, rules.language)
  const parts = joinedIn(small) ?? ligatureOf(small, rules)
  return parts ? wholeLetter(small, parts.map(keyOf)) : wholeLetter(keyOf(small))
}

/** A script of separate letters. */
export const alphabetic = (name: string, pattern: RegExp, usualLanguage?: string): Script => ({
  name,
  pattern,
  usualLanguage,
  read: readAlphabetic,
})
