import type { RoundRecord } from './progress'

const ROUNDS_CHARTED = 40
const WORDS_LISTED = 10

export interface Figures {
  rounds: number
  wins: number
  streak: number
  bestStreak: number
  misses: number
  /** The latest rounds, oldest first. */
  latest: { misses: number; won: boolean }[]
  /** By rounds lost, then by wrong guesses. */
  mostMissed: { word: string; lost: number; misses: number }[]
}

export interface Statistics {
  overall: Figures
  /** Most recently played first. */
  lists: { id: string; title: string; figures: Figures }[]
}

function groupBy(records: readonly RoundRecord[], key: 'word' | 'listId'): Map<string, RoundRecord[]> {
  const groups = new Map<string, RoundRecord[]>()
  for (const record of records) {
    const group = groups.get(record[key]) ?? []
    groups.set(record[key], group)
    group.push(record)
  }
  return groups
}

const missesOf = (records: readonly RoundRecord[]): number =>
  records.reduce((sum, { misses }) => sum + misses, 0)

function figuresOf(records: readonly RoundRecord[]): Figures {
  let wins = 0
  let streak = 0
  let bestStreak = 0
  for (const { won } of records) {
    wins += +won
    streak = won ? streak + 1 : 0
    bestStreak = Math.max(bestStreak, streak)
  }
  const mostMissed = [...groupBy(records, 'word')]
    .map(([word, rounds]) => ({
      word,
      lost: rounds.filter(({ won }) => !won).length,
      misses: missesOf(rounds),
    }))
    .filter(({ lost }) => lost > 0)
    .sort((a, b) => b.lost - a.lost || b.misses - a.misses)
    .slice(0, WORDS_LISTED)
  const latest = records.slice(-ROUNDS_CHARTED).map(({ misses, won }) => ({ misses, won }))
  return { rounds: records.length, wins, streak, bestStreak, misses: missesOf(records), latest, mostMissed }
}

/** The statistics of a history, which runs oldest first. */
export function statisticsOf(records: readonly RoundRecord[]): Statistics {
  const lists = [...groupBy(records, 'listId')]
    .sort(([, a], [, b]) => (b.at(-1)?.at ?? 0) - (a.at(-1)?.at ?? 0))
    .map(([id, rounds]) => ({ id, title: rounds.at(-1)?.listTitle ?? '', figures: figuresOf(rounds) }))
  return { overall: figuresOf(records), lists }
}
