import { readdir, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { choicesFor } from '../../shared/import/choices'
import type { ReadChoices } from '../../shared/import/word-list'
import { comparable } from '../../shared/lists/fingerprint'
import type { OpenList } from '../../shared/lists/library'
import { entriesOf, type PackedList } from '../../shared/lists/packed-list'
import { writeAtomically, type Writer } from '../storage/writer'
import type { Importer } from './importer'
import type { KnownList } from './library-record'
import { hashOf, type Found, type ListFile, type Registry } from './registry'

/** No copy is kept of a larger list. It is still recognised when it moves. */
export const MOST_COPIED_WORDS = 20_000
const MOST_COPIED_CHARACTERS = 4_000_000

const isSmallEnough = ({ count, sections, text }: PackedList): boolean =>
  Math.max(
    count,
    sections.reduce((sum, section) => sum + section.count, 0),
  ) <= MOST_COPIED_WORDS && text.length <= MOST_COPIED_CHARACTERS

/** Keeps what is left of each played list when its file is out of reach: its fingerprint, and a copy of its words. */
export class Copies {
  #last: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly registry: Registry,
    private readonly importer: Importer,
    private readonly writer: Writer,
  ) {}

  /** Resolves when all that was asked for so far is done. */
  settled(): Promise<unknown> {
    return this.#last
  }

  /**
   * Brings a list's fingerprint and copy up to date, from a reading that is at hand if that will do.
   * A list that may yet prove to be another gets no fingerprint, so that it is compared again.
   */
  update(id: string, atHand?: OpenList, isInDoubt = false): Promise<unknown> {
    return this.#inBackground(async () => {
      const file = this.registry.placeOf(this.registry.resolve(id))
      const found = file && (await this.registry.inspect(file))
      if (!file || !found?.ok) return
      const list = atHand?.stamp === found.value.stamp ? atHand : undefined
      if (!isInDoubt) await this.#updateFingerprint({ ...found.value, file }, list)
      if (this.registry.record.recent.includes(file.id))
        await this.#updateCopy({ ...found.value, file }, list)
    })
  }

  /** A file as it reads with these choices, or nothing. It is not read again if the reading at hand had the same. */
  async readWith(
    { file, bytes }: Found,
    choices: ReadChoices,
    atHand?: OpenList,
  ): Promise<PackedList | undefined> {
    if (atHand && JSON.stringify(atHand.choices ?? {}) === JSON.stringify(choices)) return atHand
    const read = await this.importer.read({ path: file.path, choices }, bytes)
    return read?.ok ? read.value : undefined
  }

  /** Writes the text of a copy, and gives its hash. */
  async write(text: string | Uint8Array): Promise<string | undefined> {
    const hash = hashOf(text)
    const isWritten = await this.writer.attempt(() => writeAtomically(this.registry.copyPath(hash), text))
    return isWritten ? hash : undefined
  }

  /** Deletes the copies that no list has any more. */
  sweep(): Promise<unknown> {
    return this.#inBackground(() => this.#sweep())
  }

  /** Runs something that writes copies and then records them, with no sweep in between. */
  inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    const done = this.#last.then(task)
    this.#last = done.catch(() => undefined)
    return done
  }

  #inBackground(task: () => Promise<unknown>): Promise<unknown> {
    return this.inTurn(task).catch(console.error)
  }

  async #sweep(): Promise<void> {
    const { copiesFolder } = this.registry
    await this.writer.attempt(async () => {
      const wanted = new Set(Object.values(this.registry.record.known).map(({ copy }) => `${copy?.hash}.txt`))
      for (const name of await readdir(copiesFolder))
        if (!wanted.has(name)) await rm(join(copiesFolder, name))
    })
  }

  #note({ id, path }: ListFile, title: string, change: Partial<KnownList>): void {
    // It may have been deleted, or joined to another list, while it was being read.
    if (this.registry.placeOf(id)?.path !== path) return
    this.registry.setKnown(id, { ...this.registry.known(id), title, fileName: basename(path), ...change })
  }

  #choices({ file, stamp }: Found): ReadChoices {
    return { ...choicesFor(this.registry.choicesOf(file), stamp), sections: undefined }
  }

  async #updateFingerprint(found: Found, atHand?: OpenList): Promise<void> {
    const { file, bytes, stamp } = found
    if (this.registry.known(file.id)?.stamp === stamp) return
    const list =
      (await this.readWith(found, {}, atHand)) ?? (await this.readWith(found, this.#choices(found), atHand))
    if (list) this.#note(file, list.title, { bytes, stamp, fingerprint: comparable(list).fingerprint })
  }

  async #updateCopy(found: Found, atHand?: OpenList): Promise<void> {
    const { file, stamp } = found
    const choices = this.#choices(found)
    const source = hashOf(JSON.stringify([stamp, basename(file.path), choices]))
    const known = this.registry.known(file.id)
    const copyFile = this.registry.copyOf(file.id)
    if (known?.copy?.source === source && copyFile && (await this.registry.stampOf(copyFile))) return
    if (!atHand && (known?.fingerprint?.count ?? 0) > MOST_COPIED_WORDS && !copyFile) return
    const list = atHand && !isSmallEnough(atHand) ? atHand : await this.readWith(found, choices, atHand)
    if (!list) return
    const { makeWordFile } = await import('../../shared/import/make')
    const text = isSmallEnough(list)
      ? makeWordFile({ ...list, entries: entriesOf(list) }, { namesMedia: true })
      : undefined
    const hash = text && (await this.write(text))
    if (text ? !hash : !copyFile) return
    if (this.registry.record.recent.includes(file.id))
      this.#note(file, list.title, { copy: hash ? { hash, source, at: Date.now() } : undefined })
    await this.#sweep()
  }
}
