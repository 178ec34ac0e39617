import { readdir, rm } from 'node:fs/promises'
import { join, relative, sep } from 'node:path'
import { withCommon } from '../../shared/players/own-settings'
import { FIRST_PLAYER, type Roster } from '../../shared/players/roster'
import { DEFAULT_SETTINGS, type Settings } from '../../shared/players/settings'
import { Document } from './document'
import { ROSTER } from './formats'
import { PlayerData } from './player-data'
import type { StoredRoster } from './stored-roster'
import type { Writer } from './writer'

/** The first player's part of the data folder, with its second, damaged and temporary copies. */
const FIRST_PLAYERS_OWN = /^(game\.json|history\.jsonl|progress|resets|format-1|settings\.json.*\.damaged-)/

/** The roster, and each player's data. The first player's folder is the data folder itself. */
export class Players {
  readonly #stored: Document<StoredRoster>
  readonly #opened = new Map<string, PlayerData>()
  /** The page may send a roster before it has heard that they have gone. */
  readonly #erased = new Set<string>()

  constructor(
    private readonly folder: string,
    private readonly writer: Writer,
  ) {
    this.#stored = new Document(join(folder, 'players.json'), ROSTER, writer)
  }

  get roster(): Roster {
    return this.#stored.value.roster
  }

  /** One player's data, none of which is read until it is wanted. */
  data(id: string): PlayerData {
    const start = this.#stored.value.starts.find(({ playerIds }) => playerIds.includes(id))
    const data = this.#opened.get(id) ?? new PlayerData(this.#folderOf(id), this.writer, start)
    this.#opened.set(id, data)
    return data
  }

  /** A player's own settings, with those that are common to all. */
  settingsOf(id: string): Settings {
    return withCommon(this.data(id).settings.value, this.#common.value)
  }

  /** Stores the current player's settings. */
  saveSettings(settings: Settings): void {
    const own = this.data(this.roster.currentId).settings
    own.set(settings)
    if (own !== this.#common) this.#common.set(withCommon(this.#common.value, settings))
  }

  /** Takes a changed roster, whose new players start from the settings and lists of the one who was playing. */
  save(changed: Roster): void {
    const roster = { ...changed, players: changed.players.filter(({ id }) => !this.#erased.has(id)) }
    const known = new Set(this.roster.players.map(({ id }) => id))
    const playerIds = roster.players.map(({ id }) => id).filter((id) => !known.has(id))
    if (roster.players.length - playerIds.length < known.size)
      throw new Error('A player leaves only by being erased')
    const { settings, session } = this.data(this.roster.currentId)
    const start = { playerIds, settings: settings.value, listIds: session.value.listIds }
    this.#stored.set({ roster, starts: this.#stored.value.starts.concat(playerIds.length > 0 ? start : []) })
  }

  /** Erases a removed player. Their name goes last, so an erasure that is cut short can be asked for again. */
  async erase(id: string): Promise<boolean> {
    const isRemoved = this.roster.players.some((player) => player.id === id && player.isRemoved)
    if (!isRemoved || !(await this.writer.attempt(() => this.#deleteFiles(id)))) return false
    if (id === FIRST_PLAYER.id) this.#common.set(withCommon(DEFAULT_SETTINGS, this.#common.value))
    else this.#opened.delete(id)
    this.#erased.add(id)
    const { roster, starts } = this.#stored.value
    this.#stored.set({
      roster: { ...roster, players: roster.players.filter((player) => player.id !== id) },
      starts: starts
        .map((start) => ({ ...start, playerIds: start.playerIds.filter((other) => other !== id) }))
        .filter(({ playerIds }) => playerIds.length > 0),
    })
    await this.#stored.isStored()
    return true
  }

  /** The common settings share a file with the first player's own. */
  get #common(): Document<Settings> {
    return this.data(FIRST_PLAYER.id).settings
  }

  #folderOf(id: string): string {
    return id === FIRST_PLAYER.id ? this.folder : join(this.folder, 'players', id)
  }

  async #deleteFiles(id: string): Promise<void> {
    const folder = this.#folderOf(id)
    const isFirst = id === FIRST_PLAYER.id
    this.writer.abandon(
      (path) =>
        path.startsWith(join(folder, sep)) && (!isFirst || FIRST_PLAYERS_OWN.test(relative(folder, path))),
    )
    const names = isFirst ? (await readdir(folder)).filter((name) => FIRST_PLAYERS_OWN.test(name)) : ['.']
    for (const name of names) await rm(join(folder, name), { recursive: true, force: true, maxRetries: 5 })
  }
}
