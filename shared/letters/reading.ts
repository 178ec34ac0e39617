import type { Entry } from '../import/word-list'
import { withToneMarks } from './pinyin'

type Read = Pick<Entry, 'word' | 'reading'>

/** Kana in the order a, i, u, e, o, by the consonant of their row. */
const KANA_ROWS = Object.entries({
  '': 'あいうえおぁぃぅぇぉ・・・・を',
  k: 'かきくけこ',
  g: 'がぎぐげご',
  s: 'さしすせそ',
  z: 'ざじずぜぞ・ぢづ',
  t: 'たちつてと',
  d: 'だ・・でど',
  n: 'なにぬねの',
  h: 'はひふへほ',
  b: 'ばびぶべぼ',
  p: 'ぱぴぷぺぽ',
  m: 'まみむめも',
  y: 'や・ゆ・よゃ・ゅ・ょ',
  r: 'らりるれろ',
  w: 'わ',
})

/** What the ways of writing Japanese in Latin letters differ in. */
const LEVELLING: readonly (readonly [RegExp, string])[] = [
  [/shi/g, 'si'],
  [/t?chi/g, 'ti'],
  [/ji/g, 'zi'],
  [/sh/g, 'sy'],
  [/t?ch/g, 'ty'],
  [/j/g, 'zy'],
  [/ts/g, 't'],
  [/f/g, 'h'],
  [/iy/g, 'y'],
  [/m(?=[bp])/g, 'n'],
  [/ou/g, 'o'],
  [/(.)\1+/g, '$1'],
]

const LATIN_WORD = /\p{sc=Latin}[\p{sc=Latin}\d]*/gu
const MOST_SYLLABLES = 16

const isPinyin = (reading: string): boolean => /\p{sc=Latin}/u.test(reading)

/** Whether what is guessed in a round is the pinyin of a word in characters. */
export const isPlayedByPinyin = (round: {
  secret: string
  characters?: string
  rules: { language: string }
}): boolean => round.characters !== undefined && /^zh\b/.test(round.rules.language) && isPinyin(round.secret)

/** A text with its katakana as hiragana. */
export const asHiragana = (text: string): string =>
  text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))

function inLatin(kana: string): string {
  if (kana === 'ん') return 'n'
  const [consonant = '', row] = KANA_ROWS.find(([, letters]) => letters.includes(kana)) ?? []
  return row ? consonant + 'aiueo'.charAt(row.indexOf(kana) % 5) : ''
}

const bareLetters = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z]/g, '')

function soundOfRomaji(text: string): string {
  const latin = bareLetters(asHiragana(text).replace(/[ぁ-ゖ]/g, inLatin))
  return LEVELLING.reduce((sound, [pattern, level]) => sound.replace(pattern, level), latin)
}

/** The stretches of a text that spell a reading out in Latin letters: `neko` for ねこ, or `ni3hao3` for nǐ hǎo. */
export function transcriptionsIn(text: string, reading: string): { start: number; end: number }[] {
  const soundOf = isPinyin(reading) ? (part: string) => bareLetters(withToneMarks(part)) : soundOfRomaji
  const sound = soundOf(reading)
  const words = [...text.matchAll(LATIN_WORD)]
  return words.flatMap(({ index: start }, place) =>
    words
      .slice(place, place + MOST_SYLLABLES)
      .map(({ 0: last, index }) => ({ start, end: index + last.length }))
      .filter(({ end }) => soundOf(text.slice(start, end)) === sound),
  )
}

/** What is guessed of an entry: its reading, if it has one. */
export const playedOf = ({ word, reading }: Read): string => reading ?? word

/** A word with its reading after it, if it has one. */
export const labelOf = ({ word, reading }: Read): string => (reading ? `${word} (${reading})` : word)

/** What a voice is given. Kana leave it no doubt, but it cannot say pinyin. */
export const spokenOf = ({ word, reading }: Read): string => (reading && !isPinyin(reading) ? reading : word)
