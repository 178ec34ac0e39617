import type { Alphabet } from '../letters/alphabet'
import { lettersOf } from '../letters/graphemes'
import { languageOf, LANGUAGES } from '../letters/languages'

/** A few thousand words tell which letters are common as well as a million do. */
const MOST_COUNTED = 5000

/** The letters of a language, commonest first. One that is not in the table borrows them from its script. */
function lettersIn(language: string): string {
  const scriptOf = (tag: string): string | undefined => new Intl.Locale(tag).maximize().script
  const alike = (): string => Object.keys(LANGUAGES).find((tag) => scriptOf(tag) === scriptOf(language)) ?? ''
  const { common = '', letters = '' } = languageOf(language) ?? languageOf(alike()) ?? {}
  return common + letters
}

/** Every key of a language and of some words, with its rough share of all letters, commonest first. */
export function frequenciesOf(
  language: string,
  words: readonly string[],
  alphabet: Alphabet,
): Map<string, number> {
  const keysOf = (letter: string): readonly string[] => {
    const [own = '', ...parts] = alphabet.keysFinding(letter)
    return parts.length > 0 ? parts : [own]
  }
  const ranked = [...new Set([...lettersIn(language)].flatMap(keysOf))]
  const counts = new Map(ranked.map((key, rank) => [key, 10 / (rank + 5)]))
  const stride = Math.ceil(words.length / MOST_COUNTED)
  for (let index = 0; index < words.length; index += stride)
    for (const key of lettersOf(words[index] ?? '').flatMap(keysOf))
      counts.set(key, (counts.get(key) ?? 0) + 1)
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0)
  return new Map([...counts].sort(([, a], [, b]) => b - a).map(([key, count]) => [key, count / total]))
}
