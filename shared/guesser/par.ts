import { boardOf } from '../engine/fitting'
import { MOST_LIVES, startRound, viewOf, withMove } from '../engine/round'
import type { Guesser } from './guesser'

/**
 * The misses that the guesser makes on a word, playing on past its last life. It is shown only the boards.
 * A word with a letter that it cannot think of has the most that a round allows.
 */
export function parOf(guesser: Guesser, word: string): number {
  let round = startRound({ word }, { ...guesser.spelling, lives: MOST_LIVES })
  for (;;) {
    const { outcome, incorrect } = viewOf(round)
    if (outcome !== 'playing') return incorrect
    const key = guesser.judge(boardOf(round)).best
    if (key === undefined) return MOST_LIVES
    round = withMove(round, { kind: 'letter', key })
  }
}
