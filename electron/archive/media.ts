import * as v from 'valibot'
import { MOST_MEDIUM_BYTES } from '../../shared/import/media/medium'
import { ARCHIVE_LIMITS, type Manifest } from '../../shared/archive/manifest'
import {
  joinedMedia,
  ListMediaSchema,
  namesIn,
  namesInTasks,
  overlaid,
  type ListMedia,
} from '../../shared/lists/media/media'
import type { ArchiveSummary } from '../../shared/archive/summary'
import type { MediaKeeper } from '../lists/media/keeper'
import { storedNameOf } from '../lists/media/store'
import type { Archive } from './archive'
import { Refusal, type Part } from './zip-file'

/** What pictures and sounds may take of a file's limits, so that no file is written that could not be opened. */
const ROOM = { bytes: ARCHIVE_LIMITS.fileBytes * 0.85, parts: ARCHIVE_LIMITS.parts * 0.75 }

const partOf = (name: string): string => `media/${name}`

const kindOf = (name: string) => (name.endsWith('.webp') ? 'picture' : 'sound')

/** Packs the pictures and sounds of lists, each once however many lists have it. */
export class MediaPacker {
  /** The manifest's section on them. */
  readonly packed: Manifest['media'] = []
  /** The lists that there was no room for all of. */
  readonly leftOut = new Set<string>()
  readonly #names = new Set<string>()
  #bytes = 0

  constructor(private readonly media: MediaKeeper) {}

  /** The parts for some lists. What was added by hand goes first, since no file has that. */
  async *parts(listIds: readonly string[]): AsyncGenerator<Part> {
    const lists = listIds.flatMap((id) => {
      const record = this.media.records.get(id)
      return record ? { id, record } : []
    })
    for (const side of ['added', 'taken'] as const)
      for (const { id, record } of lists)
        if (!(yield* this.files(namesIn(record[side])))) this.leftOut.add(id)
    for (const { id, record } of lists) {
      const isPacked = ({ stored }: { stored: string | null }): boolean => !stored || this.#names.has(stored)
      const part = `media/list-${this.packed.length + 1}.json`
      this.packed.push({ listId: id, part })
      yield [
        part,
        JSON.stringify({ added: record.added.filter(isPacked), taken: record.taken.filter(isPacked) }),
      ]
    }
  }

  /** The parts for some stored names. Tells whether there was room for all. */
  async *files(names: string[]): AsyncGenerator<Part, boolean> {
    for (const name of names) {
      const bytes = this.#names.has(name) ? undefined : await this.media.store.read(name)
      // One that was damaged on this disk would have the whole file refused.
      if (!bytes || storedNameOf(kindOf(name), bytes) !== name) continue
      if (this.#bytes + bytes.length > ROOM.bytes || this.#names.size >= ROOM.parts) return false
      this.#bytes += bytes.length
      this.#names.add(name)
      yield [partOf(name), bytes, { isCompressed: true }]
    }
    return true
  }
}

async function recordIn(archive: Archive, part: string): Promise<ListMedia> {
  const text = (await archive.bytesOf(part)).toString()
  try {
    return v.parse(ListMediaSchema, JSON.parse(text))
  } catch {
    throw new Refusal('damaged')
  }
}

/** The bytes of a picture or sound, if they are what its name says and fit to be stored. */
async function fileIn(archive: Archive, name: string): Promise<Uint8Array> {
  const bytes = await archive.bytesOf(partOf(name))
  if (bytes.length > MOST_MEDIUM_BYTES || storedNameOf(kindOf(name), bytes) !== name)
    throw new Refusal('damaged')
  return bytes
}

const namesOf = ({ added, taken }: ListMedia): string[] => namesIn([...added, ...taken])

/** A task is sent whole even if one of its pictures had been lost, so only those that came with it count. */
function namesForTasks(archive: Archive): string[] {
  const { tasks, work } = archive.manifest
  return namesInTasks(work ? [work.task] : tasks).filter((name) => archive.has(partOf(name)))
}

/** Checks the pictures and sounds of a file that this computer lacks, and counts them. */
export async function checkMedia(archive: Archive, { store }: MediaKeeper): Promise<ArchiveSummary['media']> {
  const names = new Set(namesForTasks(archive))
  for (const { part } of archive.manifest.media)
    for (const name of namesOf(await recordIn(archive, part))) names.add(name)
  const lacking = [...names].filter((name) => !store.has(name))
  for (const name of lacking) await fileIn(archive, name)
  return { count: names.size, newCount: lacking.length }
}

/** Stores some of a file's pictures and sounds, and then runs what gives them to a list or a task. */
async function withFiles<Value>(
  archive: Archive,
  media: MediaKeeper,
  names: string[],
  claim: () => Promise<Value>,
) {
  return media.storing(async (put) => {
    for (const name of new Set(names)) {
      const bytes = media.store.has(name) ? undefined : await fileIn(archive, name)
      if (bytes) await put(kindOf(name), bytes).catch(() => Promise.reject(new Refusal('cannot-write')))
    }
    return claim()
  }, names)
}

/** Stores the pictures and sounds of a file's tasks, around what adds those tasks. Any that no task keeps go again. */
export async function withTaskMedia<Value>(
  archive: Archive,
  media: MediaKeeper,
  addTasks: () => Promise<Value>,
) {
  return withFiles(archive, media, namesForTasks(archive), addTasks).finally(() => media.sweep())
}

/** The list here that takes the media of one in a file, and whether its words have just come from that file. */
export type MediaTarget = { id: string; hasTheirWords: boolean } | undefined

/** Adds the pictures and sounds of a file's lists. A word that has one here keeps it. */
export async function addMedia(
  archive: Archive,
  media: MediaKeeper,
  targetOf: (listId: string) => MediaTarget,
): Promise<void> {
  for (const { listId, part } of archive.manifest.media) {
    const target = targetOf(listId)
    if (!target) continue
    const theirs = await recordIn(archive, part)
    await withFiles(archive, media, namesOf(theirs), async () => {
      media.change(target.id, (ours) => {
        const joined = joinedMedia(ours, theirs)
        return target.hasTheirWords
          ? { added: joined.added, taken: overlaid(ours.taken, theirs.taken) }
          : joined
      })
      if (!(await media.records.areStored([target.id]))) throw new Refusal('cannot-write')
    })
  }
}
