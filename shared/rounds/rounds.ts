import * as v from 'valibot'
import type { Refusal } from '../engine/guess'
import { fail, type Result } from '../result'
import { asked, AskedRoundSchema } from './asked'
import { letters, LettersRoundSchema } from './letters'
import type { Input, MoveContext, RoundKind, Standing } from './round-kind'
import { typed, TypedRoundSchema } from './typed'

export const AnyRoundSchema = v.variant('kind', [LettersRoundSchema, TypedRoundSchema, AskedRoundSchema])
export type AnyRound = v.InferOutput<typeof AnyRoundSchema>

const KINDS: { [Kind in AnyRound['kind']]: RoundKind<Extract<AnyRound, { kind: Kind }>> } = {
  letters,
  typed,
  asked,
}

const kindOf = (round: AnyRound): RoundKind<AnyRound> => KINDS[round.kind]

/** How a round stands. */
export const standingOf = (round: AnyRound): Standing => kindOf(round).standingOf(round)

/** The round after an input. One that is over takes none. */
export const played = (round: AnyRound, input: Input, context: MoveContext): Result<AnyRound, Refusal> =>
  standingOf(round).outcome === 'playing' ? kindOf(round).play(round, input, context) : fail('over')

/** The round before its last move. */
export const withoutLastMove = <Round extends AnyRound>(round: Round): Round => ({
  ...round,
  moves: round.moves.slice(0, -1),
})

/** The word that is being guessed, where the game knows it. */
export const secretOf = (round: AnyRound): string | undefined =>
  'secret' in round ? round.secret : undefined

/** The misses that a finished round counts for. Giving up spends the lives that were left, so it never pays. */
export const missesCounted = ({ outcome, misses, livesLeft }: Standing): number =>
  outcome === 'lost' ? misses + Math.max(0, livesLeft) : misses
