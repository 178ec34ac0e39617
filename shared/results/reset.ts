import * as v from 'valibot'
import { SessionSchema, type Score } from '../game/session/session'
import { ProgressSchema, RecordSchema, type Progress } from './progress'
import { CountSchema, ListIdSchema } from '../game/schemas'

/** It is safe in a file name. */
export const ResetIdSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{12}$/))

/** What a reset of the statistics set aside. Its rounds are in a history of their own, named by its id. */
export const ResetSchema = v.object({
  id: ResetIdSchema,
  at: RecordSchema.entries.at,
  rounds: CountSchema,
  score: SessionSchema.entries.score,
  progress: v.record(ListIdSchema, ProgressSchema),
})
export type Reset = v.InferOutput<typeof ResetSchema>
export type ResetSummary = Pick<Reset, 'id' | 'at' | 'rounds'>

/** The running score as it would be without a reset between its two parts. */
export const joinedScore = (before: Score, since: Score): Score => ({
  wins: before.wins + since.wins,
  losses: before.losses + since.losses,
  misses: before.misses + since.misses,
  streak: since.losses > 0 ? since.streak : before.streak + since.streak,
})

/** The progress from before a reset and since, as one. A word played since keeps its later standing. */
export function joinedProgress(before: Progress, since: Progress): Progress {
  // A reset that was cut short has left this list as it was.
  if (since.lastRound === before.lastRound) return since
  const replayed = new Set([...since.mastered, ...since.learning.map(({ word }) => word)])
  const isUntouched = ({ word }: { word: string }): boolean => !replayed.has(word)
  return {
    ...before,
    rounds: before.rounds + since.rounds,
    lastRound: since.lastRound || before.lastRound,
    ...(since.counted && { counted: [...(before.counted ?? []), ...since.counted] }),
    ...(since.rounds > 0 && { relapses: since.relapses }),
    ...(since.stars && { stars: (before.stars ?? 0) + since.stars }),
    ...(since.reviews && { reviews: [...(before.reviews ?? []).filter(isUntouched), ...since.reviews] }),
    played: [...new Set([...before.played, ...since.played])],
    missed: [...before.missed.filter(isUntouched), ...since.missed],
    mastered: [...before.mastered.filter((word) => !replayed.has(word)), ...since.mastered],
    learning: [
      ...before.learning.filter(isUntouched),
      ...since.learning.map((item) => ({ ...item, due: before.rounds + item.due })),
    ],
  }
}
