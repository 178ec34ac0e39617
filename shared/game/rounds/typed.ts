import * as v from 'valibot'
import { answersOf, entryOf, spelledOut } from '../round'
import { createAlphabet } from '../../letters/alphabet'
import { markAnswer, type Mark } from '../../letters/marking/mark'
import { withToneMarks } from '../../letters/pinyin'
import { fail, ok } from '../../result'
import { spellingOf } from '../../letters/signs'
import { ASKED_BY, EntrySchema, RoundSchema } from '../schemas'
import type { RoundKind } from './round-kind'

const MoveSchema = v.variant('kind', [
  /** A try keeps its mark, so that it stands if the rules of marking change. Those of format 2 have none. */
  v.object({ kind: v.literal('word'), text: v.string(), isRight: v.optional(v.boolean()) }),
  v.object({ kind: v.picklist(['give-up', 'time-up']) }),
])

export const TypedRoundSchema = v.object({
  ...RoundSchema.entries,
  kind: v.literal('typed'),
  rules: v.object({ ...RoundSchema.entries.rules.entries, capitals: v.boolean() }),
  /** Those of format 2 do not say, and go on by sound. */
  askedBy: v.optional(v.picklist(ASKED_BY)),
  /** The list's word is the question, so what is heard has to be translated. */
  isTurned: v.optional(v.boolean()),
  /** The list's other right answers to the same question. */
  synonyms: v.optional(v.array(EntrySchema)),
  moves: v.pipe(v.array(MoveSchema), v.readonly()),
})
export type TypedRound = v.InferOutput<typeof TypedRoundSchema>

/** The forms that the keys can spell, and that a try is lined up against. */
export const formsOf = ({ secret, also = [] }: TypedRound): string[] => [secret, ...also]

/** The mark that a text would get as the round's next try. */
export function markOf(round: TypedRound, text: string): Mark {
  const { rules, askedBy = 'sound', isTurned, synonyms } = round
  const markedAs = isTurned && askedBy === 'sound' ? 'meaning' : askedBy
  return markAnswer(text, { entry: entryOf(round), rules, askedBy: markedAs, synonyms: synonyms ?? [] })
}

/** A try that was stored without its mark had to have the very letters of the word. */
function hasSameLetters(round: TypedRound, text: string): boolean {
  const spell = (form: string): string =>
    spelledOut(round.characters ? withToneMarks(form) : form, createAlphabet(round.rules), round.rules)
  return answersOf(round).map(spell).includes(spell(text))
}

/** Whether a text is right: as it was marked if it is one of the round's tries, or else as it would be. */
export function isRight(round: TypedRound, text: string): boolean {
  const tried = round.moves.find((move) => move.kind === 'word' && move.text === text)
  if (tried?.kind !== 'word') return markOf(round, text) === 'right'
  return tried.isRight ?? (hasSameLetters(round, text) && markOf(round, text) === 'right')
}

/** What the player has typed, try by try. */
export const triesOf = ({ moves }: TypedRound): string[] =>
  moves.flatMap((move) => (move.kind === 'word' ? move.text : []))

/** The round with its first try counted as right, if that try was marked wrong. */
export function withFirstTryRight(round: TypedRound): TypedRound | undefined {
  const [text] = triesOf(round)
  return text === undefined || isRight(round, text)
    ? undefined
    : { ...round, moves: [{ kind: 'word', text, isRight: true }] }
}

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
        const mark = markOf(round, input.text)
        if (mark !== 'right' && mark !== 'wrong') return fail(mark)
        const move = { kind: input.kind, text: input.text.trim(), isRight: mark === 'right' }
        return ok({ ...round, moves: [...round.moves, move] })
      },
    }
  },
}
