import * as v from 'valibot'
import { fail } from '../../result'
import { asked, AskedRoundSchema } from './asked'
import { letters, LettersRoundSchema } from './letters'
import type { Position, RoundKind, RoundStatus } from './round-kind'
import { typed, TypedRoundSchema } from './typed'

export const AnyRoundSchema = v.variant('kind', [LettersRoundSchema, TypedRoundSchema, AskedRoundSchema])
export type AnyRound = v.InferOutput<typeof AnyRoundSchema>

const KINDS: { [Kind in AnyRound['kind']]: RoundKind<Extract<AnyRound, { kind: Kind }>> } = {
  letters,
  typed,
  asked,
}

/** Reads a round. One that is over takes no input. */
export function positionOf(round: AnyRound): Position<AnyRound> {
  const kind: RoundKind<AnyRound> = KINDS[round.kind]
  const position = kind.positionOf(round)
  return position.status.outcome === 'playing' ? position : { ...position, play: () => fail('over') }
}

/** How a round stands. */
export const statusOf = (round: AnyRound): RoundStatus => positionOf(round).status

/** The round before its last move. */
export const withoutLastMove = <Round extends AnyRound>(round: Round): Round => ({
  ...round,
  moves: round.moves.slice(0, -1),
})

/** The word that is being guessed, where the game knows it. */
export const secretOf = (round: AnyRound): string | undefined =>
  'secret' in round ? round.secret : undefined

/** The misses that a finished round counts for. Giving up spends the lives that were left, so it never pays. */
export const missesCounted = ({ outcome, misses, livesLeft }: RoundStatus): number =>
  outcome === 'lost' ? misses + Math.max(0, livesLeft) : misses
