import { withReadingGathered } from '../../readings/ruby'

const HAN = String.raw`[\p{sc=Han}々ヶ]`
const KANA = '[ぁ-ゖァ-ー]'
/** Anki's own way of writing ruby, in which a space only marks where the reading starts: `日本[にほん] 語[ご]`. */
const FURIGANA = new RegExp(String.raw` ?([^\s[\]]{0,40}${HAN}\p{sc=Hira}*)\[${KANA}+\]`, 'gu')
/** Further readings, or a pitch accent, after the first: `今日[きょう, こんにち]`. */
const FURTHER_READINGS = new RegExp(String.raw`(?<=\[${KANA}+)[,、，;；/／・][^[\]]{0,40}(?=\])`, 'gu')
/** Kana between two stretches that have readings: `食[た]べ 物[もの]`. */
const KANA_BETWEEN = new RegExp(String.raw`(?<=\])${KANA}+(?= ${HAN}+\[)`, 'gu')

/** A text without the readings above its characters. */
export const withoutFurigana = (text: string): string =>
  text.includes('[') ? text.replace(FURTHER_READINGS, '').replace(FURIGANA, '$1') : text

/** A word with its first reading in one pair of brackets after it, or a sentence without any. */
export function withOneReading(text: string): string {
  if (!text.includes('[')) return text
  const gathered = withReadingGathered(
    text.replace(FURTHER_READINGS, '').replace(KANA_BETWEEN, '$&[$&]'),
    false,
  )
  return /[。、[]/.test(gathered) ? withoutFurigana(text) : gathered
}
