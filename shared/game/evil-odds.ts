import { createAlphabet } from '../letters/alphabet'
import { isLetter } from '../letters/graphemes'
import type { Board } from './fitting'
import type { WordTable } from './word-table'

/** More words than this are sampled, and are not played out, so that a guess takes less than a frame. */
const MOST_WORDS = 1500

type Rows = Iterable<number> & { length: number }

/** What a good player can expect of some words that fit a board. */
export interface Odds {
  /** The share of them that has the likeliest letter, of those that not all of them have. */
  bestShare(rows: Uint32Array): number
  /** Whether always asking for the likeliest letter finds every one of them with these lives. */
  isSureWin(rows: Uint32Array, lives: number): boolean
}

/** The odds on a board, among the words of a table. */
export function createOdds({ spelling, tried }: Board, { cells, width, graphemes }: WordTable): Odds {
  const { keysFinding } = createAlphabet(spelling)
  const keysOf = graphemes.map((cell) => (isLetter(cell) ? keysFinding(cell) : []))
  const keysAt = (row: number, place: number) => keysOf[cells[row * width + place] ?? 0] ?? []

  /** How many of the words have each key, the commonest first. */
  function counted(rows: Rows, asked: ReadonlySet<string>): [string, number][] {
    const counts = new Map<string, { words: number; lastRow: number }>()
    for (const row of rows)
      for (let place = 0; place < width; place++)
        for (const key of keysAt(row, place)) {
          const count = counts.get(key)
          if (!count) counts.set(key, { words: 1, lastRow: row })
          else if (count.lastRow !== row) {
            count.words++
            count.lastRow = row
          }
        }
    const open = [...counts].filter(([key]) => !asked.has(key))
    return open.map(([key, { words }]): [string, number] => [key, words]).sort((a, b) => b[1] - a[1])
  }

  /** The words by the places that a key would fill, as bits. */
  function parted(rows: Rows, key: string): Map<number, number[]> {
    const parts = new Map<number, number[]>()
    for (const row of rows) {
      let places = 0
      for (let place = 0; place < width; place++) if (keysAt(row, place).includes(key)) places |= 1 << place
      if (!parts.get(places)?.push(row)) parts.set(places, [row])
    }
    return parts
  }

  /** Each miss rules out a word, so no more words than lives are all won. */
  function wins(rows: Rows, lives: number, asked: ReadonlySet<string>): boolean {
    if (lives < 1) return false
    const key = rows.length > lives ? counted(rows, asked)[0]?.[0] : undefined
    if (key === undefined) return true
    const after = new Set([...asked, key])
    return [...parted(rows, key)].every(([places, part]) => wins(part, places ? lives : lives - 1, after))
  }

  return {
    bestShare(rows) {
      const stride = Math.ceil(rows.length / MOST_WORDS)
      const sample = Array.from(
        { length: Math.floor(rows.length / stride) },
        (_, at) => rows[at * stride] ?? 0,
      )
      return (counted(sample, tried).find(([, words]) => words < sample.length)?.[1] ?? 0) / sample.length
    },
    isSureWin: (rows, lives) => (rows.length > MOST_WORDS ? lives > 0 : wins(rows, lives, tried)),
  }
}
