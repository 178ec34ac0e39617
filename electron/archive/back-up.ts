import { readFile } from 'node:fs/promises'
import { basename, parse } from 'node:path'
import {
  ARCHIVE_LIMITS,
  makeManifest,
  MANIFEST,
  type ArchivedList,
  type ArchivedPlayer,
  type Manifest,
} from '../../shared/archive/manifest'
import type { BackedUp } from '../../shared/archive/summary'
import { isBundled } from '../../shared/lists/bundled'
import { withListIdsResolved } from '../../shared/lists/identity'
import { namesInTasks } from '../../shared/lists/media/media'
import type { Player } from '../../shared/players/roster'
import type { ListKeeping } from '../lists/keep-lists'
import type { OwnLists } from '../lists/own-lists'
import type { ListFile, Registry } from '../lists/registry'
import { SESSION } from '../storage/formats'
import { makeLog } from '../storage/log-text'
import type { Storage } from '../storage/storage'
import { makeStored } from '../storage/stored-text'
import { MediaPacker } from './media'
import { writeZipFile, type Part } from './zip-file'

/** About 7 MB, which is well within the limit for a part. */
const EVENTS_IN_A_PART = 20_000

/** All of a data folder that a `.hangman` file is made from, or added to. */
export interface DataFolder {
  storage: Storage
  registry: Registry
  keeping: ListKeeping
  ownLists: OwnLists
}

interface ListSource {
  id: string
  kind: ArchivedList['kind']
  name: string
  /** Its contents, or nothing if none are left or in reach. */
  read: () => Promise<Uint8Array | string | undefined>
  /** Whether the player would miss it. */
  isShown: boolean
}

async function listSources({ registry, keeping, ownLists }: DataFolder): Promise<ListSource[]> {
  await keeping.upgraded
  const inFolder = await registry.own()
  for (const { id } of inFolder) registry.store(id)
  for (const id of registry.record.recent) if (!registry.copyOf(id)) await keeping.recogniser.remember(id)
  await keeping.copies.settled()
  const asFile =
    (kind: ArchivedList['kind']) =>
    (file: ListFile): ListSource => ({
      id: file.id,
      kind,
      name: basename(file.path),
      read: () => readFile(file.path),
      isShown: true,
    })
  const own = inFolder.filter(({ origin }) => origin === 'own')
  const { recent, known } = registry.record
  // A document that was put among the own lists goes as its words, like any that was opened.
  const documents = inFolder.filter(({ origin }) => origin === 'file').map(({ id }) => registry.resolve(id))
  const others = [...new Set([...recent, ...documents, ...Object.keys(known)])]
  const asCopy = (id: string): ListSource => ({
    id,
    kind: 'file',
    name: registry.known(id)?.fileName ?? basename(registry.placeOf(id)?.path ?? ''),
    async read() {
      const copy = registry.copyOf(id)
      if (copy) return readFile(copy.path).catch(() => undefined)
      return documents.includes(id) ? (await ownLists.exported(id))?.text : undefined
    },
    isShown: recent.includes(id) || documents.includes(id),
  })
  return [
    ...own.map(asFile('own')),
    ...others.filter((id) => !own.some((file) => file.id === id)).map(asCopy),
    ...(await registry.deleted()).map(asFile('deleted')),
  ]
}

/** Gathers the manifest while the parts are being written, and so writes it last. */
class Backup {
  /** The titles of the lists whose words could not be included. */
  readonly leftOut: string[] = []
  readonly #lists: ArchivedList[] = []
  readonly #players: ArchivedPlayer[] = []

  readonly #media: MediaPacker

  constructor(private readonly data: DataFolder) {
    this.#media = new MediaPacker(data.keeping.media)
  }

  /** The titles of the lists whose pictures and sounds could not all be included. */
  get shortOfMedia(): string[] {
    return this.#lists.filter(({ id }) => this.#media.leftOut.has(id)).map(({ title }) => title)
  }

  async *parts(): AsyncGenerator<Part> {
    for (const source of await listSources(this.data)) yield* this.#listParts(source)
    yield* this.#mediaParts()
    for (const player of this.data.storage.roster.players) yield* this.#playerParts(player)
    yield [MANIFEST, makeManifest(this.#manifest())]
  }

  async *#listParts({ id, kind, name, read, isShown }: ListSource): AsyncGenerator<Part> {
    const { title = parse(name).name, fingerprint, bytes, stamp, copy } = this.data.registry.known(id) ?? {}
    const contents = await read()
    const fits = contents !== undefined && Buffer.byteLength(contents) <= ARCHIVE_LIMITS.partBytes
    const part = fits ? `lists/${this.#lists.length + 1}.txt` : undefined
    if (part && contents !== undefined) yield [part, contents]
    else if (isShown) this.leftOut.push(title)
    const copied = kind === 'file' && { copiedAt: copy?.at, copyChoices: copy?.choices }
    this.#lists.push({ id, kind, title, fileName: name, part, fingerprint, bytes, stamp, ...copied })
  }

  async *#mediaParts(): AsyncGenerator<Part> {
    const { keeping, storage } = this.data
    const listIds = new Set(this.#lists.flatMap(({ id, part }) => (part ? id : [])))
    for (const id of listIds) await keeping.taker.complete(id)
    yield* this.#media.files(namesInTasks(storage.tasks))
    yield* this.#media.parts([...listIds, ...keeping.media.records.ids().filter(isBundled)])
  }

  async *#playerParts(player: Player): AsyncGenerator<Part> {
    const { players } = this.data.storage
    const { log, session, profile } = players.data(player.id)
    if (!(await log.isReadable())) throw new Error('A log is held by another program')
    const events = await log.read()
    const logs: string[] = []
    for (let from = 0; from < events.length; from += EVENTS_IN_A_PART) {
      const part = `players/${player.id}/log-${logs.length + 1}.jsonl`
      logs.push(part)
      yield [part, makeLog(events.slice(from, from + EVENTS_IN_A_PART))]
    }
    const part = `players/${player.id}/game.json`
    yield [part, makeStored(SESSION, { data: session.value })]
    const { otherIds = [], otherNames } = profile.value ?? {}
    this.#players.push({
      player,
      otherIds,
      otherNames,
      settings: players.settingsOf(player.id),
      session: part,
      logs,
    })
    players.releaseOthers()
  }

  #manifest(): Manifest {
    const { storage, registry } = this.data
    const { sameAs, choices, sides = {} } = registry.record
    return {
      madeAt: Date.now(),
      lists: this.#lists,
      media: this.#media.packed,
      sameLists: sameAs,
      choices,
      sides,
      players: this.#players,
      currentId: storage.roster.currentId,
      teaching: withListIdsResolved(sameAs, storage.teaching.value),
      tasks: withListIdsResolved(sameAs, storage.tasks),
    }
  }
}

/** Writes every player, log, setting and list to one file. */
export async function backUp(path: string, data: DataFolder): Promise<BackedUp> {
  const backup = new Backup(data)
  await writeZipFile(path, backup.parts())
  return { leftOut: backup.leftOut, shortOfMedia: backup.shortOfMedia }
}
