import type { Step } from './review'

/** With fewer words left, a miss tells of the player's vocabulary and not of their habits. */
const FEWEST_FITTING = 5
/** A miss is a slip if the best letter's chance was this much greater. */
const CLEAR_GAP = 0.2
const FEWEST_SLIPS = 3
const LEAST_SHARE = 1 / 4
const MOST_NAMED = 4

/** What one round tells of habits: the keys that the player tried and that were best, and the slips among them. */
export interface Choices {
  tried: string[]
  best: string[]
  early: string[]
  late: string[]
}

/** A key that slipped in some of the rounds in which it was tried, or was the best. */
export interface Habit {
  key: string
  slips: number
  rounds: number
}

export type Habits = Record<'early' | 'late', Habit[]>

/** A hit is never a slip, since the player may have known the word. */
export function choicesIn(steps: readonly Step[]): Choices {
  const open = steps.flatMap(({ move, count, isHit, chance = 0, best }) =>
    move.kind === 'letter' && best && count >= FEWEST_FITTING
      ? { key: move.key, best: best.key, isSlip: !isHit && best.chance - chance >= CLEAR_GAP }
      : [],
  )
  const slips = open.filter(({ isSlip }) => isSlip)
  return {
    tried: open.map(({ key }) => key),
    best: [...new Set(open.map(({ best }) => best))],
    early: slips.map(({ key }) => key),
    late: [...new Set(slips.map(({ best }) => best))],
  }
}

function habitsAmong(slipped: readonly string[], chances: readonly string[]): Habit[] {
  const times = (keys: readonly string[], key: string): number => keys.filter((each) => each === key).length
  return [...new Set(slipped)]
    .map((key) => ({ key, slips: times(slipped, key), rounds: times(chances, key) }))
    .filter(({ slips, rounds }) => slips >= FEWEST_SLIPS && slips / rounds >= LEAST_SHARE)
    .sort((a, b) => b.slips - a.slips || a.rounds - b.rounds)
}

/** The letters tried too early and too late in some rounds of one language. None is named as both. */
export function habitsOf(rounds: readonly Choices[]): Habits {
  const all = (kind: keyof Choices): string[] => rounds.flatMap((choices) => choices[kind])
  const early = habitsAmong(all('early'), all('tried'))
  const late = habitsAmong(all('late'), all('best'))
  const beyond = (habits: Habit[], others: Habit[]): Habit[] =>
    habits
      .filter(({ key, slips }) => slips > (others.find((other) => other.key === key)?.slips ?? 0))
      .slice(0, MOST_NAMED)
  return { early: beyond(early, late), late: beyond(late, early) }
}
