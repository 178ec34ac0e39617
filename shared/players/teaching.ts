import * as v from 'valibot'
import { MixSchema } from '../lists/mixes'
import { MatchPlanSchema } from '../modes/classroom/teams'

/** What is kept for lessons, whoever is playing. */
export const TeachingSchema = v.object({
  /** `null` until a match has been set up. */
  plan: v.nullable(MatchPlanSchema),
  mixes: v.array(MixSchema),
})
export type Teaching = v.InferOutput<typeof TeachingSchema>

export const NO_TEACHING: Teaching = { plan: null, mixes: [] }
