import { LANGUAGES } from '../letters/languages'

/** The language that a list's letters suggest. */
export function guessLanguage(words: readonly string[]): string {
  const letters = words.slice(0, 500).join('').toLowerCase().match(/\p{L}/gu) ?? []
  const fits = Object.entries(LANGUAGES).find(([, known]) => letters.every((l) => known.letters.includes(l)))
  return fits?.[0] ?? 'en'
}
