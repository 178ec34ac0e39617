import * as v from 'valibot'
import { shuffled, type Random } from '../../game/random'
import { CountSchema } from '../../game/schemas'
import { FEWEST_TEAMS, MOST_TEAMS } from './classroom'

/** A team without a name goes by its number. Its members are ids of players. */
const TeamSchema = v.object({ name: v.string(), members: v.array(v.string()) })
export type Team = v.InferOutput<typeof TeamSchema>

/** What the set-up of a match remembers. */
export const MatchPlanSchema = v.object({
  teams: v.pipe(v.array(TeamSchema), v.minLength(FEWEST_TEAMS), v.maxLength(MOST_TEAMS)),
  words: v.union([CountSchema, v.literal('all')]),
})
export type MatchPlan = v.InferOutput<typeof MatchPlanSchema>

export const NEW_TEAM: Team = { name: '', members: [] }

export const FIRST_PLAN: MatchPlan = { teams: [NEW_TEAM, NEW_TEAM], words: 5 }

/** Deals players into the teams at random. Their sizes differ by one at most. */
export function dealtInto(teams: readonly Team[], players: readonly string[], random: Random): Team[] {
  const order = shuffled(players, random)
  return teams.map((team, index) => ({
    ...team,
    members: order.filter((_, place) => place % teams.length === index),
  }))
}

/** Takes a team out. Each of its members joins the smallest of the others. */
export function withoutTeam(teams: readonly Team[], index: number): Team[] {
  const others = teams.toSpliced(index, 1).map((team) => ({ ...team, members: [...team.members] }))
  for (const member of teams[index]?.members ?? [])
    others.toSorted((a, b) => a.members.length - b.members.length)[0]?.members.push(member)
  return others
}
