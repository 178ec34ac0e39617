import { type Random } from '../game/random'
import { graphemesOf } from '../letters/graphemes'
import {
  activePlayers,
  COLOURS,
  LONGEST_NAME,
  MOST_PLAYERS,
  PICTURES,
  type Player,
  type Roster,
} from './roster'
import { newId } from '../results/events'

/** Someone to be added. The class may be empty. */
export type Pupil = Pick<Player, 'name' | 'className'>

/** Why a name cannot be given. With `removed` it belongs to a player who can be restored. */
export const NAME_PROBLEMS = [
  'empty',
  'repeated',
  'removed',
  'too-long',
  'class-too-long',
  'too-many',
] as const
export type NameProblem = (typeof NAME_PROBLEMS)[number]

/** A roster with more players, and the names that were not added. */
export interface Added {
  roster: Roster
  added: Player[]
  refused: (Pupil & { problem: NameProblem })[]
}

const isTooLong = (text: string): boolean =>
  text.length > LONGEST_NAME && graphemesOf(text).length > LONGEST_NAME

const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase()

/** What is wrong with a clean name and class among some other players. Another class may have a namesake. */
export function problemOf({ name, className }: Pupil, others: readonly Player[]): NameProblem | undefined {
  if (!name) return 'empty'
  if (isTooLong(name)) return 'too-long'
  if (isTooLong(className)) return 'class-too-long'
  const namesake = others.find((other) => isSame(other.name, name) && isSame(other.className, className))
  return namesake && (namesake.isRemoved ? 'removed' : 'repeated')
}

/** Whether there is no room for another named player. */
export const isFull = (roster: Roster): boolean =>
  activePlayers(roster).filter(({ name }) => name).length >= MOST_PLAYERS

/** The first of some values that has been used least. */
function rarest<Value>(values: readonly [Value, ...Value[]], used: Value[]): Value {
  const counts = values.map((value) => used.filter((other) => other === value).length)
  return values[counts.indexOf(Math.min(...counts))] ?? values[0]
}

/** A new player, who looks as little like the others as can be. */
export function newPlayer(roster: Roster, pupil: Pupil, random: Random): Player {
  const others = activePlayers(roster)
  const colour = rarest(
    COLOURS,
    others.map((other) => other.colour),
  )
  const picture = rarest(
    PICTURES,
    others.map((other) => other.picture),
  )
  return {
    id: newId(random),
    ...pupil,
    colour,
    picture,
    isRemoved: false,
  }
}

/** The roster with a player in place of the one who has their id, or else at its end. */
export function withPlayer(roster: Roster, player: Player): Roster {
  const at = roster.players.findIndex(({ id }) => id === player.id)
  return { ...roster, players: at < 0 ? [...roster.players, player] : roster.players.with(at, player) }
}

/** Adds those of some pupils who can be added. The first of them becomes `heir`, if that player is given. */
export function withPupils(before: Roster, pupils: readonly Pupil[], random: Random, heir?: Player): Added {
  const result: Added = { roster: before, added: [], refused: [] }
  for (const { name, className } of pupils) {
    const { roster, added, refused } = result
    const classmate = roster.players.find((other) => isSame(other.className, className))
    const pupil = { name, className: classmate?.className ?? className }
    // A list that comes again without its class must not double everyone.
    const others = className ? roster.players : roster.players.map((other) => ({ ...other, className }))
    const problem = problemOf(pupil, others) ?? (isFull(roster) ? 'too-many' : undefined)
    if (problem) {
      refused.push({ ...pupil, problem })
      continue
    }
    const player = heir && added.length === 0 ? { ...heir, ...pupil } : newPlayer(roster, pupil, random)
    added.push(player)
    result.roster = withPlayer(roster, player)
  }
  return result
}
