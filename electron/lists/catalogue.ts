import { basename } from 'node:path'
import type { Folder, Library, ListSummary } from '../../shared/lists/library'
import type { Storage } from '../storage/storage'
import type { BundledFacts } from './facts'
import type { Importer } from './importer'
import type { MediaKeeper } from './media/keeper'
import type { Recogniser } from './recogniser'
import { idFor, type ListFile, type Registry } from './registry'
import { Source, type SourceParts } from './source'
import { Summaries } from './summaries'

/** What is learnt within this time reaches the page together. */
const GATHER_MS = 200

/** Describes every list that the player can choose. It answers with what it knows, and tells the rest as it learns it. */
export class Catalogue {
  #summaries: Summaries
  #fixed: Record<'bundled' | 'own' | 'recent' | 'deleted', Source>
  /** The copies that stand for files which are out of reach, by the paths of those. */
  #copies = new Map<string, ListFile>()
  #folders = new Map<string, Source>()
  #played = Promise.resolve(new Set<string>())
  #ready?: Promise<void>
  #isOpen = false
  #gathering?: NodeJS.Timeout

  constructor(
    private readonly registry: Registry,
    private readonly storage: Storage,
    private readonly importer: Importer,
    private readonly recogniser: Recogniser,
    private readonly onChange: (library: Library) => void,
    bundledFacts: () => Promise<BundledFacts>,
    private readonly media: MediaKeeper,
  ) {
    this.#summaries = new Summaries(registry, storage, importer, bundledFacts)
    this.#fixed = {
      bundled: this.#source(() => registry.bundled()),
      own: this.#source(
        () => registry.own(),
        () => [registry.ownFolder],
      ),
      recent: this.#source(
        () => this.#recent(),
        (files) => [registry.ownFolder, ...files.flatMap(({ path, isCopy }) => (isCopy ? [] : path))],
      ),
      deleted: this.#source(() => registry.upgraded.then(() => registry.deleted())),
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

  /** An own list has a shelf of its own, unless its file has gone. */
  async #recent(): Promise<ListFile[]> {
    const own = new Set((await this.registry.own()).map(({ id }) => id))
    const ids = this.registry.record.recent.filter((id) => !own.has(id))
    const files = (await Promise.all(ids.map((id) => this.registry.find(id)))).flatMap((file) => file ?? [])
    return files.flatMap((file) => (file.origin === 'own' ? (this.registry.copyOf(file.id) ?? []) : file))
  }

  async #describe(file: ListFile): Promise<void> {
    await this.#ready
    const isDeleted = this.#fixed.deleted.files.includes(file)
    if (!isDeleted && (await this.recogniser.followMove(file))) return this.#lookAfterMove()
    const found = this.registry.copyOf(file.id) && (await this.registry.reach(file))
    const shown = found?.ok ? found.value.file : file
    const wasCopy = this.#copies.delete(file.path)
    if (shown.isCopy) this.#copies.set(file.path, shown)
    const isNew = await this.#summaries.update(shown, (await this.#played).has(file.id))
    if (isNew || wasCopy !== this.#copies.has(file.path)) this.#tellSoon()
  }

  /** A folder that has moved holds many lists, which are listed again together. */
  #lookAfterMove(): void {
    for (const source of [this.#fixed.own, this.#fixed.recent, ...this.#folders.values()])
      if (this.#isOpen) source.lookSoon()
  }

  #rowOf(file: ListFile): ListSummary {
    const copy = this.#copies.get(file.path) ?? (file.isCopy && file)
    if (!copy) return this.#summaries.of(file)
    const { title = '', fileName = '' } = this.registry.known(file.id) ?? {}
    return { ...this.#summaries.of(copy), title, fileName, isCopy: true }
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
    return new Source({
      drives: this.registry.drives,
      list,
      watched,
      describe: (file) => this.#describe(file),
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
    const rowsOf = ({ files }: Source): ListSummary[] =>
      files.map((file) => ({ ...this.#rowOf(file), ...this.media.summaryOf(file.id) }))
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
