import { join } from 'node:path'
import * as v from 'valibot'
import { resolveListId, type SameAs } from '../../shared/lists/identity'
import type { Settings } from '../../shared/players/settings'
import { taskAnswersIn } from '../../shared/players/tasks/work'
import { dateOf } from '../../shared/results/dates'
import { PlayEventSchema, type Answer, type LogEvent } from '../../shared/results/events'
import { Results } from '../../shared/results/results'
import { Document } from './document'
import { PROFILE, SESSION, SETTINGS } from './formats'
import { Log } from './log'
import type { Profile } from './roster-files'
import { SessionFile } from './session-file'
import type { Writer } from './writer'
import type { Input } from '../../shared/game/rounds/round-kind'
import { endingOf } from '../../shared/game/session/answer'

/** What every player's data needs of the data folder. */
export interface FolderContext {
  writer: Writer
  computer(): string
  sameLists(): SameAs
}

/** What some results were made from. */
interface Made {
  results: Results
  log: readonly LogEvent[]
  count: number
  sameLists: SameAs
  today: string
}

/** All that is remembered of one player, in one folder. Each part is read when it is first wanted. */
export class PlayerData {
  #profile?: Document<Profile | null>
  #settings?: Document<Settings>
  #session?: SessionFile
  #log?: Log
  #made: Made | undefined

  constructor(
    readonly folder: string,
    private readonly around: FolderContext,
  ) {}

  get profile(): Document<Profile | null> {
    return (this.#profile ??= new Document(join(this.folder, 'player.json'), PROFILE, this.around.writer))
  }

  get settings(): Document<Settings> {
    const initial = this.profile.value?.start?.settings ?? SETTINGS.initial
    const path = join(this.folder, 'settings.json')
    return (this.#settings ??= new Document(path, { ...SETTINGS, initial }, this.around.writer))
  }

  get session(): SessionFile {
    const initial = { ...SESSION.initial, listIds: (this.profile.value?.start ?? SESSION.initial).listIds }
    return (this.#session ??= new SessionFile(this.folder, { ...SESSION, initial }, this.around.writer))
  }

  get log(): Log {
    return (this.#log ??= new Log(join(this.folder, 'log.jsonl'), this.around.writer, this.around.computer()))
  }

  /** The move that ended the session's round, if only the log has it. */
  get ending(): Input | undefined {
    return endingOf(this.session.value.play, this.log.latest())
  }

  /** What the log comes to. Play adds to the last results, and anything else makes them anew. */
  async results(): Promise<Results> {
    const log = await this.log.read()
    const now = Date.now()
    const today = dateOf(new Date(now))
    const sameLists = this.around.sameLists()
    const made = this.#made
    const isCurrent = made?.log === log && made.sameLists === sameLists && made.today === today
    const results =
      isCurrent && this.#follow(made, now)
        ? made.results
        : new Results(log, { now, resolveListId: (id) => resolveListId(sameLists, id) })
    this.#made = { results, log, count: log.length, sameLists, today }
    return results
  }

  /** Keeps the ids and names that the player has on other computers, so that nobody is asked about them again. */
  noteElsewhere(ids: readonly string[], names: readonly string[]): void {
    const before = this.profile.value
    if (!before) return
    const { player, otherIds: knownIds = [], otherNames: knownNames = [] } = before
    const otherIds = [...new Set([...knownIds, ...ids])].filter((id) => id !== player.id).sort()
    const otherNames = [...new Set([...knownNames, ...names])]
    if (otherIds.length + otherNames.length > knownIds.length + knownNames.length)
      this.profile.set({ ...before, otherIds, otherNames })
  }

  /** The answers to work that was set. */
  async taskAnswers(): Promise<Answer[]> {
    const context = {
      now: Date.now(),
      resolveListId: (id: string) => resolveListId(this.around.sameLists(), id),
    }
    return taskAnswersIn(await this.log.read(), context)
  }

  /** The ids of the tasks that were answered on another computer. */
  async tasksHandedIn(): Promise<Set<string>> {
    const fromElsewhere = (await this.log.read()).filter(
      ({ computer }) => computer !== this.around.computer(),
    )
    return new Set(fromElsewhere.flatMap((event) => (event.kind === 'answer' && event.taskId) || []))
  }

  /** The ids of the lists that have been played. */
  async playedLists(): Promise<Set<string>> {
    return new Set((await this.results()).knowledge.listIds)
  }

  /** Lets go of the log and its results. */
  release(): void {
    this.#made = undefined
    this.#log?.release()
  }

  /** Adds the log's new events to some results, if they merely carry on from them. */
  #follow({ results, log, count, sameLists }: Made, now: number): boolean {
    for (const event of log.slice(count)) {
      const isNext = event.at >= (results.timeline.at(-1)?.at ?? Infinity) && event.at <= now
      if (!isNext || event.computer !== this.around.computer() || !v.is(PlayEventSchema, event)) return false
      results.add({ ...event, listId: resolveListId(sameLists, event.listId) })
    }
    return (results.timeline.at(-1)?.at ?? 0) <= now
  }
}
