import type { PackedList } from '../../shared/lists/packed-list'
import type { Sources } from '../../shared/results/report/report'
import {
  overviewOf,
  playedWords,
  pupilsIn,
  type Overview,
  type Pupil,
  type Scope,
} from '../../shared/results/report/scope'
import { openList } from '../lists/open-list'
import type { Importer } from '../lists/importer'
import type { Registry } from '../lists/registry'
import { activePlayers } from '../../shared/players/roster'
import type { Storage } from './storage'
import { setImmediate as pause } from 'node:timers/promises'

/** Key presses pass through the main process, so it gives way after reading this many logs. */
const READ_AT_ONCE = 6

/** What counts of the log of every player who has not been removed. */
export async function readPupils(storage: Storage): Promise<Pupil[]> {
  const pupils: Pupil[] = []
  for (const player of activePlayers(storage.roster)) {
    if (
      pupils.push({ player, timeline: (await storage.player(player.id).results()).timeline }) %
        READ_AT_ONCE ===
      0
    )
      await pause()
  }
  return pupils
}

/** The logs and lists behind a report that is on the screen. Each is read once. */
export class OpenReport {
  readonly #lists = new Map<string, Promise<PackedList | undefined>>()

  constructor(
    readonly everyone: Promise<Pupil[]>,
    readonly language: string,
    private readonly registry: Registry,
    private readonly importer: Importer,
  ) {}

  async overview(): Promise<Overview> {
    return overviewOf(await this.everyone, this.language)
  }

  /** The logs, and those lists of a scope that are in reach. */
  async sourcesOf(scope: Scope): Promise<Sources> {
    const everyone = await this.everyone
    const ids = scope.listId
      ? [scope.listId]
      : playedWords(pupilsIn(everyone, scope, this.language), scope).keys()
    const lists = new Map<string, PackedList>()
    for (const id of ids) {
      const list = await this.#list(id, scope.section)
      if (list) lists.set(id, list)
    }
    return { everyone, lists, language: this.language }
  }

  #list(id: string, section: string | null): Promise<PackedList | undefined> {
    const key = JSON.stringify([id, section])
    const list = this.#lists.get(key) ?? this.#read(id, section)
    this.#lists.set(key, list)
    return list
  }

  /** The report's section counts here, whichever are chosen for play. */
  async #read(id: string, section: string | null): Promise<PackedList | undefined> {
    const sections = section === null ? undefined : [section]
    const choices = { ...this.registry.record.choices[id], sections }
    const read = await openList(id, choices, this.registry, this.importer)
    return read.ok ? read.value : undefined
  }
}
