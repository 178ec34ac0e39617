import { isFormOf, plainly } from '../../letters/inflections'
import { DICTIONARY_LANGUAGES, dictionaryText, knownWords } from './dictionaries'

/** A word of a list that is not known, and the common word that it is one slip from. */
export interface Misspelling {
  word: string
  likely: string
}

/** A longer list was not typed for a class, and is sure to hold rare words. */
export const MOST_WORDS_CHECKED = 100
/** Nearly every shorter word is one slip from another. */
const SHORTEST = 5
const SHORTEST_WITH_OTHER_LETTER = 7
const CHECKED = new RegExp(`^\\p{L}{${SHORTEST},24}$`, 'u')
/** More slips than this, as a share of the words, are an exercise in finding them, or another language. */
const MOST_SLIPS = 0.34

/** Letters that are written for each other in English, since they sound alike. */
const SOUND_ALIKE = ['aeiouy', 'cs']

/** What a word would be with two neighbours changed round, or with a letter doubled or not. */
function* typingSlips(word: string): Generator<string> {
  for (let at = 1; at < word.length; at++) {
    const before = word.slice(0, at)
    const letter = word.charAt(at)
    if (at + 1 < word.length) yield before + word.charAt(at + 1) + letter + word.slice(at + 2)
    yield letter === word[at - 1] ? before + word.slice(at + 1) : before + letter + word.slice(at)
  }
}

/** What it would be with a letter more or less, or with one that sounds alike. Its ends are left, as endings vary. */
function* spellingSlips(word: string): Generator<string> {
  for (let at = 1; at < word.length - 1; at++) {
    const before = word.slice(0, at)
    const alike = SOUND_ALIKE.find((letters) => letters.includes(word.charAt(at))) ?? ''
    for (const letter of alike) yield before + letter + word.slice(at + 1)
    for (const letter of 'abcdefghijklmnopqrstuvwxyz') yield before + letter + word.slice(at)
    yield before + word.slice(at + 1)
  }
}

/** The common word that another is a slip of. Only English knows enough right words to suspect any letter. */
function likelyFor(word: string, language: string, common: ReadonlySet<string>): string | undefined {
  if (common.has(word)) return undefined
  const isEnglish = language === 'en'
  if (!isEnglish && word.length < SHORTEST_WITH_OTHER_LETTER) return undefined
  const wider = isEnglish && word.length >= SHORTEST_WITH_OTHER_LETTER ? spellingSlips(word) : []
  const likely = [...typingSlips(word), ...wider].find((other) => common.has(other))
  const isInflected = (base: string): boolean =>
    base.startsWith(word.slice(0, SHORTEST - 1)) && isFormOf(plainly(word), plainly(base), language)
  return likely && (isEnglish || ![...common].some(isInflected)) ? likely : undefined
}

/** The likely misspellings of a short list in a language that has a dictionary. Names are left alone. */
export async function misspellingsIn(words: readonly string[], tag: string): Promise<Misspelling[]> {
  const language = DICTIONARY_LANGUAGES.find((one) => one === tag.split('-')[0])
  if (!language || words.length > MOST_WORDS_CHECKED) return []
  const all = [...new Set(words.flatMap((text) => text.normalize().split(/[\s'’-]/)))]
  const isCapital = (word: string): boolean => /^\p{Lu}/u.test(word)
  const hasNames = language !== 'de' && words.filter(isCapital).length * 2 <= words.length
  const common = new Set((await dictionaryText(language)).split('\n'))
  const suspects = all.flatMap((word) => {
    const likely =
      CHECKED.test(word) && !(hasNames && isCapital(word)) && likelyFor(word.toLowerCase(), language, common)
    if (!likely) return []
    return { word, likely: isCapital(word) ? likely.charAt(0).toUpperCase() + likely.slice(1) : likely }
  })
  const known = suspects.length > 0 ? await knownWords(language) : common
  const slips = suspects.filter(({ word }) => !known.has(word.toLowerCase()))
  return slips.length > Math.max(2, MOST_SLIPS * words.length) ? [] : slips
}
