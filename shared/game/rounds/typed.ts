import * as v from 'valibot'
import { answersOf } from '../round'
import { withToneMarks } from '../../letters/pinyin'
import { fail, ok } from '../../result'
import { spellingOf } from '../../letters/signs'
import { RoundSchema } from '../schemas'
import type { RoundKind } from './round-kind'

const MoveSchema = v.variant('kind', [
  v.object({ kind: v.literal('word'), text: v.string() }),
  v.object({ kind: v.picklist(['give-up', 'time-up']) }),
])

export const TypedRoundSchema = v.object({
  ...RoundSchema.entries,
  kind: v.literal('typed'),
  rules: v.object({ ...RoundSchema.entries.rules.entries, capitals: v.boolean() }),
  moves: v.pipe(v.array(MoveSchema), v.readonly()),
})
export type TypedRound = v.InferOutput<typeof TypedRoundSchema>

/** The forms that the keys can spell, and that a try is lined up against. */
export const formsOf = ({ secret, also = [] }: TypedRound): string[] => [secret, ...also]

/** Whether a text is a right spelling of the round's word. In a reading spaces are free, and a tone may be a number. */
export function isRight(round: TypedRound, text: string): boolean {
  const spell = (form: string): string =>
    spellingOf(round.characters ? withToneMarks(form).replace(/[\s'’]/g, '') : form, round.rules)
  return answersOf(round).map(spell).includes(spell(text))
}

/** What the player has typed, try by try. */
export const triesOf = ({ moves }: TypedRound): string[] =>
  moves.flatMap((move) => (move.kind === 'word' ? move.text : []))

/** The player types the whole answer, and each wrong try costs a life. */
export const typed: RoundKind<TypedRound> = {
  positionOf(round) {
    const spell = (text: string): string => spellingOf(text, round.rules)
    const tries = triesOf(round)
    const misses = tries.filter((text) => !isRight(round, text)).length
    const livesLeft = round.rules.lives - misses
    const isLost = livesLeft <= 0 || tries.length < round.moves.length
    return {
      status: { outcome: misses < tries.length ? 'won' : isLost ? 'lost' : 'playing', misses, livesLeft },
      play(input) {
        if (input.kind === 'give-up' || input.kind === 'time-up')
          return ok({ ...round, moves: [...round.moves, { kind: input.kind }] })
        if (input.kind !== 'word' || spell(input.text) === '') return fail('not-a-letter')
        if (tries.map(spell).includes(spell(input.text))) return fail('repeat')
        return ok({ ...round, moves: [...round.moves, { kind: 'word', text: input.text.trim() }] })
      },
    }
  },
}
