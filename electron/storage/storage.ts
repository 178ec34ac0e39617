import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Task } from '../../shared/players/tasks/task'
import type { Teaching } from '../../shared/players/teaching'
import type { StorageNotice } from '../../shared/ipc/contract'
import type { Roster } from '../../shared/players/roster'
import type { Draft } from '../../shared/lists/draft'
import type { Settings } from '../../shared/players/settings'
import type { LibraryRecord } from '../lists/library-record'
import type { Placement } from '../app/window/placement'
import { Document } from './document'
import { DRAFT, LIBRARY, LOCK, TASKS, TEACHING, WINDOW, type StoredTasks } from './formats'
import { LOCK_FOLDER, type StoredLock } from './lock'
import { migrationOf } from './migrations/folder-2'
import { Unconvertible } from './migrations/old-files'
import type { PlayerData } from './player-data'
import { Players } from './players'
import { Writer } from './writer'

/** What an atomic write leaves behind when the app is killed in the middle of it. */
const LEFTOVER = /\.tmp-\d{10}[0-9a-f]{6}$/

/** Everything that the app remembers, in one folder. */
export class Storage {
  readonly writer: Writer
  readonly players: Players
  readonly draft: Document<Draft | null>
  readonly library: Document<LibraryRecord>
  readonly teaching: Document<Teaching>
  readonly lock: Document<StoredLock | null>
  readonly placement: Document<Placement | null>
  #work?: Document<StoredTasks>

  constructor(
    readonly folder: string,
    tell: (notice: StorageNotice) => void,
  ) {
    this.writer = new Writer(tell)
    this.#migrate()
    this.players = new Players(folder, this.writer, () => this.library.value.sameAs)
    this.draft = new Document(join(folder, 'draft.json'), DRAFT, this.writer)
    this.library = new Document(join(folder, 'library.json'), LIBRARY, this.writer)
    this.teaching = new Document(join(folder, 'classroom.json'), TEACHING, this.writer)
    this.lock = new Document(join(folder, LOCK_FOLDER, 'lock.json'), LOCK, this.writer)
    this.placement = new Document(join(folder, 'window.json'), WINDOW, this.writer)
    // Read before anything is written, in case a newer release left them.
    void [this.settings, this.player().session]
    this.#renameFirstPlayer()
  }

  get roster(): Roster {
    return this.players.roster
  }

  /** It is read when it is first wanted, which is after the first round shows. */
  get work(): Document<StoredTasks> {
    return (this.#work ??= new Document(join(this.folder, 'tasks.json'), TASKS, this.writer))
  }

  get tasks(): Task[] {
    return this.work.value.tasks
  }

  /** Stores the tasks, and tells whether they reached the disk. */
  saveTasks(tasks: Task[]): Promise<boolean> {
    if (!isDeepStrictEqual(tasks, this.tasks)) this.work.set({ ...this.work.value, tasks })
    return this.work.isStored()
  }

  /** The settings as the current player has them. */
  get settings(): Settings {
    return this.players.settingsOf(this.roster.currentId)
  }

  /** The data of one player, or else of the one who is playing. */
  player(id = this.roster.currentId): PlayerData {
    if (!this.roster.players.some((player) => player.id === id)) throw new Error('No such player')
    return this.players.data(id)
  }

  /** Removes the temporary files of writes that were cut short. */
  sweep(): void {
    this.writer.queue('sweep', async () => {
      for (const folder of [this.player().folder, this.folder, join(this.folder, 'lists')]) {
        const leftovers = (await readdir(folder).catch(() => [])).filter((name) => LEFTOVER.test(name))
        await Promise.allSettled(leftovers.map((name) => rm(join(folder, name))))
      }
    })
  }

  #migrate(): void {
    try {
      const migration = migrationOf(this.folder)
      if (!migration) return
      if (migration.damage) this.writer.report(migration.damage)
      this.writer.prepare(migration.files, async () => {
        for (const step of migration.steps) await step()
      })
    } catch (error) {
      this.writer.freeze(error instanceof Unconvertible ? error.notice : 'cannot-read')
    }
  }

  /** Before format 3, the teams knew the first player as `first`. */
  #renameFirstPlayer(): void {
    const { plan } = this.teaching.value
    if (!plan?.teams.some(({ members }) => members.includes('first'))) return
    const first = this.roster.players.find(({ id }) => this.player(id).profile.value?.wasFirst)
    const teams = plan.teams.map((team) => ({
      ...team,
      members: team.members.flatMap((id) => (id === 'first' ? (first?.id ?? []) : id)),
    }))
    this.teaching.set({ ...this.teaching.value, plan: { ...plan, teams } })
  }
}
