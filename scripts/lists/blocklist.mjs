// @ts-check
import { createRequire } from 'node:module'
import { readJson, readWords } from './files.mjs'
import { inflections } from './inflections.mjs'

const { resolve } = createRequire(import.meta.url)

/** The languages of the bundled lists for which the `naughty-words` package has no list. */
export const WITHOUT_PUBLIC_LIST = ['el', 'he', 'uk']

/**
 * The words of a text, in lower case and without punctuation.
 * @param {string} text
 * @param {string} language
 */
function wordsOf(text, language) {
  const lowerCase = text.normalize('NFC').toLocaleLowerCase(language)
  return lowerCase.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
}

/**
 * Every blocked word and phrase of a language; for English, with inflections.
 * @param {string} language
 */
export function blockedTerms(language) {
  const published = WITHOUT_PUBLIC_LIST.includes(language)
    ? readWords(`blocked-${language}.txt`)
    : /** @type {string[]} */ (readJson(resolve(`naughty-words/${language}.json`)))
  const terms = published.map((term) => wordsOf(term, language).join(' ')).filter(Boolean)
  const forms = language === 'en' ? [...terms, ...readWords('blocked-en.txt')].flatMap(inflections) : terms
  const blocked = new Set(forms)
  for (const word of readWords('allowed.txt')) blocked.delete(word)
  return blocked
}

/**
 * Makes a search for words and phrases that are unfit for a classroom. It matches whole words
 * only, so `class` and `peacock` pass.
 * @param {string} language
 * @returns {(text: string) => string[]} Gives the blocked terms in a text.
 */
export function loadBlocklist(language) {
  const blocked = blockedTerms(language)
  return (text) => {
    const words = wordsOf(text, language)
    const runs = words.flatMap((_, start) =>
      words.slice(start).map((_, extra) => words.slice(start, start + extra + 1).join(' ')),
    )
    return runs.filter((run) => blocked.has(run))
  }
}
