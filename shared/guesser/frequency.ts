import { createAlphabet, type Alphabet } from '../letters/alphabet'
import { isLetter } from '../letters/graphemes'
import { languageOf, LANGUAGES } from '../letters/languages'
import { scriptFor, scriptOf } from '../letters/scripts'

/** A few thousand words tell which letters are common as well as a million do. */
const MOST_COUNTED = 5000

/** The letters of a language, commonest first. One that is not in the table borrows them from its script. */
function lettersIn(language: string): string {
  const codeOf = (tag: string): string | undefined => new Intl.Locale(tag).maximize().script
  const alike = (): string => Object.keys(LANGUAGES).find((tag) => codeOf(tag) === codeOf(language)) ?? ''
  const { common = '', letters = '' } = languageOf(language) ?? languageOf(alike()) ?? {}
  return common + letters + createAlphabet({ language, accents: 'strict' }).keys.join('')
}

/** The letters of the scripts that some keys are in, so that pinyin has a to z and no characters. */
function lettersBeside(keys: readonly string[], language: string): string[] {
  const own = [...lettersIn(language)]
  if (keys.length === 0) return own
  return [...new Set([...new Set(keys)].map(scriptFor))].flatMap(({ name, usualLanguage }) => {
    const letters = own.filter((letter) => scriptOf(letter) === name)
    return letters.length > 0 || !usualLanguage ? letters : [...lettersIn(usualLanguage)]
  })
}

/** Every key of a language and of some words, with its rough share of all letters, commonest first. */
export function frequenciesOf(
  language: string,
  words: readonly string[],
  alphabet: Alphabet,
): Map<string, number> {
  const { cellsOf, keysWriting } = alphabet
  const stride = Math.ceil(words.length / MOST_COUNTED)
  const used = words
    .filter((_, index) => index % stride === 0)
    .flatMap((word) => [...new Set(cellsOf(word))].filter(isLetter).flatMap(keysWriting))
  const ranked = [...new Set(lettersBeside(used, language).flatMap(keysWriting))]
  const counts = new Map(ranked.map((key, rank) => [key, 10 / (rank + 5)]))
  for (const key of used) counts.set(key, (counts.get(key) ?? 0) + 1)
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0)
  return new Map([...counts].sort(([, a], [, b]) => b - a).map(([key, count]) => [key, count / total]))
}
