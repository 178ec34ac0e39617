import type { Session } from '../game/session/session'
import { definitionOf } from '../modes/modes'
import type { Pupil } from '../players/changes'
import { LONGEST_NAME, type Player } from '../players/roster'
import { graphemesOf } from '../letters/graphemes'

/** A player on one of two computers. */
export interface Person {
  player: Player
  /** The ids that they have elsewhere. */
  otherIds: readonly string[]
  /** The Guest that a data folder starts with, while nobody has finished a round or begun a match as them. */
  isUnused: boolean
}

/** Who a player of a file is here: someone for certain, perhaps someone, a new player, or nobody worth adding. */
export type Match = { kind: 'same' | 'perhaps'; id: string } | { kind: 'new' | 'nobody' }

/** Whether a player is an unused Guest. */
export const isUnusedGuest = ({ name }: Player, events: number, session: Session | undefined): boolean =>
  !name && events === 0 && !(session && (session.waiting.length > 0 || definitionOf(session.mode).isMatch))

const idsOf = ({ player, otherIds }: Person): string[] => [player.id, ...otherIds]

/** The words of a name, without capitals or accents, and in no particular order. */
export const namePartsOf = (name: string): string[] =>
  name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .split(/[\s.,-]+/)
    .filter(Boolean)
    .sort()

/** Whether a name has every part of a shorter one. */
export const holdsName = (long: string[], short: string[]): boolean =>
  short.length > 0 && short.every((part) => long.includes(part))

/** Whether two people's classes are the same, are but for the year (3B and 4B), or may be anything. */
const CLASS_TESTS: ((a: string, b: string) => boolean)[] = [
  (a, b) => a === b,
  (a, b) => a.replace(/\d/g, '') === b.replace(/\d/g, ''),
  () => true,
]

/** Pairs people whose name is the same in any order, and then those with more or less to it. Classmates come first. */
function pairNamesakes(theirs: readonly Person[], ours: readonly Person[]): Map<Person, Person> {
  const described = (person: Person) => ({
    person,
    parts: namePartsOf(person.player.name),
    className: person.player.className.toLowerCase(),
  })
  const isAlike = (a: string[], b: string[], isExact: boolean): boolean =>
    isExact ? a.join() === b.join() : holdsName(a, b) || holdsName(b, a)
  const pairs = new Map<Person, Person>()
  const free = new Set(ours.map(described))
  for (const isExact of [true, false])
    for (const fits of CLASS_TESTS)
      for (const { person, parts, className } of theirs.filter((one) => !pairs.has(one)).map(described)) {
        const [other, ...more] = [...free].filter(
          (one) => isAlike(one.parts, parts, isExact) && fits(one.className, className),
        )
        if (!other || (more.length > 0 && !isExact)) continue
        pairs.set(person, other.person)
        free.delete(other)
      }
  return pairs
}

/** A learner may have a name on one computer, and be the Guest on the other. */
function onlyOther(person: Person, theirs: readonly Person[], ours: readonly Person[]): Person | undefined {
  const [other, ...more] = ours.filter(({ isUnused }) => !isUnused)
  const isAlone = more.length === 0 && theirs.filter(({ isUnused }) => !isUnused).length === 1
  return isAlone && (!person.player.name || !other?.player.name) ? other : undefined
}

/** Who each player of a file is here, by their id in the file. Names never settle that: they only bring a question. */
export function matchPeople(theirs: readonly Person[], ours: readonly Person[]): Map<string, Match> {
  const byId = new Map([
    ...ours.flatMap((person) => person.otherIds.map((id) => [id, person] as const)),
    ...ours.map((person) => [person.player.id, person] as const),
  ])
  const sure = (person: Person) => idsOf(person).flatMap((id) => byId.get(id) ?? [])[0]
  const taken = new Set(theirs.map(sure))
  const free = ours.filter((person) => !taken.has(person))
  const guest = free.find(({ isUnused, player }) => isUnused && !player.isRemoved)
  const askable = free.filter(({ isUnused }) => !isUnused)
  const namesakes = pairNamesakes(
    theirs.filter((person) => !sure(person) && !person.isUnused),
    askable,
  )
  function matchOf(person: Person): Match {
    const same = sure(person) ?? (person.player.name || person.player.isRemoved ? undefined : guest)
    if (same) return { kind: 'same', id: same.player.id }
    if (person.isUnused) return { kind: 'nobody' }
    const other = namesakes.get(person) ?? onlyOther(person, theirs, ours)
    return other && askable.includes(other) ? { kind: 'perhaps', id: other.player.id } : { kind: 'new' }
  }
  return new Map(theirs.map((person) => [person.player.id, matchOf(person)]))
}

/** A new player's name, with a number if someone in their class has it. A second Guest gets a name for the same reason. */
export function freeName({ name, className }: Pupil, others: readonly Player[], guestName: string): string {
  const classmates = others.filter(
    (other) => !name || other.className.toLowerCase() === className.toLowerCase(),
  )
  const taken = new Set(classmates.map((other) => other.name.toLowerCase()))
  if (!taken.has(name.toLowerCase())) return name
  const stem = graphemesOf(name || guestName)
    .slice(0, LONGEST_NAME - ' (999)'.length)
    .join('')
  let number = 2
  while (taken.has(`${stem} (${number})`.toLowerCase())) number++
  return `${stem} (${number})`
}

/** A session with the waiting games of another added. One whose round has since been answered is over. */
export function withWaitingGames(own: Session, other: Session, answeredRounds: ReadonlySet<string>): Session {
  const added = other.waiting.filter(({ id, mode, listIds, play }) => {
    const isInHand = mode.kind === own.mode.kind && listIds.join() === own.listIds.join()
    const isKnown = own.waiting.some((game) => game.id === id) || (play && answeredRounds.has(play.id))
    return !isInHand && !isKnown
  })
  return added.length > 0 ? { ...own, waiting: [...own.waiting, ...added] } : own
}
