import { join } from 'node:path'
import type { MediumKind } from '../../../shared/import/media/medium'
import {
  asAdded,
  namesIn,
  namesInTasks,
  type WordMedium,
  NO_MEDIA,
  type ListMedia,
} from '../../../shared/lists/media/media'
import type { ListSummary } from '../../../shared/lists/library'
import type { Storage } from '../../storage/storage'
import type { Registry } from '../registry'
import { MediaRecords } from './records'
import { MediaStore, storedNameOf } from './store'

/** Stores a picture or sound and gives its name, or nothing if the bytes are unfit. It rejects if the disk fails. */
export type Put = (kind: MediumKind, bytes: Uint8Array) => Promise<string | undefined>

/** The pictures and sounds in the data folder. Each stays for as long as a list, a task or the editor's draft has it. */
export class MediaKeeper {
  readonly store: MediaStore
  readonly records: MediaRecords
  /** The names that are stored and about to be given to a list. */
  readonly #unclaimed = new Set<Set<string>>()

  constructor(
    private readonly registry: Registry,
    private readonly storage: Storage,
  ) {
    const { folder, writer } = storage
    this.store = new MediaStore(join(folder, 'media', 'files'), writer)
    this.records = new MediaRecords(join(folder, 'media', 'lists'), writer, (id) => registry.resolve(id))
  }

  /** Changes what a list has. One that is left with nothing has no record. */
  change(id: string, change: (media: ListMedia) => ListMedia): void {
    const media = change(this.records.get(id) ?? NO_MEDIA)
    if (media.added.length + media.taken.length === 0) return this.records.erase(id)
    this.registry.store(id)
    this.records.set(id, media)
  }

  /** Runs something that stores files and then gives them to a list, a task or the draft. No sweep takes them or the wanted ones in between. */
  async storing<Value>(task: (put: Put) => Promise<Value>, wanted: string[] = []): Promise<Value> {
    const names = new Set(wanted)
    this.#unclaimed.add(names)
    const put: Put = async (kind, bytes) => {
      const name = storedNameOf(kind, bytes)
      if (!name) return undefined
      names.add(name)
      await this.store.write(name, bytes)
      return name
    }
    return task(put).finally(() => this.#unclaimed.delete(names))
  }

  /** A list has been erased, and its pictures and sounds go unless another has them. */
  erase(id: string): Promise<void> {
    this.records.erase(id)
    return this.sweep()
  }

  /** Gives what one list has to another id, as when it is deleted or restored under a new one. */
  move(id: string, toId: string): void {
    const media = this.records.get(id)
    if (!media || this.registry.resolve(id) === this.registry.resolve(toId)) return
    this.records.set(toId, media)
    this.records.erase(id)
  }

  /** Gives a list exactly these, as the player's own, and waits until that is on disk. */
  async give(id: string, added: WordMedium[]): Promise<void> {
    this.change(id, (before) => ({ ...before, added }))
    await this.records.areStored([id])
  }

  /** What one word of a list has, for another list that takes the word. */
  ofWord(id: string, word: string): WordMedium[] {
    return asAdded(this.records.get(id) ?? NO_MEDIA).filter((medium) => medium.word === word)
  }

  /** What a list's card shows and has to ask about. */
  summaryOf(id: string): Pick<ListSummary, 'picture' | 'media'> {
    const media = this.records.get(id)
    if (!media) return {}
    const picture = asAdded(media).find(({ kind }) => kind === 'picture')?.stored ?? undefined
    return { picture, media: namesIn(media.added).length > 0 ? 'added' : 'from-file' }
  }

  /** Deletes the files that nothing uses any more. */
  sweep(): Promise<void> {
    return this.store.sweep(async () => {
      const { draft, work } = this.storage
      if (!(await this.records.areStored()) || !(await draft.isStored()) || !(await work.isStored()))
        return undefined
      const lists = this.records.ids().flatMap((id) => this.records.get(id) ?? [])
      const media = [...lists.flatMap(({ added, taken }) => [added, taken]), draft.value?.media ?? []]
      return new Set([
        ...media.flatMap(namesIn),
        ...namesInTasks(this.storage.tasks),
        ...[...this.#unclaimed].flatMap((names) => [...names]),
      ])
    })
  }
}
