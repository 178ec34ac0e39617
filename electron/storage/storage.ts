import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import * as v from 'valibot'
import type { StorageNotice } from '../../shared/ipc/contract'
import { NEW_SESSION, SessionSchema, type Session } from '../../shared/session/session'
import { DraftSchema, type Draft } from '../../shared/state/draft'
import { NO_PROGRESS, ProgressSchema, type Progress } from '../../shared/state/progress'
import { DEFAULT_SETTINGS, SettingsSchema, type Settings } from '../../shared/state/settings'
import { NO_PLACES, PlacesSchema, type Places } from '../library/places'
import { PlacementSchema, type Placement } from '../window/placement'
import { Document } from './document'
import { History } from './history'
import { Writer } from './writer'

/** What an atomic write leaves behind when the app is killed in the middle of it. */
const LEFTOVER = /\.tmp-\d{10}[0-9a-f]{6}$/

/** Everything that the app remembers, in one folder. */
export class Storage {
  readonly writer: Writer
  readonly settings: Document<Settings>
  readonly session: Document<Session>
  readonly draft: Document<Draft | null>
  readonly places: Document<Places>
  readonly placement: Document<Placement | null>
  readonly history: History
  #progress = new Map<string, Document<Progress>>()

  constructor(
    readonly folder: string,
    tell: (notice: StorageNotice) => void,
  ) {
    this.writer = new Writer(tell)
    this.settings = this.#open('settings', SettingsSchema, DEFAULT_SETTINGS)
    this.session = this.#open('game', SessionSchema, NEW_SESSION)
    this.draft = this.#open('draft', v.nullable(DraftSchema), null)
    this.places = this.#open('library', PlacesSchema, NO_PLACES)
    this.placement = this.#open('window', v.nullable(PlacementSchema), null)
    this.history = new History(join(folder, 'history.jsonl'), this.writer)
  }

  /** The progress through one list, read when it is first wanted. */
  progress(listId: string): Document<Progress> {
    const document =
      this.#progress.get(listId) ?? this.#open(join('progress', listId), ProgressSchema, NO_PROGRESS)
    this.#progress.set(listId, document)
    return document
  }

  /** The ids of the lists that have any progress. */
  async playedLists(): Promise<Set<string>> {
    const names = await readdir(join(this.folder, 'progress')).catch(() => [])
    const stored = names.flatMap((name) => /^([a-z0-9-]+)\.json(\.bak)?$/.exec(name)?.[1] ?? [])
    return new Set([...stored, ...this.#progress.keys()])
  }

  /** Forgets the history and all progress. Lists and settings stay. */
  async resetStatistics(): Promise<void> {
    await this.history.clear()
    for (const id of await this.playedLists()) this.progress(id).set(NO_PROGRESS)
  }

  /** Removes the temporary files of writes that were cut short. */
  sweep(): void {
    this.writer.queue('sweep', async () => {
      for (const folder of ['.', 'progress', 'lists'].map((name) => join(this.folder, name))) {
        const leftovers = (await readdir(folder).catch(() => [])).filter((name) => LEFTOVER.test(name))
        await Promise.allSettled(leftovers.map((name) => rm(join(folder, name))))
      }
    })
  }

  #open<Value>(name: string, schema: v.GenericSchema<unknown, Value>, fallback: Value): Document<Value> {
    return new Document(join(this.folder, `${name}.json`), schema, fallback, this.writer)
  }
}
