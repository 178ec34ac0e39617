const MOST_POINTS = 20

/** A round against its par, or the mean of several running, at the time of the last. */
export interface Point {
  at: number
  misses: number
  par: number
  rounds: number
}

/** Nobody can miss more often than they have lives, so a loss is never under par. */
export function pointOf(
  { at, won, misses, lives }: { at: number; won: boolean; misses: number; lives: number },
  hints: number,
  par: number,
): Point {
  return won
    ? { at, misses: misses + hints, par, rounds: 1 }
    : { at, misses: lives, par: Math.min(par, lives), rounds: 1 }
}

/** The mean of some rounds. */
export function meanOf(rounds: readonly Point[]): Point {
  const mean = (figure: 'misses' | 'par'): number =>
    rounds.reduce((sum, round) => sum + round[figure], 0) / rounds.length
  return { at: rounds.at(-1)?.at ?? 0, misses: mean('misses'), par: mean('par'), rounds: rounds.length }
}

/** Rounds, oldest first, as a line of points that each stand for about as many. */
export function trendOf(rounds: readonly Point[]): Point[] {
  const points = Math.ceil(rounds.length / Math.ceil(rounds.length / MOST_POINTS)) || 0
  const startOf = (point: number): number => Math.round((point * rounds.length) / points)
  return Array.from({ length: points }, (_, point) =>
    meanOf(rounds.slice(startOf(point), startOf(point + 1))),
  )
}
