import { spelledOut } from '../../game/round'
import { createAlphabet } from '../../letters/alphabet'
import { graphemesOf, isLetter } from '../../letters/graphemes'
import type { Answer, AskedRound } from '../../game/rounds/asked'
import { BLANK } from './shape'

/** An answer that the player's word does not bear out. */
export interface Slip {
  key: string
  said: number[]
  right: number[]
}

/** Each word of a text as its letters. */
function wordsIn(text: string): string[][] {
  const words: string[][] = [[]]
  for (const cell of graphemesOf(text))
    if (isLetter(cell)) words.at(-1)?.push(cell)
    else words.push([])
  return words.filter(({ length }) => length > 0)
}

/** The cells of a shape with these words in its blanks. Words may run together, but none may be cut. */
function poured(words: readonly string[][], shape: string): string[] | undefined {
  const left = [...words]
  const cells: string[] = []
  for (const [run] of shape.matchAll(/_+|[^_]/gu)) {
    const end = cells.length + run.length
    if (!run.startsWith(BLANK)) cells.push(run)
    while (cells.length < end && left.length > 0) cells.push(...(left.shift() ?? []))
    if (cells.length !== end) return undefined
  }
  return left.length === 0 ? cells : undefined
}

/** A word in the cells of a round, if it has their shape. The player may have counted `œ` or `ß` as two letters. */
export function inCells(word: string, { shape, rules }: AskedRound): string[] | undefined {
  const words = wordsIn(word)
  const whole = poured(words, shape)
  if (whole || /^[ -~]*$/.test(word)) return whole
  const alphabet = createAlphabet(rules)
  const partsOf = (letter: string): string[] => {
    const parts = graphemesOf(spelledOut(letter, alphabet, rules))
    return parts.length > 1 ? parts : [letter]
  }
  return poured(
    words.map((letters) => letters.flatMap(partsOf)),
    shape,
  )
}

/** The answers that do not fit a word, given in the round's cells. A ligature may go with either of its letters. */
export function slipsIn(cells: readonly string[], { moves, rules }: AskedRound): Slip[] {
  const { keysFinding } = createAlphabet(rules)
  const keysAt = cells.map((cell) => (isLetter(cell) ? keysFinding(cell) : []))
  const isFoundBy = (place: number, { key, places }: Answer): boolean =>
    places.includes(place) && Boolean(keysAt[place]?.includes(key))
  return moves.flatMap((move) => {
    const right = [...cells.keys()].filter(
      (place) =>
        keysAt[place]?.includes(move.key) &&
        (move.places.includes(place) || !moves.some((other) => isFoundBy(place, other))),
    )
    const fits = right.length === move.places.length && right.every((place) => move.places.includes(place))
    return fits ? [] : { key: move.key, said: move.places, right }
  })
}

/** Whether a word has the shape that the player gave, and bears out every answer. */
export function fitsAnswers(word: string, round: AskedRound): boolean {
  const cells = inCells(word, round)
  return cells !== undefined && slipsIn(cells, round).length === 0
}

/** The round with every letter of a word answered for, if the word fits it. */
export function solvedAs(word: string, round: AskedRound): AskedRound | undefined {
  if (!fitsAnswers(word, round)) return undefined
  const { keyOf } = createAlphabet(round.rules)
  const keys = (inCells(word, round) ?? []).map((cell, place) =>
    isLetter(cell) && !round.moves.some(({ places }) => places.includes(place)) ? keyOf(cell) : '',
  )
  const answers = [...new Set(keys)].filter(Boolean).map((key): Answer => ({
    kind: 'places',
    key,
    places: [...keys.keys()].filter((place) => keys[place] === key),
  }))
  return { ...round, moves: [...round.moves, ...answers] }
}
