import { rowFor } from '../languages'

/** Quotation marks, primes, accents that stand alone, the okina, the saltillo, the geresh and the Greek koronis. */
const APOSTROPHES = /[’‘‛ʼʻʽʹʾʿˈˊˋ`´′‵＇｀׳՚᾽᾿΄\u1fef\u1ffdꞌꞋ❛❜]/gu

/** A text with `'` for everything that looks like one. Its length is the same. */
export const withPlainApostrophes = (text: string): string => text.replace(APOSTROPHES, "'")

/** Hebrew points and cantillation, Arabic vowel marks, and Syriac ones. */
const POINTS =
  /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u064b-\u0652\u0656-\u0658\u0670\u0730-\u074a]/gu
const CYRILLIC_STRESS = /(?<=[аеиоуыэюяіїєър]\p{M}*)[\u0300\u0301\u0302\u0304\u030f\u0311]/giu
const PITCH = /(?<=[aeiour]\p{M}*)[\u0300\u0301\u0302\u0304\u030f\u0311]/giu
const LENGTH = /[\u0304\u0306]/gu

/** The marks that a language's dictionaries and primers print, and its ordinary writing leaves out. */
const LEARNERS_MARKS: Readonly<Record<string, RegExp>> = {
  la: LENGTH,
  grc: LENGTH,
  hr: PITCH,
  sr: PITCH,
  sl: PITCH,
  lt: /[\u0300\u0301\u0303]/gu,
  fil: /[\u0300\u0301\u0302]/gu,
  tl: /[\u0300\u0301\u0302]/gu,
}

/** Yiddish spells with its points, and in Macedonian `ѐ` and `ѝ` tell words apart. */
const SPELLS_WITH_MARKS = /^(yi|mk)\b/

/** A letter without its marks of stress, length or vowels, and those marks. */
export function splitOptionalMarks(letter: string, language: string): { bare: string; marks: string[] } {
  const marks: string[] = []
  if (SPELLS_WITH_MARKS.test(language)) return { bare: letter, marks }
  const take = (mark: string): string => (marks.push(mark), '')
  const bare = [POINTS, CYRILLIC_STRESS, rowFor(LEARNERS_MARKS, language) ?? []]
    .flat()
    .reduce((text, pattern) => text.replace(pattern, take), letter.normalize('NFD'))
  return { bare: bare.normalize(), marks }
}

/** Letters that may be written in two ways, in the languages where both are right. */
const SAME_LETTERS: readonly { letter: RegExp; as: string; language: RegExp }[] = [
  { letter: /œ/g, as: 'oe', language: /^/ },
  { letter: /æ/g, as: 'ae', language: /^(?!(da|nb|nn|no|is|fo|kl|ang|non)\b)/ },
  { letter: /ŀ/g, as: 'l', language: /^ca\b/ },
  { letter: /ё/g, as: 'е', language: /^ru\b/ },
  { letter: /ٱ/g, as: 'ا', language: /^/ },
]

/** The one form that stands for the right ways to write a small letter. */
export const usualFormOf = (small: string, language: string): string =>
  SAME_LETTERS.reduce(
    (text, row) => (row.language.test(language) ? text.replace(row.letter, row.as) : text),
    small,
  )
