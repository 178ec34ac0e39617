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

/** Marks a word as played on this pass, with no bearing on mastery. */
export function withPlayed(progress: Progress, word: string): Progress {
  return progress.played.includes(word) ? progress : { ...progress, played: [...progress.played, word] }
}

/** Counts a personal round. A word that is won and was never missed is mastered at once. */
export function withAttempt(progress: Progress, { roundId, entry, won, occasion }: Attempt): Progress {
  if (progress.lastRound === roundId) return progress
  const { word } = entry
  const rounds = progress.rounds + 1
  const before = progress.learning.find((item) => item.word === word)
  const wonOn = won ? [...new Set([...(before?.wonOn ?? []), occasion])] : []
  const isMastered = won && (!before || wonOn.length >= OCCASIONS_TO_MASTER)
  const others = <Item extends Entry>(items: Item[]): Item[] => items.filter((item) => item.word !== word)
  return {
    ...withPlayed(progress, word),
    rounds,
    lastRound: roundId,
    missed: [...others(progress.missed), ...(won ? [] : [entry])],
    mastered: progress.mastered.filter((other) => other !== word).concat(isMastered ? [word] : []),
    learning: [
      ...others(progress.learning),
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
