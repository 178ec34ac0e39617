import * as v from 'valibot'
import { MixSchema } from '../lists/mixes'
import { MatchPlanSchema, type MatchPlan } from '../modes/classroom/teams'
import { blankName, type Player } from './roster'

/** What is kept for lessons, whoever is playing. */
export const TeachingSchema = v.object({
  /** `null` until a match has been set up. */
  plan: v.nullable(MatchPlanSchema),
  mixes: v.array(MixSchema),
  /** Someone has chosen to teach, so there is a Class screen. */
  isChosen: v.optional(v.boolean()),
})
export type Teaching = v.InferOutput<typeof TeachingSchema>

export const NO_TEACHING: Teaching = { plan: null, mixes: [] }

/** The teams of the last match without a player who is being erased. */
export const planWithout = (plan: MatchPlan, { id, name }: Player): MatchPlan => ({
  ...plan,
  ...(plan.absent && { absent: { ...plan.absent, ids: plan.absent.ids.filter((other) => other !== id) } }),
  teams: plan.teams.map((team) => ({
    name: blankName(team.name, name),
    members: team.members.filter((member) => member !== id),
  })),
})
