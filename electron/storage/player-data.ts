import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Session } from '../../shared/session/session'
import type { Progress } from '../../shared/state/progress'
import type { Settings } from '../../shared/state/settings'
import { Document } from './document'
import { PROGRESS, SESSION, SETTINGS } from './formats'
import { History } from './history'
import type { Writer } from './writer'

/** All that is remembered of one player, in one folder. */
export class PlayerData {
  readonly settings: Document<Settings>
  readonly session: Document<Session>
  readonly history: History
  #progress = new Map<string, Document<Progress>>()

  constructor(
    readonly folder: string,
    readonly writer: Writer,
  ) {
    this.settings = new Document(join(folder, 'settings.json'), SETTINGS, writer)
    this.session = new Document(join(folder, 'game.json'), SESSION, writer)
    this.history = new History(join(folder, 'history.jsonl'), writer)
  }

  /** The progress through one list, read when it is first wanted. */
  progress(listId: string): Document<Progress> {
    const path = join(this.folder, 'progress', `${listId}.json`)
    const document = this.#progress.get(listId) ?? new Document(path, PROGRESS, this.writer)
    this.#progress.set(listId, document)
    return document
  }

  /** The ids of the lists that have any progress. */
  async playedLists(): Promise<Set<string>> {
    const names = await readdir(join(this.folder, 'progress')).catch(() => [])
    const stored = names.flatMap((name) => /^([a-z0-9-]{1,80})\.json(\.bak)?$/.exec(name)?.[1] ?? [])
    return new Set([...stored, ...this.#progress.keys()])
  }
}
