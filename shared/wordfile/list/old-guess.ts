import { languageOf } from '../../letters/languages'
import { scriptOf } from '../../letters/scripts'
import { countLetters, rankLanguages } from '../language/letter-odds'
import { shareOf, spreadOver } from '../table/measure'

const SAMPLE_WORDS = 1000
/** An English list may hold this share of words such as "café". */
const MOST_LOANWORDS = 0.02

/** Scripts that point to one language, for which the game knows no alphabet. */
const LONE_SCRIPTS = Object.entries({
  bn: /\p{Script=Bengali}/u,
  ta: /\p{Script=Tamil}/u,
  te: /\p{Script=Telugu}/u,
  kn: /\p{Script=Kannada}/u,
  ml: /\p{Script=Malayalam}/u,
  gu: /\p{Script=Gujarati}/u,
  pa: /\p{Script=Gurmukhi}/u,
  si: /\p{Script=Sinhala}/u,
  am: /\p{Script=Ethiopic}/u,
  km: /\p{Script=Khmer}/u,
  lo: /\p{Script=Lao}/u,
  my: /\p{Script=Myanmar}/u,
})

type Counts = ReadonlyMap<string, number>

/** The script that most of the letters are in. Any kana makes Han characters Japanese. */
function mainScriptOf(counts: Counts): string {
  const totals = new Map<string, number>()
  for (const [letter, count] of counts) {
    const script = scriptOf(letter)
    totals.set(script, (totals.get(script) ?? 0) + count)
  }
  const main = [...totals].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 'latin'
  return main === 'han' && totals.has('kana') ? 'kana' : main
}

/** Outside Latin, the first language whose alphabet has all the letters is a safer guess than frequencies. */
function likeliestOf(counts: Counts, script: string): string | undefined {
  const own = new Map([...counts].filter(([letter]) => scriptOf(letter) === script))
  const usual = rankLanguages(new Map(), script)[0]?.language ?? ''
  const fitsUsual = script !== 'latin' && [...own.keys()].every((l) => languageOf(usual)?.letters.includes(l))
  return fitsUsual ? usual : rankLanguages(own, script)[0]?.language
}

/** The language that a list's letters suggest. Plain a to z is taken for English. */
export function guessLanguage(words: readonly string[]): string {
  const sample = spreadOver(words, SAMPLE_WORDS)
  if (shareOf(sample, (word) => /(?![a-zA-Z])[\p{LC}\p{Lo}]/u.test(word)) <= MOST_LOANWORDS) return 'en'
  const text = sample.join(' ').normalize()
  const counts = countLetters(text)
  const language = likeliestOf(counts, mainScriptOf(counts))
  return language ?? LONE_SCRIPTS.find(([, script]) => script.test(text))?.[0] ?? 'und'
}
