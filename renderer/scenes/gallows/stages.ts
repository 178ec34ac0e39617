import type { SceneProps } from '../scene'
import { missesShown } from '../staging'
import { PIECES, type Piece } from './pieces'

export interface StagedPiece extends Piece {
  /** The miss that draws it; 0 if it stands from the start. */
  miss: number
  /** Milliseconds that it waits for the earlier pieces of the same miss. */
  delay: number
}

const LONGEST_WAIT = 450

/** The pieces that a round shows so far. With few lives the frame stands from the start. */
export function piecesShown(props: SceneProps): StagedPiece[] {
  const misses = PIECES.map(
    (_, index) => PIECES.slice(0, index + 1).filter(({ fromLives }) => fromLives <= props.lives).length,
  )
  return PIECES.map((piece, index) => {
    const miss = misses[index] ?? 0
    return { ...piece, miss, delay: Math.min((index - misses.indexOf(miss)) * 90, LONGEST_WAIT) }
  }).filter(({ miss }) => miss <= missesShown(props))
}
