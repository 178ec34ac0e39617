import { graphemesOf } from '../../../shared/letters/graphemes'
import { directionOf } from '../../../shared/letters/scripts'

/** Letters that are about twice as wide as Latin ones. */
const WIDE = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u

/** About how many Latin letters a text is as wide as. */
export const widthOf = (text: string): number =>
  graphemesOf(text).reduce((sum, letter) => sum + (WIDE.test(letter) ? 2 : 1), 0)

/** The size in points, within bounds, at which the longest word of a text fits a width in millimetres. */
export function fitted(text: string, width: number, largest: number): string {
  const longest = Math.max(...text.split(' ').map(widthOf))
  return `${Math.max(10, Math.min(largest, (width * 4.8) / longest))}pt`
}

/** The direction in which a sheet of these words is read. */
export const directionOfAll = (words: readonly { word: string }[]): 'ltr' | 'rtl' =>
  directionOf(words[0]?.word ?? '')
