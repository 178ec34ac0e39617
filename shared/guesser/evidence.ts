import type { Board } from '../game/fitting'
import { isLetter } from '../letters/graphemes'
import { countKeys, type Fit } from './lexicon'

/** The chance that each key is in the secret. */
export type Chances = Map<string, number>

/** What one source says of a board, and how many words of the list its say is worth. */
export interface Evidence {
  weight: number
  chances: Chances
}

/** What some words that fit say, when each of them has a weight. */
export function evidenceOf(fit: Fit, board: Board, weight = 1): Evidence {
  const { length } = fit.rows
  const chances = new Map([...countKeys(fit, board)].map(([key, count]) => [key, count / length]))
  return { weight: weight * length, chances }
}

/** The weighted mean of several sources. */
export function mixed(sources: readonly Evidence[]): Evidence {
  const total = sources.reduce((sum, { weight }) => sum + weight, 0)
  const all: Chances = new Map()
  for (const { weight, chances } of sources.filter(({ weight }) => weight > 0))
    for (const [key, chance] of chances) all.set(key, (all.get(key) ?? 0) + (chance * weight) / total)
  return { weight: total, chances: all }
}

/** The chance that each key is in any of several words. */
export function inAny(words: readonly Chances[]): Chances {
  const all: Chances = new Map()
  for (const chances of words)
    for (const [key, chance] of chances) all.set(key, 1 - (1 - (all.get(key) ?? 0)) * (1 - chance))
  return all
}

/** A board for each unfinished word of a phrase. */
export function wordBoardsOf(board: Board): Board[] {
  const breaks = board.shown.flatMap((cell, place) => (cell === null || isLetter(cell) ? [] : [place]))
  return [-1, ...breaks]
    .map((before, index) => ({
      ...board,
      shown: board.shown.slice(before + 1, breaks[index]),
      parts: board.parts?.slice(before + 1, breaks[index]),
      wrongWords: [],
    }))
    .filter(({ shown }) => shown.includes(null))
}

/** The keys that have any chance, likeliest first. A tie goes the same way on every machine. */
export const likeliestFirst = (chances: Chances): [string, number][] =>
  [...chances]
    .filter(([, chance]) => chance > 0)
    .sort(([a, first], [b, second]) => second - first || (a < b ? -1 : 1))
