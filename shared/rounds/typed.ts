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

/** The player types the whole answer, and each wrong try costs a life. */
export const typed: RoundKind<TypedRound> = {
  positionOf(round) {
    const alphabet = createAlphabet(round.rules)
    const spell = (text: string): string => spelledOut(text, alphabet, round.rules)
    const answers = [round.secret, ...(round.also ?? [])].map(spell)
    const tries = round.moves.flatMap((move) => (move.kind === 'word' ? spell(move.text) : []))
    const misses = tries.filter((text) => !answers.includes(text)).length
    const livesLeft = round.rules.lives - misses
    const isLost = livesLeft <= 0 || tries.length < round.moves.length
    return {
      standing: { outcome: misses < tries.length ? 'won' : isLost ? 'lost' : 'playing', misses, livesLeft },
      play(input) {
        if (input.kind === 'give-up' || input.kind === 'time-up')
          return ok({ ...round, moves: [...round.moves, { kind: input.kind }] })
        if (input.kind !== 'word' || spell(input.text) === '') return fail('not-a-letter')
        if (tries.includes(spell(input.text))) return fail('repeat')
        return ok({ ...round, moves: [...round.moves, { kind: 'word', text: input.text.trim() }] })
      },
    }
  },
}
