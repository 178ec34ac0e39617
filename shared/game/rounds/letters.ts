import * as v from 'valibot'
import { hintMove, letterMove, wordMove, type Refusal } from '../guess'
import { replayOf, withMove, type Move, type Replay } from '../round'
import { fail, ok, type Result } from '../../result'
import { RoundSchema } from '../schemas'
import type { Input, MoveContext, RoundKind } from './round-kind'

export const LettersRoundSchema = v.object({ kind: v.literal('letters'), ...RoundSchema.entries })
export type LettersRound = v.InferOutput<typeof LettersRoundSchema>

function moveOf(
  round: LettersRound,
  replay: Replay,
  input: Input,
  { keys, random }: MoveContext,
): Result<Move, Refusal> {
  if (input.kind === 'letter') return letterMove(round, input.text, keys, replay)
  if (input.kind === 'word') return wordMove(round, input.text, replay)
  if (input.kind === 'places') return fail('not-a-letter')
  if (input.kind === 'hint') return hintMove(round, random, replay)
  return round.moves.some(({ kind }) => kind === input.kind) ? fail('repeat') : ok({ kind: input.kind })
}

/** Hangman itself: the player guesses a secret letter by letter. */
export const letters: RoundKind<LettersRound> = {
  positionOf(round) {
    const replay = replayOf(round)
    const { outcome, incorrect, livesLeft } = replay.view
    return {
      status: { outcome, misses: incorrect, livesLeft },
      play(input, context) {
        const move = moveOf(round, replay, input, context)
        return move.ok ? ok({ ...withMove(round, move.value), kind: 'letters' }) : move
      },
    }
  },
}
