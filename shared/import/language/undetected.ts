import { PINYIN_SYLLABLE, withoutTones } from '../../letters/pinyin'

const PINYIN = new RegExp(`^(?:(?:${PINYIN_SYLLABLE})r?){1,5}$`)
const ROMAJI =
  /^(?:(?:[kgnhbpmr]y|sh|t?ch|ts|[kgsztdnhbpmrwyj]|f(?=u))?[aiueoāīūēō]|n|m(?=[bp])|([kstp])(?=\1))+$/
/** Sounds that Italian, Finnish, Swahili or Māori words would seldom have in such syllables. */
const JAPANESE_SOUNDS = /sh[aiuo]|tsu|chi|[kr]y[ouōū]|[kzm]u$|ou$/
const LATIN_ENDING = /..(?:us|um|ae|ibus|[aei]t|ur|[āēī]re)$|[āēīōū]/
/** What the detector takes Latin for. */
const LIKE_LATIN = ['es', 'it', 'pt', 'ro', 'ca', 'fr', 'en', 'lv', 'lt']
const LONGEST_WORD = 24

const NEARLY_ALL = 0.85
const SOME = 0.2

/** The share of some words that pass a test; of none, 0. */
export const shareOf = (words: readonly string[], test: (word: string) => boolean): number =>
  words.filter(test).length / Math.max(1, words.length)

const fitting = (words: readonly string[], pattern: RegExp): number =>
  shareOf(words, (word) => word.length <= LONGEST_WORD && pattern.test(word))

/** Whether words in small letters are pinyin or romaji, which the detector takes for Vietnamese or Filipino. */
export const isRomanised = (words: readonly string[]): boolean =>
  fitting(words.map(withoutTones), PINYIN) >= NEARLY_ALL ||
  (fitting(words, ROMAJI) >= NEARLY_ALL && fitting(words, JAPANESE_SOUNDS) >= SOME)

/** Whether words that the detector gives to a language may as well be Latin, which it does not know. */
export function mayBeLatin(words: readonly string[], detected: string): boolean {
  const hasOwnLetters = words.some((word) => /[^a-zāēīōūȳ]/.test(word))
  return LIKE_LATIN.includes(detected) && !hasOwnLetters && fitting(words, LATIN_ENDING) >= SOME
}
