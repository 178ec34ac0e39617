import { languageOf } from '../letters/languages'
import { scriptOfWords } from './language/by-script'
import { languageScoresOf } from './language/scores'

/** About as many words as the library reads. */
const SAMPLE_WORDS = 50
/** So few words of a to z say nothing of their language. */
const HANDFUL = 5
/** A word of so few letters could be in any language: `cat`, `hat`, `mat`. */
const SHORT_WORD = 3
/** From this many words on, a single one with accents may be a loan word. */
const FEWEST_WITH_LOAN = 4

// The library scores from 0 to 1. These lean its ranking towards what a class is likely to play.
const LEAD_OF_USUAL = 0.03
const LEAD_OF_ENGLISH = 0.04
/** English leads by this over the count of telling letters, if that is more. */
const LEAD_OF_ENGLISH_IN_FEW_LETTERS = 3.5
const COST_OF_UNKNOWN_ALPHABET = 0.06
/** What it costs a language if its alphabet can spell none of the words. */
const COST_OF_FOREIGN_LETTERS = 0.3
/** Words of a to z that score under this in every language are names or made up. */
const LEAST_SCORE_IN_A_TO_Z = 0.5

/** The library's names for languages that have another tag here. */
const OTHER_TAGS: Readonly<Record<string, string>> = { no: 'nb', tl: 'fil' }

function sampleOf(words: readonly string[]): string[] {
  const count = Math.min(words.length, SAMPLE_WORDS)
  const wordAt = (step: number): string => words[Math.floor((step * words.length) / count)] ?? ''
  return Array.from({ length: count }, (_, step) => wordAt(step).normalize())
}

function costOf(language: string, words: string[], ownLetter: RegExp): number {
  const letters = languageOf(language)?.letters
  if (!letters) return COST_OF_UNKNOWN_ALPHABET
  const isForeign = (letter: string): boolean => ownLetter.test(letter) && !letters.includes(letter)
  const foreign = words.filter((word) => word.toLowerCase().match(/\p{L}/gu)?.some(isForeign))
  return (COST_OF_FOREIGN_LETTERS * foreign.length) / words.length
}

const isBeyondAToZ = (word: string): boolean => /(?![a-zA-Z])[\p{LC}\p{Lo}]/u.test(word)

/** How far the usual language of a script is ahead before a word is read. The less there is to go by, the further. */
function leadOf(words: string[]): number {
  if (words.filter(isBeyondAToZ).length > (words.length < FEWEST_WITH_LOAN ? 0 : 1)) return LEAD_OF_USUAL
  const tellingLetters = words.reduce((sum, word) => sum + Math.max(0, word.length - SHORT_WORD), 0)
  return Math.max(LEAD_OF_ENGLISH, LEAD_OF_ENGLISH_IN_FEW_LETTERS / tellingLetters)
}

/** The language that a list's words are in, or `und`. The library is loaded only if their script leaves that open. */
export async function guessLanguage(words: readonly string[]): Promise<string> {
  const sample = sampleOf(words)
  const isAToZ = !sample.some(isBeyondAToZ)
  if (isAToZ && sample.length <= HANDFUL) return 'en'
  const script = scriptOfWords(sample)
  if (!script?.isShared) return script?.usualLanguage ?? (isAToZ ? 'en' : 'und')
  const own = sample.filter((word) => script.letter.test(word))
  const scores = { [script.usualLanguage]: 0, ...(await languageScoresOf(own.join(' '))) }
  if (isAToZ && Math.max(...Object.values(scores)) < LEAST_SCORE_IN_A_TO_Z) return 'en'
  const lead = leadOf(own)
  const ranked = Object.entries(scores).map(([language, score]) => ({
    language: OTHER_TAGS[language] ?? language,
    worth: score + (language === script.usualLanguage ? lead : 0) - costOf(language, own, script.letter),
  }))
  return ranked.reduce((best, next) => (next.worth > best.worth ? next : best)).language
}
