import * as v from 'valibot'
import { CountSchema, EntrySchema, ListIdSchema, LivesSchema } from './round'

/** What is remembered of one list. */
export const ProgressSchema = v.object({
  rounds: CountSchema,
  /** The last round counted, so that finishing it again after a crash changes nothing. */
  lastRound: v.string(),
  /** The words played on this pass through the list, and those of them that were lost. */
  played: v.array(v.string()),
  missed: v.array(EntrySchema),
  /** The words that were lost on this pass and won later on it. */
  madeUp: v.optional(v.array(v.string())),
  mastered: v.array(v.string()),
  /** Missed words: the count of rounds at which each is due, and the occasions on which it was won since. */
  learning: v.array(v.object({ word: v.string(), due: CountSchema, wonOn: v.array(v.string()) })),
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
  won: v.boolean(),
  misses: CountSchema,
  lives: LivesSchema,
})
export type RoundRecord = v.InferOutput<typeof RecordSchema>
