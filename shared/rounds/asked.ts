import * as v from 'valibot'
import { graphemesOf, isLetter } from '../letters/graphemes'
import { fail, ok } from '../result'
import { CountSchema, RoundSchema } from '../state/round'
import type { RoundKind } from './round-kind'

const MoveSchema = v.object({ kind: v.literal('places'), key: v.string(), places: v.array(CountSchema) })

export const AskedRoundSchema = v.object({
  kind: v.literal('asked'),
  /** The player's word with `_` for each letter. The word itself is never known. */
  shape: v.pipe(v.string(), v.includes('_')),
  rules: RoundSchema.entries.rules,
  moves: v.pipe(v.array(MoveSchema), v.readonly()),
})
export type AskedRound = v.InferOutput<typeof AskedRoundSchema>

/** The cells of the player's word, as far as the answers show them. */
export const cellsOf = ({ shape, moves }: AskedRound): string[] =>
  graphemesOf(shape).map((cell, at) => moves.find(({ places }) => places.includes(at))?.key ?? cell)

/** The computer asks for letters, and the player says where they stand. Lives and outcome are the computer's. */
export const asked: RoundKind<AskedRound> = {
  positionOf(round) {
    const cells = cellsOf(round)
    const misses = round.moves.filter(({ places }) => places.length === 0).length
    const livesLeft = round.rules.lives - misses
    const outcome = !cells.includes('_') ? 'won' : livesLeft <= 0 ? 'lost' : 'playing'
    return {
      standing: { outcome, misses, livesLeft },
      play(input) {
        if (input.kind !== 'places' || !isLetter(input.key)) return fail('not-a-letter')
        if (round.moves.some(({ key }) => key === input.key)) return fail('repeat')
        if (input.places.some((at) => cells[at] !== '_')) return fail('not-a-letter')
        return ok({ ...round, moves: [...round.moves, input] })
      },
    }
  },
}
