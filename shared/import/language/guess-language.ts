import { languageOf, LANGUAGES } from '../../letters/languages'
import { DICTIONARY_LANGUAGES, dictionaryText, knownWords } from './dictionaries'
import { shareOf } from '../statistics'
import { languageScoresOf } from './scores'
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

const fitting = (words: readonly string[], pattern: RegExp): number =>
  shareOf(words, (word) => word.length <= LONGEST_WORD && pattern.test(word))

/** Whether words in small letters are pinyin or romaji, which the detector takes for Vietnamese or Filipino. */
const isRomanised = (words: readonly string[]): boolean =>
  fitting(words.map(withoutTones), PINYIN) >= NEARLY_ALL ||
  (fitting(words, ROMAJI) >= NEARLY_ALL && fitting(words, JAPANESE_SOUNDS) >= SOME)

/** Whether words that the detector gives to a language may as well be Latin, which it does not know. */
function mayBeLatin(words: readonly string[], detected: string): boolean {
  const hasOwnLetters = words.some((word) => /[^a-zāēīōūȳ]/.test(word))
  return LIKE_LATIN.includes(detected) && !hasOwnLetters && fitting(words, LATIN_ENDING) >= SOME
}

/** Scripts by their ISO 15924 codes. The first four are each shared by languages that must be told apart. */
// prettier-ignore
const SCRIPTS = [
  'Latn', 'Cyrl', 'Arab', 'Deva',
  'Grek', 'Hebr', 'Armn', 'Geor', 'Thai', 'Hani', 'Hira', 'Kana', 'Hang', 'Beng', 'Taml', 'Telu', 'Knda', 'Mlym',
  'Gujr', 'Guru', 'Orya', 'Sinh', 'Ethi', 'Khmr', 'Laoo', 'Mymr', 'Tibt',
]
const SHARED_SCRIPTS = SCRIPTS.slice(0, 4)

/** The script of a list's words. */
interface Script {
  /** Finds a letter of it. */
  letter: RegExp
  /** The language that is most often written in it. */
  usualLanguage: string
  isShared: boolean
}

const letterOf = (code: string): RegExp => new RegExp(`\\p{Script=${code}}`, 'u')

/** The script that most of the words are in, if it is a known one. Any kana makes Han characters Japanese. */
function scriptOfWords(words: readonly string[]): Script | undefined {
  const counts = SCRIPTS.map(letterOf).map((letter) => words.filter((word) => letter.test(word)).length)
  const most = Math.max(...counts)
  // Of two scripts in the same words, such as characters with their pinyin, Latin is the one that explains.
  const main = SCRIPTS[counts.lastIndexOf(most)]
  if (!main || most === 0) return undefined
  const hasKana = words.some((word) => /[\p{Script=Hira}\p{Script=Kana}]/u.test(word))
  const code = main === 'Hani' && hasKana ? 'Hira' : main
  return {
    letter: letterOf(code),
    usualLanguage: new Intl.Locale(`und-${code}`).maximize().language,
    isShared: SHARED_SCRIPTS.includes(code),
  }
}

/** About as many words as the library reads. */
const SAMPLE_WORDS = 50
/** So few words of a to z tell the library nothing of their language. */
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
/** A smaller lead over the next language is chance. */
const LEAST_LEAD = 0.02

// Shares of a list's words: that make it a dictionary's language, by which it must lead the other dictionaries,
// and without which the library is not believed when it names that language.
const MOST_IN_DICTIONARY = 0.6
const LEAD_IN_DICTIONARY = 0.2
const FEW_IN_DICTIONARY = 0.1
/** No dictionary has this much of a Latin list. */
const LATIN_IN_DICTIONARY = 0.4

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

/** For each bundled dictionary, the share of some words that it has, as they are or less an `s`. English is first. */
async function dictionaryShares(words: string[]): Promise<Map<string, number>> {
  const shares = DICTIONARY_LANGUAGES.map(async (language) => {
    const text = await dictionaryText(language)
    const has = (word: string): boolean => text.includes(`\n${word}\n`)
    return [
      language,
      shareOf(words, (word) => has(word) || (word.endsWith('s') && has(word.slice(0, -1)))),
    ] as const
  })
  return new Map(await Promise.all(shares))
}

/** The language whose dictionary has clearly more of the words than any other. Of a handful, English wins a tie. */
export function byDictionary(shares: Map<string, number>, isHandful = false): string | undefined {
  const [[language, share] = ['', 0], [, next] = ['', 0]] = [...shares].sort((a, b) => b[1] - a[1])
  if (isHandful) return share >= 0.5 ? language : undefined
  return share >= MOST_IN_DICTIONARY && share - next >= LEAD_IN_DICTIONARY ? language : undefined
}

/** For each bundled dictionary, the share that it has of the words in some texts. */
export const dictionarySharesOf = (texts: readonly string[]): Promise<Map<string, number>> =>
  dictionaryShares(texts.flatMap((text) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? []))

/** The library's best language, once its ranking is leant, or `und` if that is a close thing. Made-up words have none. */
async function byLibrary(words: string[], script: Script, isAToZ: boolean): Promise<string | undefined> {
  // A language that the library does not score may still be the only one with these letters.
  const unscored = Object.fromEntries(
    [script.usualLanguage, ...Object.keys(LANGUAGES)].map((tag) => [tag, 0]),
  )
  const scores = { ...unscored, ...(await languageScoresOf(words.join(' '))) }
  if (isAToZ && Math.max(...Object.values(scores)) < LEAST_SCORE_IN_A_TO_Z) return undefined
  const lead = leadOf(words)
  const ranked = Object.entries(scores).map(([language, score]) => ({
    language: OTHER_TAGS[language] ?? language,
    worth: score + (language === script.usualLanguage ? lead : 0) - costOf(language, words, script.letter),
  }))
  const canSpell = ({ language }: { language: string }): boolean =>
    costOf(language, words, script.letter) < COST_OF_FOREIGN_LETTERS / 2
  const [best, next] = ranked.filter(canSpell).sort((a, b) => b.worth - a.worth)
  const isClose = script.usualLanguage === 'en' && best && next && best.worth - next.worth < LEAST_LEAD
  return best && !isClose ? best.language : 'und'
}

async function guessInLatinLetters(sample: string[], script: Script): Promise<string> {
  const words = sample
    .flatMap((text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [])
    .slice(0, 2 * SAMPLE_WORDS)
  const longer = words.filter((word) => word.length >= SHORT_WORD)
  const isAToZ = !sample.some(isBeyondAToZ)
  const isHandful = isAToZ && sample.length <= HANDFUL
  const shares = await dictionaryShares(longer)
  const known = byDictionary(shares, isHandful)
  if (known) return known
  if (isHandful) return (await isRareEnglish(words)) ? 'en' : 'und'
  if (words.length > HANDFUL && isRomanised(words)) return 'und'
  const detected = await byLibrary(sample, script, isAToZ)
  if (!detected) return 'und'
  const share = shares.get(detected)
  const isDoubted =
    (share !== undefined && share < FEW_IN_DICTIONARY && isAToZ) ||
    ((share ?? 0) < LATIN_IN_DICTIONARY && mayBeLatin(words, detected))
  if (detected !== 'und' && !isDoubted) return detected
  return (await isRareEnglish(words)) ? 'en' : 'und'
}

/** Whether most words are English once its rare words and its inflections count too. */
async function isRareEnglish(words: string[]): Promise<boolean> {
  const known = await knownWords('en')
  return shareOf(words, (word) => known.has(word)) >= MOST_IN_DICTIONARY
}

/**
 * The language that a list's words are in, or `und` where the guess is weak: then no voice reads them, and the
 * keyboard is that of their script. The library is loaded only if the script and the dictionaries leave it open.
 */
export async function guessLanguage(words: readonly string[]): Promise<string> {
  const sample = sampleOf(words)
  const script = scriptOfWords(sample)
  if (!script?.isShared) return script?.usualLanguage ?? (sample.some(isBeyondAToZ) ? 'und' : 'en')
  const own = sample.filter((word) => script.letter.test(word))
  if (script.usualLanguage === 'en') return guessInLatinLetters(own, script)
  return (await byLibrary(own, script, false)) ?? 'und'
}
