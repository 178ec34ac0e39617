import { isLetter, lettersOf } from '../letters/graphemes'
import { fail, ok, type Result } from '../result'
import { MOST_ENTRY_CHARACTERS } from './word-list'

/** Anything but single spaces between Latin, Greek, Cyrillic, kana, Han and Hangul that is in NFC already. */
const UNTIDY = /[^ -~¡-¬®-ʯΆΈ-ώЀ-ҁҊ-ӿא-תء-ي‐-‧ぁ-ゖァ-ー一-鿿가-힣]|^ | $| {2}/

/** The joiners and selectors inside an emoji are part of its picture, so they stay. */
const EMOJI = [
  String.raw`\u{1f3f4}[\u{e0020}-\u{e007e}]{2,7}\u{e007f}`,
  String.raw`\p{Extended_Pictographic}\ufe0f?\p{Emoji_Modifier}?(?:\u200d(?=\p{Extended_Pictographic}))?`,
  String.raw`[#*0-9]\ufe0f\u20e3`,
].join('|')
const INVISIBLE = new RegExp(
  String.raw`(${EMOJI})|[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\ufffc]`,
  'gu',
)

/** Normalising a pile of marks takes quadratic time, and no language stacks this many. */
const PILED_MARKS = /(?<=\p{M}{30})\p{M}/gu

/** The `ﬁ` and `ﬂ` that text copied from a PDF has. */
const PRINTERS_LIGATURES = /[\ufb00-\ufb06]/g

/** What text copied from a terminal has around its coloured parts. */
// eslint-disable-next-line no-control-regex -- they begin with the escape character
const COLOUR_CODES = /\x1b\[[\d;]{0,20}m/g

/** Anything that normalising alone does not tidy. */
const NOT_ONLY_LETTERS =
  /[^\p{L}\p{M} -~]|[\p{Default_Ignorable_Code_Point}\ufb00-\ufb06]|\p{M}{10}|^ | $| {2}/u

const isLatinLetter = (code: number): boolean =>
  code < 0xc0
    ? (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a
    : code <= 0x24f && code !== 0xd7 && code !== 0xf7

/** Whether a text is one word of Latin letters, fit to play as it is. A pattern would take three times as long. */
export function isPlainWord(text: string): boolean {
  for (let at = 0; at < text.length; at++) if (!isLatinLetter(text.charCodeAt(at))) return false
  return text.length > 0 && text.length <= MOST_ENTRY_CHARACTERS
}

/** A text in NFC, on one line, with single spaces and no invisible or control characters. */
export function cleanText(text: string): string {
  if (!UNTIDY.test(text)) return text
  if (!NOT_ONLY_LETTERS.test(text)) return text.normalize()
  return text
    .replace(COLOUR_CODES, '')
    .replace(/[\t-\r\x85\p{Z}\uf020]/gu, ' ')
    .replace(INVISIBLE, '$1')
    .replace(PILED_MARKS, '')
    .replace(PRINTERS_LIGATURES, (ligature) => ligature.normalize('NFKC'))
    .normalize()
    .replace(/ +/g, ' ')
    .trim()
}

/** Whether a text has anything to guess. */
export function hasLetter(text: string): boolean {
  if (isLetter(text)) return true
  return /\p{L}/u.test(text) && lettersOf(text.slice(0, MOST_ENTRY_CHARACTERS * 2)).length > 0
}

const isTooLong = (word: string): boolean =>
  word.length > MOST_ENTRY_CHARACTERS &&
  (word.length > MOST_ENTRY_CHARACTERS * 2 || [...word].length > MOST_ENTRY_CHARACTERS)

/** Why a clean text cannot be a secret, if it cannot. */
export function wordProblem(word: string): 'no-letters' | 'too-long' | undefined {
  if (isTooLong(word)) return 'too-long'
  return hasLetter(word) ? undefined : 'no-letters'
}

/** A secret as it is played, or the reason why it cannot be. */
export function cleanWord(text: string): Result<string, 'no-letters' | 'too-long'> {
  const word = cleanText(text)
  const problem = wordProblem(word)
  return problem ? fail(problem) : ok(word)
}

/** A clean text of at most 200 characters, the last of them "…" if it was longer. */
export function shortened(text: string): string {
  const clean = cleanText(text.slice(0, MOST_ENTRY_CHARACTERS * 4))
  if (clean.length <= MOST_ENTRY_CHARACTERS) return clean
  return `${cleanText(clean.slice(0, MOST_ENTRY_CHARACTERS - 1))}…`
}
