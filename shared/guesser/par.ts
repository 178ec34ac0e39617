import { playEvil } from '../game/evil'
import { boardOf } from '../game/fitting'
import { MOST_LIVES, startRound, viewOf, withMove, type Round } from '../game/round'
import { groupByShape, shapeOf, tableOf } from '../game/word-table'
import type { Guesser } from './guesser'

/** Plays a round to its end. With no move to make, every life is lost. */
function missesIn(round: Round, play: (round: Round) => Round | undefined): number {
  const { outcome, incorrect } = viewOf(round)
  if (outcome !== 'playing') return incorrect
  const next = play(round)
  return next ? missesIn(next, play) : round.rules.lives
}

/**
 * The misses that the guesser makes on a word, playing on past its last life. It is shown only the boards.
 * A word with a letter that it cannot think of has the most that a round allows.
 */
export const parOf = (guesser: Guesser, word: string): number =>
  missesIn(startRound({ word }, { ...guesser.spelling, lives: MOST_LIVES }), (round) => {
    const key = guesser.judge(boardOf(round)).best
    return key === undefined ? undefined : withMove(round, { kind: 'letter', key })
  })

/** What a round of Evil was played with. */
export interface EvilTerms {
  lives: number
  seed: number
}

/** The misses that the guesser makes against Evil, which dodges among those of some words that have this one's shape. */
export function evilParOf(
  guesser: Guesser,
  word: string,
  words: readonly string[],
  { lives, seed }: EvilTerms,
): number {
  const start = startRound({ word }, { ...guesser.spelling, lives })
  const table = tableOf(groupByShape(words).get(shapeOf(word)) ?? [], boardOf(start).shown.length)
  return missesIn(start, (round) => {
    const key = guesser.judge(boardOf(round), viewOf(round).livesLeft).best
    return key === undefined ? undefined : playEvil(round, { kind: 'letter', key }, table, seed).round
  })
}
