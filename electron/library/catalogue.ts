import { basename, parse } from 'node:path'
import type { Folder, Library, ListSummary } from '../../shared/library/library'
import { entriesOf, type PackedList } from '../../shared/library/packed-list'
import { MOST_FILE_BYTES } from '../../shared/wordfile/word-list'
import type { Storage } from '../storage/storage'
import { inspect } from './open-list'
import type { Packed } from './read-packed'
import type { Reader } from './reader'
import { idFor, type ListFile, type Registry } from './registry'

/** A larger file is listed by its name and size alone. */
const MOST_BYTES_TO_READ = 1024 * 1024

/** These can end with no change to the file, as when another program lets go of it. */
const PASSING_PROBLEMS = ['no-permission', 'unreadable', 'not-found']

/** Describes every list that the player can choose. A file is read again only when it has changed. */
export class Catalogue {
  #known = new Map<string, { version: string; read: Promise<Packed | undefined> }>()
  #mastered = new WeakMap<PackedList, { of: readonly string[]; count: number }>()

  constructor(
    private readonly registry: Registry,
    private readonly storage: Storage,
    private readonly reader: Reader,
  ) {}

  async read(): Promise<Library> {
    const { registry } = this
    const played = await this.storage.playedLists()
    const describe = (files: (ListFile | undefined)[]): Promise<ListSummary[]> =>
      Promise.all(files.flatMap((file) => (file ? this.#summarise(file, played.has(file.id)) : [])))
    const describeFolder = async (path: string): Promise<Folder> => {
      const files = await registry.inFolder(path)
      const lists = await describe(files ?? [])
      return {
        id: idFor('folder', path),
        name: basename(path) || path,
        available: files !== undefined,
        lists,
      }
    }
    return {
      bundled: await describe(await registry.bundled()),
      own: await describe(await registry.own()),
      recent: await describe(await Promise.all(registry.places.recent.map((id) => registry.find(id)))),
      folders: await Promise.all(registry.places.folders.map(describeFolder)),
      deleted: await describe(await registry.deleted()),
    }
  }

  async #summarise(file: ListFile, wasPlayed: boolean): Promise<ListSummary> {
    const { id, origin, path } = file
    const found = await inspect(file)
    const row = { id, origin, title: parse(path).name, fileName: basename(path), bytes: found?.bytes ?? 0 }
    if (!found) return { ...row, state: 'unavailable' }
    if (found.bytes > MOST_FILE_BYTES) return { ...row, state: 'unreadable' }
    if (found.bytes > MOST_BYTES_TO_READ) return { ...row, state: 'ready' }
    const read = await this.#contentsOf(file, found)
    if (!read?.ok) return { ...row, state: 'unreadable' }
    const { title, language, count } = read.value
    const mastered = wasPlayed ? this.#countMastered(read.value, this.storage.progress(id).value.mastered) : 0
    return { ...row, title, state: 'ready', contents: { language, count, mastered } }
  }

  async #contentsOf(
    { id, path }: ListFile,
    found: { bytes: number; stamp: string },
  ): Promise<Packed | undefined> {
    const choices = this.registry.places.choices[id] ?? {}
    const version = found.stamp + JSON.stringify(choices)
    if (this.#known.get(path)?.version !== version)
      this.#known.set(path, { version, read: this.reader.read({ path, choices }, found.bytes) })
    const read = await this.#known.get(path)?.read
    if (!read || (!read.ok && PASSING_PROBLEMS.includes(read.problem.code))) this.#known.delete(path)
    return read
  }

  /** Only words that are still in the list count. */
  #countMastered(list: PackedList, mastered: readonly string[]): number {
    const known = this.#mastered.get(list)
    if (known?.of === mastered) return known.count
    const words = new Set(mastered)
    const count = entriesOf(list).filter(({ word }) => words.has(word)).length
    this.#mastered.set(list, { of: mastered, count })
    return count
  }
}
