import * as v from 'valibot'
import { shuffled, type Random } from '../../game/random'
import { CountSchema } from '../../game/schemas'
import { graphemesOf } from '../../letters/graphemes'
import { FEWEST_TEAMS, MOST_TEAMS } from './classroom'

/** A team without a name goes by its number. Its members are ids of players. */
const TeamSchema = v.object({ name: v.string(), members: v.array(v.string()) })
export type Team = v.InferOutput<typeof TeamSchema>

/** What the set-up of a match remembers. */
export const MatchPlanSchema = v.object({
  teams: v.pipe(v.array(TeamSchema), v.minLength(FEWEST_TEAMS), v.maxLength(MOST_TEAMS)),
  words: v.union([CountSchema, v.literal('all')]),
  /** The players who are absent, which holds for one day. */
  absent: v.optional(v.object({ day: v.string(), ids: v.array(v.string()) })),
})
export type MatchPlan = v.InferOutput<typeof MatchPlanSchema>

export const NEW_TEAM: Team = { name: '', members: [] }

export const FIRST_PLAN: MatchPlan = { teams: [NEW_TEAM, NEW_TEAM], words: 5 }

/** Deals players into the teams at random. Their sizes differ by one at most, with or without the absent. */
export function dealtInto(
  teams: readonly Team[],
  players: readonly string[],
  random: Random,
  absent: readonly string[] = [],
): Team[] {
  const order = shuffled(players, random).toSorted(
    (a, b) => Number(absent.includes(a)) - Number(absent.includes(b)),
  )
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

/** The teams with a player in one of them, and in no other. */
export const movedTo = (teams: readonly Team[], player: string, index: number): Team[] =>
  teams.map((team, place) => ({
    ...team,
    members: [...team.members.filter((member) => member !== player), ...(place === index ? [player] : [])],
  }))

/** Names as a class would call them: the first word, and then as much more as tells two pupils apart. */
export function shortNames(names: readonly string[]): string[] {
  const forms = names.map((name) => {
    const [first = name, second = ''] = name.split(' ')
    return [first, second ? `${first} ${graphemesOf(second)[0]}.` : name]
  })
  const isOwn = (form: string): boolean => forms.filter((others) => others.includes(form)).length === 1
  return names.map((name, at) => forms[at]?.find(isOwn) ?? name)
}
