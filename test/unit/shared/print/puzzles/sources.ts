import fc from 'fast-check'
import type { PuzzleSource } from '../../../../../shared/print/puzzles/puzzle'
import { bundledLists } from '../../../resources/bundled-lists'

/** Up to 20 entries of any bundled list, so of every script, with and without clues and phrases. */
export const anySource: fc.Arbitrary<PuzzleSource> = fc
  .tuple(fc.constantFrom(...bundledLists), fc.nat(), fc.integer({ min: 1, max: 20 }), fc.integer())
  .map(([{ entries, language }, place, count, seed]) => {
    const start = place % entries.length
    return { entries: entries.slice(start, start + count), language, seed }
  })

/** A source from lines such as `word | clue`. */
export function sourceOf(lines: readonly string[], language = 'en', seed = 1): PuzzleSource {
  const entries = lines.map((line) => {
    const [word = '', clue] = line.split(' | ')
    return { word, clue }
  })
  return { entries, language, seed }
}

/** The words of some items, in one order whatever theirs was. */
export const sortedWords = (items: readonly { word: string }[]): string[] =>
  items.map(({ word }) => word).sort()
