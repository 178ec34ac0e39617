import type { ShownClue } from '../../game/clue'
import { createRandom, shuffled, type Random } from '../../game/random'
import { clueOf, type LeftOut, type PuzzleSource } from './puzzle'

export interface Matching {
  /** In the list's order, each with the place of its clue in `clues`. */
  words: { word: string; answer: number }[]
  clues: ShownClue[]
  leftOut: LeftOut[]
}

/** An order in which nothing keeps its place, unless it is alone. About one shuffle in three is such. */
function deranged(count: number, random: Random): number[] {
  let order = Array.from({ length: count }, (_, index) => index)
  while (count > 1 && order.some((from, to) => from === to)) order = shuffled(order, random)
  return order
}

/** Words beside their clues in another order. No word or clue comes twice, so there is one right answer. */
export function makeMatching({ entries, language, seed }: PuzzleSource): Matching {
  const pairs: { word: string; shown: ShownClue }[] = []
  const leftOut: LeftOut[] = []
  for (const entry of entries) {
    const { word, picture } = entry
    const clue = clueOf(entry, language)
    if (!clue && !picture) leftOut.push({ word, reason: 'no-clue' })
    else if (
      pairs.some((pair) => pair.word === word || (pair.shown.clue === clue && pair.shown.picture === picture))
    )
      leftOut.push({ word, reason: 'repeated' })
    else pairs.push({ word, shown: { clue, picture } })
  }
  const order = deranged(pairs.length, createRandom(seed))
  return {
    words: pairs.map(({ word }, index) => ({ word, answer: order.indexOf(index) })),
    clues: order.map((index) => pairs[index]?.shown ?? {}),
    leftOut,
  }
}
