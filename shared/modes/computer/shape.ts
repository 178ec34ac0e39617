import { graphemesOf } from '../../letters/graphemes'
import { fail, ok, type Result } from '../../result'

export const BLANK = '_'
export const LONGEST_WORD = 30
export const LONGEST_PHRASE = 60

export type ShapeProblem = 'empty' | 'letters' | 'unclear' | 'too-long'

const LENGTHS = /^[1-9]\d*(?:[ '-][1-9]\d*)*$/

/** The lengths of a shape's words, with what stands between them: `___ _____` is `3 5`. */
export const lengthsOf = (shape: string): string => shape.replace(/_+/g, ({ length }) => String(length))

/** The blanks for the lengths that a player gives, as in `5`, `3 5`, a crossword's `(3,5)`, `2-2` or `_____`. */
export function readShape(text: string): Result<string, ShapeProblem> {
  const lengths = lengthsOf(text.normalize('NFKC'))
    .replace(/[\s,+()]+/g, ' ')
    .replace(/ ?[-‐–] ?/g, '-')
    .replace(/ ?['’] ?/g, "'")
    .trim()
  if (lengths === '') return fail('empty')
  if (/\p{L}/u.test(lengths)) return fail('letters')
  if (!LENGTHS.test(lengths) || /\d_|_\d/.test(text)) return fail('unclear')
  const words = lengths.split(/\D/).map(Number)
  const letters = words.reduce((sum, length) => sum + length)
  if (letters > LONGEST_PHRASE || words.some((length) => length > LONGEST_WORD)) return fail('too-long')
  return ok(lengths.replace(/\d+/g, (length) => BLANK.repeat(Number(length))))
}

/** The cell of each blank. A player counts the blanks from 1, and leaves out what stands between words. */
export const blanksOf = (shape: string): number[] =>
  graphemesOf(shape).flatMap((cell, place) => (cell === BLANK ? place : []))

/** The numbers that a player knows some cells by. */
export const numbersOf = (shape: string, places: readonly number[]): number[] =>
  blanksOf(shape).flatMap((place, index) => (places.includes(place) ? index + 1 : []))
