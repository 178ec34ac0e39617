import type { ShownClue } from '../../../shared/game/clue'
import { graphemesOf } from '../../../shared/letters/graphemes'

const LETTERS_A_PICTURE = 18

/** Whether a letter is about twice as wide as a Latin one. */
export const isWide = (letter: string): boolean =>
  /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(letter)

/** About how many Latin letters a text is as wide as. */
export const widthOf = (text: string): number =>
  graphemesOf(text).reduce((sum, letter) => sum + (isWide(letter) ? 2 : 1), 0)

/** The size in points, within bounds, at which the longest word of a text fits a width in millimetres. */
export function fitted(text: string, width: number, largest: number): string {
  const longest = Math.max(...text.split(' ').map(widthOf))
  return `${Math.max(10, Math.min(largest, (width * 4.8) / longest))}pt`
}

/** Whether a clue is only emoji or other signs, or has no text beside its picture. */
export const isPicture = (clue: string): boolean => /^[^\p{L}\p{N}_]{0,23}$/u.test(clue)

/** The text of each clue. Beside a picture it counts as longer, by the room that the picture takes. */
export const cluesOf = (words: readonly ShownClue[]): string[] =>
  words.flatMap(({ clue, picture }) =>
    picture ? (clue?.padEnd(clue.length + LETTERS_A_PICTURE) ?? '') : (clue ?? []),
  )

/** Whether a clue is as short as a translation, and so can be set larger or in a narrower column. */
export const isShort = (clue: string): boolean => widthOf(clue) <= 30
