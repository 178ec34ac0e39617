import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Session } from '../../shared/game/session/session'
import type { Progress } from '../../shared/results/progress'
import type { Settings } from '../../shared/players/settings'
import { Document } from './document'
import { PROGRESS, SESSION, SETTINGS } from './formats'
import { History } from './history'
import { Resets } from './resets'
import type { Start } from './stored-roster'
import type { Writer } from './writer'

/** All that is remembered of one player, in one folder. Each part is read when it is first wanted. */
export class PlayerData {
  readonly history: History
  readonly resets = new Resets(this)
  #settings?: Document<Settings>
  #session?: Document<Session>
  #progress = new Map<string, Document<Progress>>()

  constructor(
    readonly folder: string,
    readonly writer: Writer,
    /** What the player has until they have settings and a session of their own. */
    private readonly start?: Start,
  ) {
    this.history = new History(join(folder, 'history.jsonl'), writer)
  }

  get settings(): Document<Settings> {
    const format = { ...SETTINGS, initial: this.start?.settings ?? SETTINGS.initial }
    return (this.#settings ??= new Document(join(this.folder, 'settings.json'), format, this.writer))
  }

  get session(): Document<Session> {
    const initial = { ...SESSION.initial, listIds: (this.start ?? SESSION.initial).listIds }
    return (this.#session ??= new Document(
      join(this.folder, 'game.json'),
      { ...SESSION, initial },
      this.writer,
    ))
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
