import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import type { SameAs } from '../../shared/lists/identity'
import { withCommon } from '../../shared/players/own-settings'
import { guestWith, PlayerIdSchema, type Player, type Roster } from '../../shared/players/roster'
import type { Settings } from '../../shared/players/settings'
import { newId } from '../../shared/results/events'
import { Document } from './document'
import { INDEX, SETTINGS } from './formats'
import { PlayerData } from './player-data'
import type { Index, Start } from './roster-files'
import type { Writer } from './writer'

function folderNamesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => v.is(PlayerIdSchema, name))
  } catch {
    return []
  }
}

/** The roster, and each player's data. */
export class Players {
  readonly #stored: Document<Index | null>
  /** The settings that hold for everyone. Their version keeps an older release from writing here. */
  readonly #common: Document<Settings>
  readonly #opened = new Map<string, PlayerData>()
  /** The page may send a roster before it has heard that they have gone. */
  readonly #erased = new Set<string>()
  #index: Index

  constructor(
    private readonly folder: string,
    private readonly writer: Writer,
    private readonly sameLists: () => SameAs,
  ) {
    this.#common = new Document(join(folder, 'settings.json'), SETTINGS, writer)
    this.#stored = new Document(join(folder, 'players.json'), INDEX, writer)
    this.#index = this.#completed(this.#stored.value)
    if (!this.#common.exists) this.#common.set(this.data(this.#index.currentId).settings.value)
    if (!isDeepStrictEqual(this.#index, this.#stored.value)) this.#stored.set(this.#index)
  }

  get roster(): Roster {
    return { players: this.#index.players, currentId: this.#index.currentId }
  }

  /** One player's data, none of which is read until it is wanted. */
  data(id: string): PlayerData {
    const around = { writer: this.writer, computer: () => this.#index.computer, sameLists: this.sameLists }
    const data = this.#opened.get(id) ?? new PlayerData(join(this.folder, 'players', id), around)
    this.#opened.set(id, data)
    return data
  }

  /** A player's own settings, with those that are common to all. */
  settingsOf(id: string): Settings {
    return withCommon(this.data(id).settings.value, this.#common.value)
  }

  /** Stores the current player's settings. */
  saveSettings(settings: Settings): void {
    this.data(this.#index.currentId).settings.set(settings)
    const common = withCommon(this.#common.value, settings)
    if (!isDeepStrictEqual(common, this.#common.value)) this.#common.set(common)
  }

  /** Takes a changed roster. Its new players start from `start`, or else as the one who was playing stands. */
  save(changed: Roster, start?: Start): void {
    const players = changed.players.filter(({ id }) => !this.#erased.has(id))
    const known = new Map(this.#index.players.map((player) => [player.id, player]))
    if (players.filter(({ id }) => known.has(id)).length < known.size)
      throw new Error('A player leaves only by being erased')
    const { settings, session } = this.data(this.#index.currentId)
    const fresh = { start: start ?? { settings: settings.value, listIds: session.value.listIds } }
    for (const player of players.filter((each) => !isDeepStrictEqual(each, known.get(each.id)))) {
      const { profile } = this.data(player.id)
      profile.set({ ...(known.has(player.id) ? profile.value : fresh), player })
    }
    this.#setIndex({ players, currentId: changed.currentId })
  }

  /** Adds a player from elsewhere, under the id that they have there. */
  add(player: Player, start: Start): void {
    this.#erased.delete(player.id)
    this.save({ ...this.roster, players: [...this.#index.players, player] }, start)
  }

  /** Whether a player has been erased since the launch, so that no roster can have their id. */
  wasErased(id: string): boolean {
    return this.#erased.has(id)
  }

  /** Takes a player whose folder has gone out of the roster. Tells whether that reached the disk. */
  drop(id: string): Promise<boolean> {
    this.#opened.delete(id)
    this.#erased.add(id)
    this.#setIndex({ players: this.#index.players.filter((player) => player.id !== id) })
    return this.#stored.isStored()
  }

  /** Lets go of the logs of all but the player who is playing. */
  releaseOthers(): void {
    for (const [id, data] of this.#opened) if (id !== this.#index.currentId) data.release()
  }

  #setIndex(changes: Partial<Index>): void {
    this.#index = { ...this.#index, ...changes }
    this.#stored.set(this.#index)
  }

  /** The index with every folder that it lacks, and with someone who can play. */
  #completed(stored: Index | null): Index {
    const players = [...(stored?.players ?? [])]
    const listed = new Set(players.map(({ id }) => id))
    const names = this.writer.isPreparing ? [] : folderNamesIn(join(this.folder, 'players'))
    for (const id of names.filter((name) => !listed.has(name))) {
      const { profile, session } = this.data(id)
      // With its profile lost too, a folder's rounds still come back, under a number that can be renamed.
      const nameless = () => (session.exists ? [{ ...guestWith(id), name: `#${players.length + 1}` }] : [])
      players.push(...(profile.value ? [{ ...profile.value.player, id }] : nameless()))
    }
    const active = players.filter(({ isRemoved }) => !isRemoved)
    let current =
      active.find(({ id }) => id === stored?.currentId) ?? active.find(({ name }) => !name) ?? active[0]
    if (!current) {
      players.push((current = guestWith(newId(Math.random))))
      this.data(current.id).profile.set({ player: current })
    }
    return { computer: stored?.computer ?? newId(Math.random), currentId: current.id, players }
  }
}
