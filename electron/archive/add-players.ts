import { isDeepStrictEqual } from 'node:util'
import type { ArchivedPlayer } from '../../shared/archive/manifest'
import {
  freeName,
  isUnusedGuest,
  matchPeople,
  withWaitingGames,
  type Match,
  type Person,
} from '../../shared/archive/people'
import { NEW_SESSION } from '../../shared/game/session/session'
import { cleanText } from '../../shared/import/entry'
import { withListIdsResolved } from '../../shared/lists/identity'
import { withPlayer } from '../../shared/players/changes'
import { activePlayers, MOST_PLAYERS, type Player } from '../../shared/players/roster'
import { DEFAULT_SETTINGS } from '../../shared/players/settings'
import { mergeTasks, withPupilIds } from '../../shared/players/tasks/task'
import type { LogEvent } from '../../shared/results/events'
import { erasePlayer } from '../storage/erase'
import type { Storage } from '../storage/storage'
import type { Archive } from './archive'
import { Refusal } from './zip-file'

/** For each player of a file who was asked about, the player here who is the same person, if any. */
export type Answers = Record<string, string | null>

/** The players of a file and of this computer, and who is who. */
export interface PlayersPlan {
  ours: Person[]
  theirs: (Person & { archived: ArchivedPlayer; match: Match })[]
}

async function ourPeople({ roster, players }: Storage): Promise<Person[]> {
  const person = async (player: Player): Promise<Person> => {
    const { profile, log, session } = players.data(player.id)
    const isReadGuest = !player.name && (await log.isReadable())
    const isUnused = isReadGuest && isUnusedGuest(player, (await log.read()).length, session.value)
    return { player, otherIds: profile.value?.otherIds ?? [], isUnused }
  }
  return Promise.all(roster.players.map(person))
}

/** Reads every player of a file, one at a time, and says who they are here. */
export async function planPlayers(archive: Archive, storage: Storage): Promise<PlayersPlan> {
  const people = []
  for (const archived of archive.manifest.players) {
    const { otherIds } = archived
    const { name, className } = archived.player
    const player = { ...archived.player, name: cleanText(name), className: cleanText(className) }
    const events = await archive.eventsOf(archived)
    people.push({
      archived,
      player,
      otherIds,
      isUnused: isUnusedGuest(player, events.length, await archive.sessionOf(archived)),
    })
  }
  const ours = await ourPeople(storage)
  const matches = matchPeople(people, ours)
  return {
    ours,
    theirs: people.map((one) => ({ ...one, match: matches.get(one.player.id) ?? { kind: 'new' } })),
  }
}

/** A question that was not answered with its own player means someone else. */
function settled({ ours, theirs }: PlayersPlan, answers: Answers): PlayersPlan {
  const settle = (id: string, match: Match): Match =>
    match.kind !== 'perhaps' ? match : answers[id] === match.id ? { ...match, kind: 'same' } : { kind: 'new' }
  return { ours, theirs: theirs.map((one) => ({ ...one, match: settle(one.player.id, one.match) })) }
}

/** Refuses a file whose players would not fit. */
export function checkRoom(plan: PlayersPlan, answers: Answers): void {
  const added = settled(plan, answers).theirs.filter(({ match }) => match.kind === 'new')
  const all = [...plan.ours, ...added].filter(({ player }) => player.name && !player.isRemoved)
  if (added.length > 0 && all.length > MOST_PLAYERS) throw new Refusal('too-many-players')
}

const answeredRounds = (events: readonly LogEvent[]): Set<string> =>
  new Set(events.flatMap((event) => (event.kind === 'answer' ? event.roundId : [])))

/** Each step can be taken again, so adding a file once more completes what a kill has cut short. */
class Adding {
  /** The id here of each player of the file. */
  readonly ids = new Map<string, string>()

  constructor(
    private readonly plan: PlayersPlan,
    private readonly archive: Archive,
    private readonly storage: Storage,
    private readonly guestName: string,
  ) {}

  async run(): Promise<void> {
    const isNewFolder = this.plan.ours.every(({ isUnused }) => isUnused)
    const current = this.plan.theirs.find(({ player }) => player.id === this.archive.manifest.currentId)
    if (isNewFolder && current?.archived.settings)
      this.storage.players.saveSettings(current.archived.settings)
    this.#addToRoster()
    for (const person of this.plan.theirs) await this.#addData(person)
    await this.#leaveUnusedGuest(this.ids.get(current?.player.id ?? ''))
  }

  #addToRoster(): void {
    const { players } = this.storage
    for (const { player, archived, match } of this.plan.theirs) {
      if (match.kind === 'same') this.ids.set(player.id, match.id)
      if (match.kind !== 'new') continue
      const name = freeName(player, players.roster.players, this.guestName)
      players.add(
        { ...player, name },
        { settings: archived.settings ?? DEFAULT_SETTINGS, listIds: NEW_SESSION.listIds },
      )
      this.ids.set(player.id, player.id)
    }
  }

  async #addData({ player, archived, isUnused }: PlayersPlan['theirs'][number]): Promise<void> {
    const id = this.ids.get(player.id)
    if (!id) return
    const { session, settings, log } = this.storage.player(id)
    const isTakenOver = id !== player.id && this.#ours(id)?.isUnused === true
    // Either Guest may yet become anyone.
    if (!isUnused)
      this.storage.player(id).noteElsewhere([player.id, ...archived.otherIds], archived.otherNames ?? [])
    if (isTakenOver && archived.settings) settings.set(archived.settings)
    const theirs = withListIdsResolved(
      this.storage.library.value.sameAs,
      await this.archive.sessionOf(archived),
    )
    const isWhole = theirs && (isTakenOver || !session.exists)
    if (isWhole && !isDeepStrictEqual(theirs, session.value)) session.set(theirs)
    if (!(await log.merge(await this.archive.eventsOf(archived)))) throw new Refusal('cannot-write')
    const own = withListIdsResolved(this.storage.library.value.sameAs, session.value)
    const both = theirs && !isWhole ? withWaitingGames(own, theirs, answeredRounds(await log.read())) : own
    if (both !== own) session.set(both)
    if (!(await session.isStored())) throw new Refusal('cannot-write')
    this.storage.players.releaseOthers()
  }

  #ours(id: string): Person | undefined {
    return this.plan.ours.find(({ player }) => player.id === id)
  }

  /** Where the folder holds nothing but the file, it goes on with the player who was playing there. */
  async #leaveUnusedGuest(theirCurrentId: string | undefined): Promise<void> {
    const { roster, players } = this.storage
    const { ours } = this.plan
    const matched = new Set(this.ids.values())
    const guest = ours.find(({ isUnused }) => isUnused)?.player
    const active = activePlayers(roster).filter(({ id }) => matched.has(id))
    const next = active.find(({ id }) => id === theirCurrentId) ?? active[0]
    if (!guest || !next || ours.some(({ player }) => player !== guest && !matched.has(player.id))) return
    const currentId = roster.currentId === guest.id ? next.id : roster.currentId
    if (matched.has(guest.id)) return ours.length === 1 ? players.save({ ...roster, currentId }) : undefined
    players.save({ ...withPlayer(roster, { ...guest, isRemoved: true }), currentId })
    await erasePlayer(this.storage, guest.id)
  }
}

/** Adds a file's players with their logs, settings and games, its tasks, and its teams if there are none here. */
export async function addPlayers(
  plan: PlayersPlan,
  answers: Answers,
  { archive, storage, guestName }: { archive: Archive; storage: Storage; guestName: string },
): Promise<void> {
  const adding = new Adding(settled(plan, answers), archive, storage, guestName)
  await adding.run()
  const tasks = archive.manifest.tasks.map((task) => withPupilIds(task, (id) => adding.ids.get(id)))
  if (!(await storage.saveTasks(mergeTasks(storage.tasks, tasks)))) throw new Refusal('cannot-write')
  if (archive.manifest.teaching?.isChosen && !storage.teaching.value.isChosen)
    storage.teaching.set({ ...storage.teaching.value, isChosen: true })
  const theirs = archive.manifest.teaching?.plan
  if (!theirs || storage.teaching.value.plan) return
  const teams = theirs.teams.map(({ name, members }) => ({
    name,
    members: members.flatMap((id) => adding.ids.get(id) ?? []),
  }))
  storage.teaching.set({ ...storage.teaching.value, plan: { ...theirs, teams } })
}
