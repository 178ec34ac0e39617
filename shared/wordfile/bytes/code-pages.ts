import iconv from 'iconv-lite'
import { scriptOf } from '../../letters/scripts'
import { countLetters, rankLanguages } from '../language/letter-odds'
import type { Decoding } from '../table/table'
import type { Encoding } from '../word-list'

type Signs = readonly (readonly [pattern: RegExp, odds: number])[]

/** Each code page, its script, and the odds against it before a byte is seen, as a natural logarithm. */
const CODE_PAGES: readonly { encoding: Encoding; script: string; odds: number }[] = [
  { encoding: 'windows-1252', script: 'latin', odds: 0 },
  { encoding: 'windows-1250', script: 'latin', odds: -1 },
  { encoding: 'windows-1251', script: 'cyrillic', odds: -1 },
  { encoding: 'windows-1253', script: 'greek', odds: -2 },
  { encoding: 'windows-1254', script: 'latin', odds: -1 },
  { encoding: 'macintosh', script: 'latin', odds: -2 },
]

/** What is rare in a list but no mistake: any symbol, a dash within a word, an apostrophe in an odd place. */
const RARITIES: Signs = [
  [/[^\p{L}\p{ASCII}]/gu, -5],
  [/\p{Ll}[–—](?=\p{Ll})/gu, -5],
  [/(?<=\p{L}{2})(?<!qu|ll)’(?!(s|t|d|m|re|ve|ll)\b)(?=\p{L})/giu, -4],
]

/** What a wrong code page makes of words, and the odds against each. */
const ODDITIES: Signs = [
  [/(?<!\p{L})[α-ω]{4,}(?!\p{L})/gu, -3],

  [/[^\p{L}\p{ASCII}’‘“”„«»–—…•¿¡°€£\xa0\xad]/gu, -7],
  [/(?<=\p{L})[^\p{L}\p{ASCII}’–—\xa0\xad](?=\p{L})|(?<=\p{L})[¿¡•„]/gu, -8],
  [/\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/gu, -7],
  [/[a-z](?=[α-я])|[α-я](?=[a-z])/gi, -8],
  [/[À-ž](?=[À-ž]{2})/g, -3],
  [/ς\p{L}|σ(?!\p{L})|(?<!\p{L})[ъыь]|[аеиоуыэюя][ъыь]/gu, -7],
]

const SAMPLE_WORDS = 400
const LONGEST_WORD = 40
/** A guess is sure when its odds beat those of every other reading by this much. */
const SAFE_LEAD = 2
/** Real words have fewer oddities than this, on average. An encoding that the game does not know has more. */
const WORST_LIKELY_ODDS = -1.5

const isInWord = (byte: number | undefined): boolean => byte !== undefined && byte > 64 && byte !== 124

/** The first words that have a byte outside ASCII, which alone tell code pages apart. */
function tellingWords(bytes: Uint8Array): Uint8Array {
  const sample: number[] = []
  for (let at = 0, words = 0; at < bytes.length && words < SAMPLE_WORDS; at++) {
    if ((bytes[at] ?? 0) < 128) continue
    let start = at
    while (at - start < LONGEST_WORD && isInWord(bytes[start - 1])) start--
    while (at - start < LONGEST_WORD * 2 && isInWord(bytes[at])) at++
    sample.push(...bytes.subarray(start, at), 32)
    words++
  }
  return Uint8Array.from(sample)
}

const oddsBy = (signs: Signs, text: string): number =>
  signs.reduce((sum, [pattern, odds]) => sum + (text.match(pattern)?.length ?? 0) * odds, 0)

function oddsOf(text: string, script: string): number {
  const counts = countLetters(text)
  // An English word with a curly apostrophe says nothing against Cyrillic or Greek.
  const isOwn = (letter: string): boolean => letter > 'z' || scriptOf(letter) === script
  const [best] = rankLanguages(new Map([...counts].filter(([letter]) => isOwn(letter))), script)
  const rest = [...counts].filter(([letter]) => !isOwn(letter)).reduce((sum, [, count]) => sum + count, 0)
  return oddsBy(RARITIES, text) + oddsBy(ODDITIES, text) + (best?.odds ?? 0) - rest * 2
}

/** The text of bytes in a one-byte code page. */
export const decodeCodePage = (bytes: Uint8Array, encoding: Encoding): string => iconv.decode(bytes, encoding)

/** The code page whose reading of the bytes best fits one language. */
export function guessCodePage(bytes: Uint8Array): Decoding {
  const sample = tellingWords(bytes)
  const readings = CODE_PAGES.map(({ encoding, script, odds }) => {
    const text = decodeCodePage(sample, encoding)
    return { encoding, text, odds: odds + oddsOf(text, script) }
  })
  const best = readings.reduce((a, b) => (b.odds > a.odds ? b : a))
  const hasRival = readings.some(({ text, odds }) => text !== best.text && best.odds - odds < SAFE_LEAD)
  const isNonsense = oddsBy(ODDITIES, best.text) < WORST_LIKELY_ODDS * best.text.split(' ').length
  return { encoding: best.encoding, isDoubtful: hasRival || isNonsense }
}
