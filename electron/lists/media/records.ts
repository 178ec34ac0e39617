import { readdirSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { joinedMedia, type ListMedia } from '../../../shared/lists/media/media'
import { Document } from '../../storage/document'
import { isMissing } from '../../storage/stored-text'
import { LIST_MEDIA } from '../../storage/formats'
import { backupOf } from '../../storage/set-aside'
import type { Writer } from '../../storage/writer'

const RECORD_NAME = /^([a-z0-9-]+)\.json(\.bak)?$/

/** Which pictures and sounds each list has. A list with any has a file, which is read when it is first wanted. */
export class MediaRecords {
  #found?: Map<string, Document<ListMedia> | undefined>
  #isListed = true

  constructor(
    private readonly folder: string,
    private readonly writer: Writer,
    private readonly resolve: (id: string) => string,
  ) {}

  /** The lists that have a record. */
  ids(): string[] {
    return [...new Set([...this.#documents.keys()].map(this.resolve))]
  }

  /** A list's record, with those of any ids that have proved to be the same list. */
  get(id: string): ListMedia | undefined {
    const [first, ...others] = this.#storedIds(id).map((one) => this.#document(one).value)
    return first && others.reduce(joinedMedia, first)
  }

  set(anyId: string, media: ListMedia): void {
    const id = this.resolve(anyId)
    this.#document(id).set(media)
    for (const old of this.#storedIds(id)) if (old !== id) this.#delete(old, id)
  }

  erase(id: string): void {
    for (const one of this.#storedIds(id)) this.#delete(one)
  }

  /** Whether every record has been read, and is on disk as it is here. */
  async areStored(ids: readonly string[] = this.ids()): Promise<boolean> {
    await this.writer.settled()
    const stored = ids.flatMap((id) => this.#storedIds(id)).map((id) => this.#document(id).isStored())
    return this.#isListed && !(await Promise.all(stored)).includes(false)
  }

  get #documents(): Map<string, Document<ListMedia> | undefined> {
    return (this.#found ??= new Map(this.#list().map((id) => [id, undefined])))
  }

  #list(): string[] {
    try {
      return readdirSync(this.folder).flatMap((name) => RECORD_NAME.exec(name)?.[1] ?? [])
    } catch (error) {
      this.#isListed = isMissing(error)
      return []
    }
  }

  /** The list's present id comes first. */
  #storedIds(anyId: string): string[] {
    const id = this.resolve(anyId)
    const ids = [...this.#documents.keys()].filter((one) => this.resolve(one) === id)
    return ids.sort((a, b) => Number(b === id) - Number(a === id))
  }

  #pathOf(id: string): string {
    return join(this.folder, `${id}.json`)
  }

  #document(id: string): Document<ListMedia> {
    const document = this.#documents.get(id) ?? new Document(this.#pathOf(id), LIST_MEDIA, this.writer)
    this.#documents.set(id, document)
    return document
  }

  /** A record that has moved to another id goes only once that one is on disk. */
  #delete(id: string, heirId?: string): void {
    const path = this.#pathOf(id)
    const remove = async (): Promise<void> => {
      for (const file of [backupOf(path), path]) await rm(file, { force: true })
    }
    this.#documents.delete(id)
    if (!heirId) return this.writer.queue(path, remove)
    void this.areStored([heirId]).then((isStored) => isStored && this.writer.queue(path, remove))
  }
}
