import type { Progress } from '../state/progress'
import type { Entry } from '../wordfile/word-list'

/** A missed word is mastered when it has been won on this many occasions. */
const OCCASIONS_TO_MASTER = 2

/** In practice, this many other rounds come between missing a word and seeing it again. */
const ROUNDS_BETWEEN = 2

export interface Attempt {
  roundId: string
  entry: Entry
  won: boolean
  /** Names one sitting on one day. */
  occasion: string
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

/** Counts a personal round. A word that is won and was never missed is mastered at once. */
export function withAttempt(progress: Progress, { roundId, entry, won, occasion }: Attempt): Progress {
  if (progress.lastRound === roundId) return progress
  const { word } = entry
  const rounds = progress.rounds + 1
  const before = progress.learning.find((item) => item.word === word)
  const wonOn = won ? [...new Set([...(before?.wonOn ?? []), occasion])] : []
  const isMastered = won && (!before || wonOn.length >= OCCASIONS_TO_MASTER)
  return {
    ...withPlayed(progress, entry, won),
    rounds,
    lastRound: roundId,
    mastered: progress.mastered.filter((other) => other !== word).concat(isMastered ? [word] : []),
    learning: [
      ...progress.learning.filter((item) => item !== before),
      ...(isMastered ? [] : [{ word, due: rounds + ROUNDS_BETWEEN, wonOn }]),
    ],
  }
}

/** The missed words to bring back now, longest waiting first. One already won on this occasion waits. */
export function dueWords({ learning, rounds }: Progress, occasion: string): string[] {
  const ready = learning.filter(
    ({ due, wonOn }) => !wonOn.includes(occasion) && (due <= rounds || wonOn.length > 0),
  )
  return ready.map(({ word }) => word)
}
