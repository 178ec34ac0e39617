import { playEvil } from '../game/evil'
import { boardOf } from '../game/fitting'
import { MOST_LIVES, startRound, viewOf, withMove, type Move, type Round } from '../game/round'
import { groupByShape, shapeOf, tableOf } from '../game/word-table'
import type { Guesser } from './guesser'

/**
 * The misses that the guesser makes on a word, playing on past its last life. It is shown only the boards.
 * A word with a letter that it cannot think of has the most that a round allows.
 */
export function parOf(
  guesser: Guesser,
  word: string,
  play: (round: Round, move: Move) => Round = withMove,
): number {
  let round = startRound({ word }, { ...guesser.spelling, lives: MOST_LIVES })
  for (;;) {
    const { outcome, incorrect } = viewOf(round)
    if (outcome !== 'playing') return incorrect
    const key = guesser.judge(boardOf(round)).best
    if (key === undefined) return MOST_LIVES
    round = play(round, { kind: 'letter', key })
  }
}

/** The same against Evil, which dodges among those of some words that have this one's shape. */
export function evilParOf(guesser: Guesser, word: string, words: readonly string[]): number {
  const { length } = boardOf(startRound({ word }, { ...guesser.spelling, lives: MOST_LIVES })).shown
  const table = tableOf(groupByShape(words).get(shapeOf(word)) ?? [], length)
  return parOf(guesser, word, (round, move) => playEvil(round, move, table).round)
}
