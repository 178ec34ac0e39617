import { smallFormOf, withoutMarks } from '../small-form'
import { wholeLetter, type Letter, type LetterRules, type Script } from './script'

/** The fifty sounds, a column to a consonant. The voiced and small ones are keys only when accents are strict. */
const TABLE = [
  'あかさたなはまやらわんがざだばぱぁゃ',
  'いきしちにひみ·り··ぎじぢびぴぃゅ',
  'うくすつぬふむゆる·ーぐずづぶぷぅょ',
  'えけせてねへめ·れ··げぜでべぺぇっ',
  'おこそとのほもよろを·ごぞどぼぽぉゔ',
]
const SMALL = 'ぁぃぅぇぉっゃゅょゎゕゖ'
const LARGE = 'あいうえおつやゆよわかけ'
const TO_KATAKANA = 0x60

const shifted = (kana: string, by: number): string => String.fromCharCode(kana.charCodeAt(0) + by)

/** A text with its hiragana as katakana. */
export const katakanaOf = (text: string): string =>
  text.replace(/[ぁ-ゖゝゞ]/g, (kana) => shifted(kana, TO_KATAKANA))

const hiraganaOf = (text: string): string =>
  text.replace(/[ァ-ヶヽヾ]/g, (kana) => shifted(kana, -TO_KATAKANA))

function read(text: string, { language, isStrict }: LetterRules): Letter {
  const written = smallFormOf(text, language)
  if (isStrict) return wholeLetter(hiraganaOf(written), [hiraganaOf(written)], written)
  const plain = hiraganaOf(withoutMarks(written))
  return wholeLetter(LARGE[SMALL.indexOf(plain)] ?? plain)
}

/** One key finds a sound in hiragana and in katakana. */
export const KANA: Script = {
  name: 'kana',
  pattern: /^[\p{Script=Hiragana}\p{Script=Katakana}ー]/u,
  usualLanguage: 'ja',
  keys:
    'ぁあぃいぅうゔぇえぉおかがきぎくぐけげこごさざしじすずせぜそぞただちぢっつづてでとどなにぬねの' +
    'はばぱひびぴふぶぷへべぺほぼぽまみむめもゃやゅゆょよらりるれろわをんー',
  read,
  layouts: { alphabet: { rows: TABLE, isTable: true } },
}
