import * as v from 'valibot'
import { DEFAULT_LIST } from '../../lists/bundled'
import { AwardSchema } from '../sets/word-set'
import { RecordSchema } from '../../results/progress'
import { CountSchema, EntrySchema, ListIdSchema } from '../schemas'
import { CLASSIC, ModeSchema, definitionOf } from '../../modes/modes'
import { isOpen, PlaySchema } from './play'

const GameSchema = v.object({
  listIds: v.pipe(v.array(ListIdSchema), v.nonEmpty()),
  mode: ModeSchema,
  /** `null` before the first deal, and while a player is choosing a secret. */
  play: v.nullable(PlaySchema),
})

const ScoreSchema = v.object({
  wins: CountSchema,
  losses: CountSchema,
  streak: CountSchema,
  misses: CountSchema,
})
export type Score = v.InferOutput<typeof ScoreSchema>

const FinishedSchema = v.object({
  record: RecordSchema,
  award: v.optional(AwardSchema),
  attempt: v.optional(
    v.object({
      roundId: v.string(),
      entry: EntrySchema,
      won: v.boolean(),
      occasion: v.string(),
      isPractice: v.optional(v.boolean()),
    }),
  ),
})

export const SessionSchema = v.object({
  ...GameSchema.entries,
  score: ScoreSchema,
  isPaused: v.boolean(),
  /** The games that were left with something to come back to, latest first. */
  waiting: v.array(v.object({ ...GameSchema.entries, id: v.string() })),
  /** Finished rounds that may not have reached the history yet. They are saved with the move that ended them. */
  unrecorded: v.array(FinishedSchema),
})
export type Session = v.InferOutput<typeof SessionSchema>
export type WaitingGame = Session['waiting'][number]

export const NO_SCORE: Score = { wins: 0, losses: 0, streak: 0, misses: 0 }

export const NEW_SESSION: Session = {
  listIds: [DEFAULT_LIST],
  mode: CLASSIC,
  play: null,
  score: NO_SCORE,
  isPaused: false,
  waiting: [],
  unrecorded: [],
}

/** Whether the game has ended as a whole, as a match does. */
export const isOver = ({ mode }: Pick<Session, 'mode'>): boolean => definitionOf(mode).isOver?.(mode) ?? false

/** Whether a move can be made. */
export const isPlaying = (session: Session): boolean => isOpen(session.play) && !isOver(session)

/** Whether there is anything to take back. */
export const canUndo = (session: Session): boolean => definitionOf(session.mode).undo?.(session) !== undefined

/** Whether the round's countdown wants a tick each second. */
export const isCountingDown = (session: Session): boolean =>
  typeof session.play?.secondsLeft === 'number' && !session.isPaused && isPlaying(session)

/** The matches that can be taken up again, latest first. */
export const waitingMatches = ({ waiting }: Session): WaitingGame[] =>
  waiting.filter(({ mode }) => definitionOf(mode).isMatch)
