import * as v from 'valibot'
import type { Board } from '../fitting'
import { createAlphabet } from '../../letters/alphabet'
import { graphemesOf, isLetter } from '../../letters/graphemes'
import { fail, ok } from '../../result'
import { CountSchema, RoundSchema } from '../schemas'
import type { RoundKind } from './round-kind'

const MoveSchema = v.object({ kind: v.literal('places'), key: v.string(), places: v.array(CountSchema) })
export type Answer = v.InferOutput<typeof MoveSchema>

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

/** What the answers have told the computer. */
export const askedBoardOf = (round: AskedRound): Board => ({
  shown: cellsOf(round).map((cell) => (cell === '_' ? null : cell)),
  showsKeys: true,
  tried: new Set(round.moves.map(({ key }) => key)),
  wrongWords: [],
  spelling: round.rules,
})

/** With many lives, or a wrong answer, the alphabet can run out before the blanks do. */
function hasAskedAll({ rules, moves }: AskedRound): boolean {
  const { keys } = createAlphabet(rules)
  return keys.length > 0 && keys.every((key) => moves.some((move) => move.key === key))
}

/** The computer asks for letters, and the player says where they stand. Lives and outcome are the computer's. */
export const asked: RoundKind<AskedRound> = {
  positionOf(round) {
    const cells = cellsOf(round)
    const misses = round.moves.filter(({ places }) => places.length === 0).length
    const livesLeft = round.rules.lives - misses
    const outcome = !cells.includes('_') ? 'won' : livesLeft <= 0 || hasAskedAll(round) ? 'lost' : 'playing'
    return {
      status: { outcome, misses, livesLeft },
      play(input) {
        if (input.kind !== 'places' || !isLetter(input.key)) return fail('not-a-letter')
        if (round.moves.some(({ key }) => key === input.key)) return fail('repeat')
        if (input.places.some((at) => cells[at] !== '_')) return fail('not-a-letter')
        return ok({ ...round, moves: [...round.moves, input] })
      },
    }
  },
}
