import type { RoundRecord } from '../progress'

/** How well a player knows a word. A grid holds the index of one in each cell. */
export const STANDINGS = ['notMet', 'known', 'shaky', 'missed'] as const
export type Standing = (typeof STANDINGS)[number]

/** The order in which a legend or a table of totals has them. */
export const BEST_FIRST = ['known', 'shaky', 'missed', 'notMet'] as const

/** How many words, or players, have each standing. */
export type Tally = Record<Standing, number>

/** The standing after one more round. A close win, or the first after a loss, needs another to confirm it. */
export function standingAfter(
  before: Standing,
  { won, misses, lives, typed = [] }: Pick<RoundRecord, 'won' | 'misses' | 'lives' | 'typed'>,
): Standing {
  if (!won) return 'missed'
  const isClose = misses * 2 > lives || typed.length > 1
  const isUnconfirmed = before === 'missed' || (before === 'notMet' && isClose)
  return isUnconfirmed ? 'shaky' : 'known'
}

/** A tally in which nothing has been met yet. */
export const emptyTally = (notMet: number): Tally => ({ notMet, known: 0, shaky: 0, missed: 0 })

/** Moves one from `notMet` to this standing. */
export function countIn(tally: Tally, standing: Standing): void {
  tally.notMet--
  tally[standing]++
}
