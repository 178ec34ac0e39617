import { PINYIN_SYLLABLE, withoutTones, withToneMarks } from '../../letters/pinyin'
import { asHiragana } from '../../letters/reading'

/** A reading that a text opens with, and what follows it. */
export interface Opening {
  reading: string
  rest: string
}

export const HAS_HAN = /\p{sc=Han}/u
const HAN = /\p{sc=Han}/gu
const MOST_CHARACTERS = 16
const LONGEST_WORD = 40
const LONGEST_READING = 160
const MOST_KANA_FOR_ONE = 5

/** For each number of syllables, a pattern that finds so many, up to the end of a word. */
const SYLLABLES = Array.from({ length: MOST_CHARACTERS }, (_, more) => {
  const one = `(?:${PINYIN_SYLLABLE})r?[0-5]?(?:r5)?`
  return new RegExp(`^${one}(?:[ '’,·-]{0,2}${one}){${more}}(?![\\p{L}\\d])[?!.]?`, 'iu')
})

const KANA_RUN = /^[〜～~]?[ぁ-ゖァ-ー]+(?:[ .][ぁ-ゖァ-ー]+)*[。？！?!]?(?![\p{L}])/u
const KANA_PHRASE = /^[ぁ-ゖァ-ー 、]+[。？！?!]?(?!\p{L})/u
/** Lists put these after a word to say how it is used. */
const GRAMMAR = /^(?:[^名菜]+ な|.+ を?する)$/u

const lettersIn = (text: string): string => asHiragana(text).replace(/[^\p{L}\p{N}]/gu, '')

/** Whether kana could spell a word: its own kana are in place, with a few for each character between. */
function spells(kana: string, word: string): boolean {
  const pattern = lettersIn(word).replace(
    /(?:[^ぁ-ゔー])+/gu,
    (run) => `.{${Math.ceil([...run].length * 0.6)},${[...run].length * MOST_KANA_FOR_ONE}}`,
  )
  return new RegExp(`^${pattern}$`).test(lettersIn(kana)) && !GRAMMAR.test(`${word} ${kana}`)
}

const mayHaveReading = (word: string): boolean =>
  word.length <= LONGEST_WORD && HAS_HAN.test(word) && (word.match(HAN)?.length ?? 0) <= MOST_CHARACTERS

/** The kana that a text opens with, if they could be a word's reading. */
export function openingKana(word: string, text: string): Opening | undefined {
  if (!mayHaveReading(word)) return undefined
  const run = (word.includes('、') ? KANA_PHRASE : KANA_RUN).exec(text.slice(0, LONGEST_READING))?.[0] ?? ''
  const marks = word.includes('・') ? /\./g : /[.・]/g
  const kana = [run.trim(), run.split(' ')[0] ?? ''].find((part) => part && spells(part, word))
  return kana ? { reading: kana.replace(marks, ''), rest: text.slice(kana.length) } : undefined
}

/** The pinyin that a text opens with, if it has a syllable for each character of a word. */
export function openingPinyin(word: string, given: string, needsTone: boolean): Opening | undefined {
  if (!mayHaveReading(word) || /[ぁ-ヿ]/.test(word)) return undefined
  const text = given.replace(/u:(?=e?[1-5])/g, 'ü')
  const bare = text
    .slice(0, LONGEST_READING)
    .replace(/[À-ǜ]|(?<=[ln])v/gi, (letter) => withoutTones(letter).replace(/[üv]/, 'u'))
  const count = word.match(HAN)?.length ?? 0
  // The 儿 of 哪儿 is only an r.
  const counts = [count, count - (word.match(/(?<=.)[儿兒]/gu)?.length ?? 0)]
  const length = counts.map((syllables) => SYLLABLES[syllables - 1]?.exec(bare)?.[0].length).find(Boolean)
  const pinyin = text.slice(0, length ?? 0)
  const hasTone = /\d/.test(pinyin) || withoutTones(pinyin) !== pinyin
  return length && (hasTone || !needsTone)
    ? { reading: withToneMarks(pinyin), rest: text.slice(length) }
    : undefined
}

/** The kana, or the pinyin with tones, that a text opens with. */
export const openingReading = (word: string, text: string): Opening | undefined =>
  openingKana(word, text) ?? openingPinyin(word, text, true)

/** Whether a text is a reading of a word and nothing more. */
export const isReadingFor = (word: string, text: string): boolean =>
  (openingKana(word, text) ?? openingPinyin(word, text, false))?.rest === ''
