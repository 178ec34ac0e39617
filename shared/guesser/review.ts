import { boardOf, type Board } from '../engine/fitting'
import { viewOf, type Move, type Round } from '../engine/round'
import type { Guesser, Judgement } from './guesser'

/** A move of a round, with what the guesser made of the board just before it. */
export interface JudgedMove extends Judgement {
  move: Extract<Move, { kind: 'letter' | 'hint' | 'word' }>
  board: Board
  /** Whether it was not a miss. */
  isHit: boolean
}

/** Judges every letter, hint and whole word of a round, in order. */
export function judgeMoves(guesser: Guesser, round: Round): JudgedMove[] {
  const upTo = (count: number): Round => ({ ...round, moves: round.moves.slice(0, count) })
  return round.moves.flatMap((move, index) => {
    if (!('key' in move || 'text' in move)) return []
    const board = boardOf(upTo(index))
    const { livesLeft, incorrect } = viewOf(upTo(index))
    const isHit = viewOf(upTo(index + 1)).incorrect === incorrect
    return [{ ...guesser.judge(board, livesLeft), move, board, isHit }]
  })
}
