import * as v from 'valibot'
import { DEFAULT_LIST } from '../library/bundled'
import { CountSchema, EntrySchema, ListIdSchema, RoundSchema } from './round'

export const FEWEST_TEAMS = 2
export const MOST_TEAMS = 6

/** A round with all that is needed to go on with it when its list is out of reach. */
const PlaySchema = v.object({
  id: v.string(),
  /** Absent when a player typed the secret. */
  list: v.optional(v.object({ id: ListIdSchema, title: v.string() })),
  round: RoundSchema,
  keys: v.array(v.string()),
  secondsLeft: v.nullable(CountSchema),
})
export type Play = v.InferOutput<typeof PlaySchema>

const ModeSchema = v.variant('kind', [
  v.object({ kind: v.literal('solo') }),
  v.object({ kind: v.literal('practice') }),
  /** The words missed on the last pass through the list that are still to come, and the mode to go back to. */
  v.object({
    kind: v.literal('review'),
    queue: v.array(v.object({ listId: ListIdSchema, entry: EntrySchema })),
    after: v.optional(v.picklist(['solo', 'practice'])),
  }),
  /** How many words fitted at the start, and after each move. */
  v.object({ kind: v.literal('evil'), sizes: v.array(CountSchema) }),
  v.object({ kind: v.literal('daily'), date: v.string() }),
  v.object({
    kind: v.literal('duel'),
    names: v.tuple([v.string(), v.string()]),
    scores: v.tuple([CountSchema, CountSchema]),
    setter: v.picklist([0, 1]),
  }),
  v.object({
    kind: v.literal('classroom'),
    teams: v.pipe(v.array(v.string()), v.minLength(FEWEST_TEAMS), v.maxLength(MOST_TEAMS)),
    words: CountSchema,
    past: v.array(PlaySchema),
    ended: v.boolean(),
  }),
])
export type Mode = v.InferOutput<typeof ModeSchema>
export type ModeOf<Kind extends Mode['kind']> = Extract<Mode, { kind: Kind }>

const ScoreSchema = v.object({
  wins: CountSchema,
  losses: CountSchema,
  streak: CountSchema,
  misses: CountSchema,
})
export type Score = v.InferOutput<typeof ScoreSchema>

export const GameSchema = v.object({
  listIds: v.pipe(v.array(ListIdSchema), v.nonEmpty()),
  mode: ModeSchema,
  /** `null` before the first deal, and while a player is choosing a secret. */
  play: v.nullable(PlaySchema),
  score: ScoreSchema,
  /** The latest daily word, kept while other modes are played so that it cannot be started twice. */
  daily: v.nullable(v.object({ date: v.string(), play: PlaySchema })),
})
export type Game = v.InferOutput<typeof GameSchema>

export const NEW_GAME: Game = {
  listIds: [DEFAULT_LIST],
  mode: { kind: 'solo' },
  play: null,
  score: { wins: 0, losses: 0, streak: 0, misses: 0 },
  daily: null,
}
