import type { Learning, Progress } from './progress'
import type { Entry } from '../import/word-list'
import { dueToday, reviewAfterWin } from './boxes'

/** A missed word is mastered when it has been won on this many days. */
const DAYS_TO_MASTER = 2

/** In practice, this many other rounds come between missing a word and seeing it again. */
const ROUNDS_BETWEEN = 2

const MOST_RELAPSES = 3

/** Far more than can be waiting for the disk at once. */
const MOST_REMEMBERED = 16

export interface Attempt {
  roundId: string
  entry: Entry
  won: boolean
  /** The player's calendar date. */
  occasion: string
  isPractice?: boolean | undefined
}

/** Progress with these as the words made up for. With none, it is stored without them. */
export function withMadeUp(progress: Progress, madeUp: string[]): Progress {
  const next: Progress = { ...progress, madeUp }
  if (madeUp.length === 0) delete next.madeUp
  return next
}

/** Counts a round for this pass through the list. */
function withPlayed(progress: Progress, entry: Entry, won: boolean): Progress {
  const { played, missed, madeUp = [] } = progress
  const stillMissed = missed.filter(({ word }) => word !== entry.word)
  const wasMissed = stillMissed.length < missed.length || madeUp.includes(entry.word)
  return {
    ...withMadeUp(
      progress,
      madeUp.filter((word) => word !== entry.word).concat(won && wasMissed ? entry.word : []),
    ),
    played: played.includes(entry.word) ? played : [...played, entry.word],
    missed: won ? stillMissed : [...stillMissed, entry],
  }
}

/** Progress that will know this round or award if it comes again. */
const withCounted = (progress: Progress, id: string): Progress => ({
  ...progress,
  counted: [...(progress.counted ?? []), id].slice(-MOST_REMEMBERED),
})

/** The word's place in the first two boxes after an attempt, unless it is now mastered. */
function learningAfter(before: Learning | undefined, attempt: Attempt, rounds: number): Learning | undefined {
  const { entry, won, occasion } = attempt
  const place = { word: entry.word, due: rounds + ROUNDS_BETWEEN }
  if (!won) return { ...place, lostOn: occasion, isRelapse: before !== undefined, wonOn: [] }
  const wonOn = [...new Set([...(before?.wonOn ?? []), occasion])]
  return before && wonOn.length < DAYS_TO_MASTER ? { ...place, wonOn } : undefined
}

/**
 * Counts a personal round. A word that is won and was never missed is mastered at once,
 * and goes into a box only if it was practised.
 */
export function withAttempt(progress: Progress, attempt: Attempt): Progress {
  const { roundId, entry, won, occasion, isPractice } = attempt
  if (progress.lastRound === roundId || progress.counted?.includes(roundId)) return progress
  const { learning, mastered, reviews = [], relapses = 0 } = progress
  const rounds = progress.rounds + 1
  const before = learning.find(({ word }) => word === entry.word)
  const review = reviews.find(({ word }) => word === entry.word)
  const after = learningAfter(before, attempt, rounds)
  const isReviewed = !after && Boolean(before ?? review ?? isPractice)
  return {
    ...withCounted(withPlayed(progress, entry, won), roundId),
    rounds,
    lastRound: roundId,
    relapses: after?.isRelapse ? relapses + 1 : 0,
    mastered: mastered.filter((word) => word !== entry.word).concat(after ? [] : [entry.word]),
    learning: learning.filter((item) => item !== before).concat(after ?? []),
    reviews: reviews
      .filter((item) => item !== review)
      .concat(isReviewed ? reviewAfterWin(entry.word, review, occasion) : []),
  }
}

/** Adds an award of stars, unless it has been added. */
export function withStars(progress: Progress, { id, stars }: { id: string; stars: number }): Progress {
  if (progress.counted?.includes(id)) return progress
  return { ...withCounted(progress, id), stars: (progress.stars ?? 0) + stars }
}

/** The words to bring back now: those due today, but for any that was lost only a moment ago. */
export function dueWords(progress: Progress, today: string): string[] {
  const justLost = progress.learning.filter(({ lostOn, due }) => lostOn === today && due > progress.rounds)
  return dueToday(progress, today).filter((word) => !justLost.some((item) => item.word === word))
}

/** Whether the player has lost so many of the same words again that it is time for a different one. */
export const needsChange = ({ relapses = 0 }: Progress): boolean => relapses >= MOST_RELAPSES
