import { MEDIUM_KINDS, type MediumBytes, type MediumKind } from '../../../shared/import/media/medium'
import type { OpenList } from '../../../shared/lists/library'
import { choicesFor } from '../../../shared/import/choices'
import type { Entry, ReadChoices } from '../../../shared/import/word-list'
import {
  keyOf,
  asAdded,
  NO_MEDIA,
  openMedia,
  overlaid,
  parseInFile,
  type InFile,
  type WordMedium,
} from '../../../shared/lists/media/media'
import { entriesOf, type PackedList } from '../../../shared/lists/packed-list'
import type { Copies } from '../copies'
import { hashOf, type Found, type Registry } from '../registry'
import type { MediaKeeper, Put } from './keeper'

/** What has been taken is recorded up to this many times on the way, so that a launch goes on where the last stopped. */
const MOST_STEPS = 50

/** The first round has the computer to itself for this long. */
const HEAD_START_MS = 1000

export interface TakerParts {
  registry: Registry
  copies: Copies
  keeper: MediaKeeper
  /** The bytes of a picture or sound inside a file. */
  readFromFile: (listId: string, name: string) => Promise<MediumBytes>
  /** A picture as it is stored, or nothing if it cannot be decoded. Only the page decodes. */
  scale: (bytes: Uint8Array) => Promise<Uint8Array | undefined>
  onBroken: (title: string, words: string[]) => void
}

type Wanted = Pick<WordMedium, 'word' | 'kind'> & { name: string; from: string }

const fromOf = (stamp: string | undefined, name: string): string => `${stamp}/${name}`

function wantedIn(list: PackedList, stamp: string): Wanted[] {
  if (!list.hasMedia) return []
  return entriesOf(list).flatMap((entry) =>
    MEDIUM_KINDS.flatMap((kind) => {
      const name = entry[kind]
      return name ? { word: entry.word, kind, name, from: fromOf(stamp, name) } : []
    }),
  )
}

/** Takes the pictures and sounds out of a list's file, so that the list has them when its file has gone. */
export class MediaTaker {
  readonly #running = new Map<string, Promise<void>>()
  /** The lists that have been opened, and whose files have or had pictures or sounds. */
  readonly #withMedia = new Set<string>()

  constructor(private readonly parts: TakerParts) {}

  /** A list as the page gets it, with what tells each entry's picture and sound. */
  opened<List extends OpenList>(list: List): List {
    const media = this.parts.keeper.records.get(list.id)
    if (list.hasMedia || media?.taken.length) this.#withMedia.add(this.parts.registry.resolve(list.id))
    this.completeSoon(list.id)
    return media || list.hasMedia ? { ...list, media: openMedia(media ?? NO_MEDIA, list) } : list
  }

  /** Starts on a list in the background, if it has been played. */
  completeSoon(anyId: string): void {
    const { registry } = this.parts
    const id = registry.resolve(anyId)
    const start = (): unknown =>
      registry.record.recent.includes(id) && !this.#running.has(id) && this.complete(id).catch(console.error)
    if (this.#withMedia.has(id)) setTimeout(start, HEAD_START_MS).unref()
  }

  /** All that a list has, for another list that is made from it. */
  async allOf(id: string): Promise<WordMedium[]> {
    const { registry, keeper } = this.parts
    await this.complete(id)
    const media = keeper.records.get(id) ?? NO_MEDIA
    // A file that has only been listed has no card from which they could be removed.
    if (!registry.record.recent.includes(registry.resolve(id)))
      keeper.change(id, ({ added }) => ({ added, taken: [] }))
    return asAdded(media)
  }

  /** One picture or sound of a list's file: as it was stored, or failing that as the file has it. */
  async read(kind: MediumKind, { listId, name, stamp, word }: InFile) {
    const { keeper, readFromFile } = this.parts
    const found = await this.#found(listId)
    const taken = keeper.records.get(listId)?.taken.find((one) => one.word === word && one.kind === kind)
    // In a file that has changed since, the name may be that of another word's.
    const isTaken = taken?.from === fromOf(stamp, name) || found?.stamp !== stamp
    const stored = isTaken && taken?.stored ? await keeper.store.read(taken.stored) : undefined
    if (stored) return { bytes: stored, isStored: true }
    const isAsNamed = found && (stamp === undefined || stamp === found.stamp)
    const read = isAsNamed ? await readFromFile(listId, name) : undefined
    return read?.ok ? { bytes: read.value, isStored: false } : undefined
  }

  get isBusy(): boolean {
    return this.#running.size > 0
  }

  /** Resolves when all that a list's file holds now has been taken. It rejects if the disk fails. */
  complete(anyId: string): Promise<void> {
    const id = this.parts.registry.resolve(anyId)
    const take = (): Promise<void> => this.#take(id)
    const done = (this.#running.get(id)?.then(take, take) ?? take()).finally(() => {
      if (this.#running.get(id) === done) this.#running.delete(id)
    })
    this.#running.set(id, done)
    return done
  }

  /** An entry with its picture and sound stored, so that it no longer needs its list. What cannot be had is left out. */
  async detached(entry: Entry, put: Put): Promise<Entry> {
    const kept = { ...entry }
    for (const kind of MEDIUM_KINDS) {
      const place = parseInFile(entry[kind] ?? '')
      if (!place) continue
      const found = await this.read(kind, place)
      const bytes =
        found && !found.isStored && kind === 'picture' ? await this.parts.scale(found.bytes) : found?.bytes
      kept[kind] = bytes && (await put(kind, bytes))
    }
    return kept
  }

  async #found(id: string): Promise<Found | undefined> {
    const file = await this.parts.registry.find(id)
    const found = file?.origin === 'file' && !file.isCopy && (await this.parts.registry.inspect(file))
    return found && found.ok ? { ...found.value, file } : undefined
  }

  async #take(id: string): Promise<void> {
    const { registry, copies, keeper, onBroken } = this.parts
    const found = await this.#found(id)
    if (!found) return
    const choices: ReadChoices = {
      ...choicesFor(registry.choicesOf({ id }), found.stamp),
      sections: undefined,
    }
    const completeFor = hashOf(JSON.stringify([found.stamp, choices]))
    const before = keeper.records.get(id)
    const list = before?.completeFor === completeFor ? undefined : await copies.readWith(found, choices)
    if (!list) return
    const wanted = wantedIn(list, found.stamp)
    const had = new Map(before?.taken.map((medium) => [keyOf(medium), medium.from]))
    const broken = await this.#takeAll(
      found,
      wanted.filter((one) => had.get(keyOf(one)) !== one.from),
    )
    if (!broken) return
    const fromByKey = new Map(wanted.map((one) => [keyOf(one), one.from]))
    keeper.change(id, ({ added, taken: all }) => {
      const taken = all.filter((one) => fromByKey.get(keyOf(one)) === one.from)
      return { added, taken, ...(taken.length === fromByKey.size && { completeFor }) }
    })
    if (broken.length > 0) onBroken(list.title, [...new Set(broken)])
    if (before?.taken.length) await keeper.sweep()
  }

  /** Gives the words whose picture or sound cannot be read, or nothing if the file or the list went meanwhile. */
  async #takeAll({ file, stamp }: Found, wanted: Wanted[]): Promise<string[] | undefined> {
    const { registry, keeper } = this.parts
    const isRecent = (): boolean => registry.record.recent.includes(registry.resolve(file.id))
    const wasRecent = isRecent()
    const broken: string[] = []
    const step = Math.ceil(wanted.length / MOST_STEPS)
    for (let at = 0; at < wanted.length; at += step) {
      const isKept = await keeper.storing(async (put) => {
        const batch: WordMedium[] = []
        for (const one of wanted.slice(at, at + step)) batch.push(...(await this.#takeOne(file.id, one, put)))
        if ((await registry.stampOf(file)) !== stamp || (wasRecent && !isRecent())) return false
        keeper.change(file.id, ({ added, taken }) => ({ added, taken: overlaid(taken, batch) }))
        broken.push(...batch.flatMap(({ word, stored }) => (stored ? [] : word)))
        return true
      })
      if (!isKept) return keeper.sweep().then(() => undefined)
    }
    return broken
  }

  /** Nothing if the file could not be read just now, as when another program holds it. That is tried again. */
  async #takeOne(id: string, { name, ...medium }: Wanted, put: Put): Promise<WordMedium[]> {
    const read = await this.parts.readFromFile(id, name)
    if (!read.ok && read.problem.code === 'not-found') return []
    const given = read.ok ? read.value : undefined
    const bytes = given && medium.kind === 'picture' ? await this.parts.scale(given) : given
    return [{ ...medium, stored: (bytes && (await put(medium.kind, bytes))) ?? null }]
  }
}
