import { boardOf, type Board } from '../game/fitting'
import { viewOf, type Move, type Round } from '../game/round'
import type { Guesser, Judgement } from './guesser'

/** A move of a round, with what the guesser made of the board just before it. */
export interface JudgedMove extends Judgement {
  move: Move
  board: Board
  /** Whether it was not a miss. */
  isHit: boolean
}

/** Judges every move of a round but asking for the clue, in order. */
export function judgeMoves(guesser: Guesser, round: Round, isListed?: boolean): JudgedMove[] {
  const upTo = (count: number): Round => ({ ...round, moves: round.moves.slice(0, count) })
  return round.moves.flatMap((move, index) => {
    if (move.kind === 'show-clue') return []
    const board = boardOf(upTo(index))
    const { livesLeft, incorrect } = viewOf(upTo(index))
    const isHit = viewOf(upTo(index + 1)).incorrect === incorrect
    return [{ ...guesser.judge(board, livesLeft, isListed), move, board, isHit }]
  })
}
