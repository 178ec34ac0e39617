import * as v from 'valibot'
import { spelledOut } from '../engine/round'
import { createAlphabet } from '../letters/alphabet'
import { fail, ok } from '../result'
import { RoundSchema } from '../state/round'
import type { RoundKind } from './round-kind'

const MoveSchema = v.variant('kind', [
  v.object({ kind: v.literal('word'), text: v.string() }),
  v.object({ kind: v.picklist(['give-up', 'time-up']) }),
])

export const TypedRoundSchema = v.object({
  ...RoundSchema.entries,
  kind: v.literal('typed'),
  moves: v.pipe(v.array(MoveSchema), v.readonly()),
})
export type TypedRound = v.InferOutput<typeof TypedRoundSchema>

const spell = ({ rules }: TypedRound, text: string): string => spelledOut(text, createAlphabet(rules), rules)

const isRight = (round: TypedRound, text: string): boolean =>
  [round.secret, ...(round.also ?? [])].some((form) => spell(round, form) === spell(round, text))

/** The player types the whole answer, and each wrong try costs a life. */
export const typed: RoundKind<TypedRound> = {
  standingOf(round) {
    const tries = round.moves.flatMap((move) => (move.kind === 'word' ? move.text : []))
    const misses = tries.filter((text) => !isRight(round, text)).length
    const livesLeft = round.rules.lives - misses
    const isLost = livesLeft <= 0 || tries.length < round.moves.length
    return { outcome: misses < tries.length ? 'won' : isLost ? 'lost' : 'playing', misses, livesLeft }
  },
  play(round, input) {
    if (input.kind === 'give-up' || input.kind === 'time-up')
      return ok({ ...round, moves: [...round.moves, { kind: input.kind }] })
    if (input.kind !== 'word' || spell(round, input.text) === '') return fail('not-a-letter')
    return ok({ ...round, moves: [...round.moves, { kind: 'word', text: input.text.trim() }] })
  },
}
