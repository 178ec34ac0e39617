import { basename } from 'node:path'
import type { Folder, Library, ListSummary } from '../../shared/lists/library'
import type { Storage } from '../storage/storage'
import type { BundledFacts } from './facts'
import type { Importer } from './importer'
import { idFor, type ListFile, type Registry } from './registry'
import { Source, type SourceParts } from './source'
import { Summaries } from './summaries'

/** What is learnt within this time reaches the page together. */
const GATHER_MS = 200

/** Describes every list that the player can choose. It answers with what it knows, and tells the rest as it learns it. */
export class Catalogue {
  #summaries: Summaries
  #fixed: Record<'bundled' | 'own' | 'recent' | 'deleted', Source>
  #folders = new Map<string, Source>()
  #played = Promise.resolve(new Set<string>())
  #ready?: Promise<void>
  #isOpen = false
  #gathering?: NodeJS.Timeout

  constructor(
    private readonly registry: Registry,
    private readonly storage: Storage,
    private readonly importer: Importer,
    private readonly onChange: (library: Library) => void,
    bundledFacts: () => Promise<BundledFacts>,
  ) {
    this.#summaries = new Summaries(registry, storage, importer, bundledFacts)
    const recent = async (): Promise<ListFile[]> =>
      (await Promise.all(registry.record.recent.map((id) => registry.find(id)))).flatMap((file) => file ?? [])
    this.#fixed = {
      bundled: this.#source(() => registry.bundled()),
      own: this.#source(
        () => registry.own(),
        () => [registry.ownFolder],
      ),
      recent: this.#source(recent, (files) => files.map(({ path }) => path)),
      deleted: this.#source(() => registry.deleted()),
    }
  }

  /** Looks at everything again, and follows changes until `close`. It waits only for the app's own folders. */
  async open(): Promise<Library> {
    this.#isOpen = true
    this.#played = this.storage.player().playedLists()
    const ready = (this.#ready ??= this.#describeBundled())
    const listed = Object.values(this.#fixed).map((source) => source.look())
    this.#lookInFolders()
    await Promise.all([ready, ...listed])
    return this.#library()
  }

  /** Stops all reading and watching. */
  close(): void {
    this.#isOpen = false
    for (const source of [...Object.values(this.#fixed), ...this.#folders.values()]) source.stop()
    // The bundled lists are read once, so that reading is never cut short.
    void this.#ready?.then(() => this.#isOpen || this.importer.cancel())
  }

  /** Their titles and languages lay the library out, so they come before any other. */
  async #describeBundled(): Promise<void> {
    const played = await this.#played
    const files = await this.registry.bundled()
    await Promise.all(files.map((file) => this.#summaries.update(file, played.has(file.id))))
  }

  #lookInFolders(): void {
    const before = this.#folders
    const sourceAt = (path: string): Source =>
      this.#source(
        () => this.registry.inFolder(path),
        () => [path],
      )
    for (const source of before.values()) source.stop()
    this.#folders = new Map(
      this.registry.record.folders.map((path) => [path, before.get(path) ?? sourceAt(path)]),
    )
    for (const source of this.#folders.values()) void source.look()
  }

  #source(list: SourceParts['list'], watched: SourceParts['watched'] = () => []): Source {
    const describe = async (file: ListFile): Promise<void> => {
      await this.#ready
      if (await this.#summaries.update(file, (await this.#played).has(file.id))) this.#tellSoon()
    }
    return new Source({
      drives: this.registry.drives,
      list,
      watched,
      describe,
      onListed: () => this.#tellSoon(),
    })
  }

  #tellSoon(): void {
    const tell = async (): Promise<void> => {
      await this.#ready
      this.#gathering = undefined
      if (this.#isOpen) this.onChange(this.#library())
    }
    if (!this.#gathering) this.#gathering = setTimeout(() => void tell(), GATHER_MS)
  }

  #library(): Library {
    const rowsOf = ({ files }: Source): ListSummary[] => files.map((file) => this.#summaries.of(file))
    const { bundled, own, recent, deleted } = this.#fixed
    const folders = [...this.#folders].map(([path, source]): Folder => ({
      id: idFor('folder', path),
      name: basename(path) || path,
      state: source.state,
      lists: rowsOf(source),
    }))
    return {
      bundled: rowsOf(bundled),
      own: rowsOf(own),
      recent: rowsOf(recent),
      folders,
      deleted: rowsOf(deleted),
    }
  }
}
