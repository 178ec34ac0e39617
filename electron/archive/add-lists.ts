import { readFile } from 'node:fs/promises'
import { parse } from 'node:path'
import type { ArchivedList, Manifest } from '../../shared/archive/manifest'
import { isBundled } from '../../shared/lists/bundled'
import { resolveListId, withListIdsResolved, withSame, type SameAs } from '../../shared/lists/identity'
import { mixOf, withMixRestored, type Mix } from '../../shared/lists/mixes'
import { ownNameOf, withListsJoined, type KnownList, type LibraryRecord } from '../lists/library-record'
import { hashOf, type ListFile, type Registry } from '../lists/registry'
import type { Archive } from './archive'
import type { DataFolder } from './back-up'
import { addMedia, type MediaTarget } from './media'
import { Refusal } from './zip-file'

/** What is to be done for one list of a file. */
export interface ListPlan {
  list: ArchivedList
  /** The list here that is the same under another id. */
  twinId?: string | undefined
  /** The id under which its words are to be written, if they are new here. */
  newId?: string | undefined
  /** The own or deleted list here that has the very same file. */
  sameFileId?: string | undefined
}

/** The smaller id is the one kept, so that every computer comes to the same one, in whatever order it learns them. */
function joined(record: LibraryRecord, first: string, second: string): LibraryRecord {
  const [keptId = '', id = ''] = [first, second].map((one) => resolveListId(record.sameAs, one)).sort()
  const [ownName, otherName] = [keptId, id].map((one) => ownNameOf(record, one))
  // An own list stays in its folder, and two of them stay two.
  if (ownName && otherName) return record
  const files = ownName ? Object.entries(record.files).filter(([other]) => other !== id) : undefined
  return withListsJoined(files ? { ...record, files: Object.fromEntries(files) } : record, id, keptId)
}

const withSameLists = (record: LibraryRecord, { sameLists }: Manifest): LibraryRecord =>
  Object.entries(sameLists).reduce((sum, [old, kept]) => joined(sum, old, kept), record)

async function idsByHash(files: ListFile[]): Promise<Map<string, string>> {
  const ids = new Map<string, string>()
  for (const { id, path } of files) ids.set(hashOf(await readFile(path).catch(() => '')), id)
  return ids
}

/** What this computer has, as the ids will stand once those of a file are taken in. */
class Holdings {
  readonly #sameAs: SameAs
  /** The id that a list has here now, by the id that it will have. */
  readonly #localIds: Map<string, string>
  readonly #archivedIds: Set<string>

  constructor(
    private readonly registry: Registry,
    manifest: Manifest,
    private readonly own: Map<string, string>,
    private readonly deleted: Map<string, string>,
  ) {
    const { sameAs, known, files } = registry.record
    this.#sameAs = Object.entries(manifest.sameLists).reduce((sum, pair) => withSame(sum, ...pair), sameAs)
    const ids = [...Object.keys(known), ...Object.keys(files), ...own.values()]
    this.#localIds = new Map(ids.map((id) => [resolveListId(this.#sameAs, id), id]))
    this.#archivedIds = new Set(manifest.lists.map(({ id }) => resolveListId(this.#sameAs, id)))
  }

  async planFor(list: ArchivedList, hash: string | undefined): Promise<ListPlan> {
    const localId = this.#localIds.get(resolveListId(this.#sameAs, list.id))
    if (list.kind === 'file') {
      const twinId = localId ? undefined : this.#twinOf(list)
      const isNew = hash && (await this.#lacksWords(localId ?? twinId, list, hash))
      return { list, twinId, newId: isNew ? list.id : undefined }
    }
    const twinId = hash && (this.own.get(hash) ?? this.deleted.get(hash))
    if (!hash || twinId)
      return {
        list,
        twinId: list.kind === 'own' && this.#isFree(twinId) ? twinId : undefined,
        sameFileId: twinId,
      }
    // Where the list has been edited on one computer, both versions are kept.
    const isTaken = [...this.own.values(), ...this.deleted.values()].includes(localId ?? list.id)
    if (isTaken) return { list, newId: `own-${hash}` }
    return { list, newId: list.id, twinId: list.kind === 'own' && !localId ? this.#twinOf(list) : undefined }
  }

  /** Lists that the file itself holds apart stay apart. */
  #isFree(id: string | undefined): id is string {
    return !!id && !this.#archivedIds.has(resolveListId(this.#sameAs, id))
  }

  #twinOf({ fingerprint, kind }: ArchivedList): string | undefined {
    const isTwin = ([id, known]: [string, KnownList]): boolean =>
      known.fingerprint?.digest === fingerprint?.digest &&
      this.#isFree(id) &&
      (kind === 'file' || this.registry.placeOf(id)?.origin !== 'own')
    return fingerprint?.digest ? Object.entries(this.registry.record.known).find(isTwin)?.[0] : undefined
  }

  /** Of two copies the later is kept, unless the file itself is here. */
  async #lacksWords(id: string | undefined, { copiedAt = 0 }: ArchivedList, hash: string): Promise<boolean> {
    const file = id === undefined ? undefined : await this.registry.find(id)
    const found = file && (await this.registry.reach(file))
    if (!found?.ok) return true
    const copy = this.registry.known(found.value.file.id)?.copy
    return found.value.file.isCopy === true && copy?.hash !== hash && (copy?.at ?? 0) < copiedAt
  }
}

/** Reads every list of a file, and says what adding it would do. */
export async function planLists(archive: Archive, { registry, keeping }: DataFolder): Promise<ListPlan[]> {
  await keeping.upgraded
  await keeping.copies.settled()
  const own = await idsByHash((await registry.own()).filter(({ origin }) => origin === 'own'))
  const holdings = new Holdings(registry, archive.manifest, own, await idsByHash(await registry.deleted()))
  const plans: ListPlan[] = []
  for (const list of archive.manifest.lists)
    plans.push(await holdings.planFor(list, list.part && hashOf(await archive.bytesOf(list.part))))
  return plans
}

const knownOf = ({ title, fileName, fingerprint, bytes, stamp }: ArchivedList): KnownList => ({
  title,
  fileName,
  fingerprint,
  bytes,
  stamp,
})

/** Writes the words of the lists that are new. Gives what is known of each opened file, with its copy. */
async function writeWords(
  plans: ListPlan[],
  archive: Archive,
  data: DataFolder,
): Promise<Map<string, KnownList>> {
  const copied = new Map<string, KnownList>()
  for (const { list, newId } of plans) {
    if (!newId || !list.part) continue
    const bytes = await archive.bytesOf(list.part)
    const id = data.registry.resolve(newId)
    if (list.kind === 'file') {
      const hash = await data.keeping.copies.write(bytes)
      if (!hash) throw new Refusal('cannot-write')
      copied.set(id, {
        ...knownOf(list),
        copy: { hash, source: '', at: list.copiedAt, choices: list.copyChoices },
      })
    } else if (!(await data.ownLists.add(id, parse(list.fileName).name, bytes, list.kind === 'deleted')).ok)
      throw new Refusal('cannot-write')
  }
  return copied
}

/** The record with what a file says of its lists. Where this computer has a choice of its own, that holds. */
function withArchived(
  record: LibraryRecord,
  manifest: Manifest,
  copied: Map<string, KnownList>,
): LibraryRecord {
  const resolved = <Value>(table: [string, Value][]): Record<string, Value> =>
    Object.fromEntries(table.map(([id, value]) => [resolveListId(record.sameAs, id), value]))
  const played = manifest.lists.filter(({ kind, fingerprint }) => kind !== 'deleted' && fingerprint)
  const known = { ...resolved(played.map((list) => [list.id, knownOf(list)])), ...record.known }
  const copies = resolved([...copied])
  for (const [id, fresh] of Object.entries(copies)) known[id] = { ...known[id], ...fresh }
  return {
    ...record,
    known,
    recent: [...new Set([...record.recent, ...Object.keys(copies)])],
    choices: { ...resolved(Object.entries(manifest.choices)), ...record.choices },
    sides: { ...resolved(Object.entries(manifest.sides)), ...record.sides },
  }
}

function addMixes({ teaching }: Manifest, { storage, registry }: DataFolder): void {
  const resolved = (mixes: Mix[]): Mix[] => withListIdsResolved(registry.record.sameAs, mixes)
  const own = resolved(storage.teaching.value.mixes)
  const mixes = resolved(teaching?.mixes ?? []).reduce(
    (all, mix) => (mixOf(all, mix.listIds) ? all : withMixRestored(all, mix, all.length)),
    own,
  )
  if (mixes !== own) storage.teaching.set({ ...storage.teaching.value, mixes })
}

/** Pictures and sounds go to the list that has their words here. A bundled list is on every computer. */
function mediaTargetOf(listId: string, plans: ListPlan[]): MediaTarget {
  if (isBundled(listId)) return { id: listId, hasTheirWords: false }
  const plan = plans.find(({ list }) => list.id === listId && list.part)
  return plan && { id: plan.newId ?? plan.sameFileId ?? listId, hasTheirWords: plan.newId !== undefined }
}

/** Adds a file's lists, with their pictures and sounds, and its mixes. After a stop anywhere, adding the file again completes that. */
export async function addLists(plans: ListPlan[], archive: Archive, data: DataFolder): Promise<void> {
  const { registry, keeping } = data
  const { manifest } = archive
  for (const { twinId } of plans) if (twinId) registry.store(twinId)
  const same = withSameLists(registry.record, manifest)
  registry.update(
    plans.reduce((sum, { list, twinId }) => (twinId ? joined(sum, list.id, twinId) : sum), same),
  )
  await keeping.copies.inTurn(async () => {
    const copied = await writeWords(plans, archive, data)
    registry.update(withArchived(registry.record, manifest, copied))
  })
  await keeping.copies.sweep()
  await addMedia(archive, keeping.media, (listId) => mediaTargetOf(listId, plans))
  addMixes(manifest, data)
}
