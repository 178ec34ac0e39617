import { isLetter } from '../letters/graphemes'
import { cellsIn } from '../letters/scripts'

/** Words of one length, with each cell as a number so that a guess can sort 100,000 of them within a frame. */
export interface WordTable {
  words: readonly string[]
  /** The index of every word. */
  rows: Uint32Array
  /** What each number in `cells` stands for. */
  graphemes: readonly string[]
  /** A row of `width` numbers for each word. */
  cells: Uint32Array
  width: number
}

/** A word with its letters blanked. Words can only stand in for each other if this is the same. */
export const shapeOf = (word: string): string =>
  cellsIn(word)
    .map((cell) => (isLetter(cell) ? '_' : cell))
    .join('')

/** The words by shape. */
export function groupByShape(words: readonly string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>()
  for (const word of words) {
    const shape = shapeOf(word)
    const group = groups.get(shape)
    if (group) group.push(word)
    else groups.set(shape, [word])
  }
  return groups
}

/** A table of those words that have this many cells. */
export function tableOf(given: readonly string[], width: number): WordTable {
  const codes = new Map<string, number>()
  const words: string[] = []
  const cells = new Uint32Array(given.length * width)
  for (const word of given) {
    const graphemes = cellsIn(word)
    if (graphemes.length !== width) continue
    graphemes.forEach((grapheme, place) => {
      if (!codes.has(grapheme)) codes.set(grapheme, codes.size)
      cells[words.length * width + place] = codes.get(grapheme) ?? 0
    })
    words.push(word)
  }
  return { words, rows: Uint32Array.from(words.keys()), graphemes: [...codes.keys()], cells, width }
}
