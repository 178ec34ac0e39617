import * as v from 'valibot'
import { AccentsSchema, CountSchema, EntrySchema, ListIdSchema, LivesSchema } from '../game/schemas'

/** A missed word, in the first box or, once it has been won, in the second. Dates are as `2027-01-31`. */
const LearningSchema = v.object({
  word: v.string(),
  /** The count of rounds at which it may come back on the day of its loss. */
  due: CountSchema,
  lostOn: v.optional(v.string()),
  /** Whether it was already being learned when it was lost. */
  isRelapse: v.optional(v.boolean()),
  wonOn: v.array(v.string()),
})
export type Learning = v.InferOutput<typeof LearningSchema>

/** A mastered word in one of the later boxes, and the date of the win that put it there. */
const ReviewSchema = v.object({ word: v.string(), box: v.picklist([3, 4, 5]), wonOn: v.string() })
export type Review = v.InferOutput<typeof ReviewSchema>

/** What is remembered of one list. */
export const ProgressSchema = v.object({
  rounds: CountSchema,
  /** The last round counted, so that finishing it again after a crash changes nothing. */
  lastRound: v.string(),
  /** The last few rounds and awards of stars, since a crash can leave several to be stored again. */
  counted: v.optional(v.array(v.string())),
  /** The words played on this pass through the list, and those of them that were lost. */
  played: v.array(v.string()),
  missed: v.array(EntrySchema),
  /** The words that were lost on this pass and won later on it. */
  madeUp: v.optional(v.array(v.string())),
  mastered: v.array(v.string()),
  learning: v.array(LearningSchema),
  reviews: v.optional(v.array(ReviewSchema)),
  /** How many rounds running have been relapses. */
  relapses: v.optional(CountSchema),
  stars: v.optional(CountSchema),
})
export type Progress = v.InferOutput<typeof ProgressSchema>

export const NO_PROGRESS: Progress = {
  rounds: 0,
  lastRound: '',
  played: [],
  missed: [],
  mastered: [],
  learning: [],
}

/** One finished round, as the history keeps it. */
export const RecordSchema = v.object({
  id: v.string(),
  /** Milliseconds since 1970. */
  at: v.pipe(CountSchema, v.maxValue(8.64e15)),
  listId: ListIdSchema,
  listTitle: v.string(),
  mode: v.string(),
  word: v.string(),
  section: v.optional(v.string()),
  won: v.boolean(),
  misses: CountSchema,
  lives: LivesSchema,
  /** Of a round of letters: its keys in order, as in `e a +t` with a hint, and the secret if that is not `word`. */
  guessing: v.optional(
    v.object({
      language: v.string(),
      accents: AccentsSchema,
      keys: v.string(),
      secret: v.optional(v.string()),
    }),
  ),
  /** In Spelling, each try as it was typed. */
  typed: v.optional(v.array(v.string())),
  /** Of a daily word: its date, whether that had passed, and the time zones in which it was dealt and finished. */
  daily: v.optional(
    v.object({
      date: v.string(),
      isPast: v.optional(v.boolean()),
      zones: v.array(v.number()),
      hints: CountSchema,
    }),
  ),
})
export type RoundRecord = v.InferOutput<typeof RecordSchema>
