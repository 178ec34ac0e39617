import { createHash, randomBytes } from 'node:crypto'
import { stat } from 'node:fs/promises'
import { basename, dirname, extname, join, parse, relative, resolve } from 'node:path'
import { ARCHIVE_ENDING, ARCHIVE_KIND } from '../../shared/archive/summary'
import type { KeptChoices } from '../../shared/import/choices'
import type { FileProblem } from '../../shared/import/word-list'
import { bundledId, isBundled } from '../../shared/lists/bundled'
import { resolveListId } from '../../shared/lists/identity'
import type { Origin } from '../../shared/lists/library'
import { fail, ok, type Result } from '../../shared/result'
import { SYSTEM, type FileLocation } from '../app/system'
import type { Document } from '../storage/document'
import { Drives } from './disk/drives'
import { listNestedWordFiles, listsInFolder, listWordFiles } from './disk/list-word-files'
import { problemOf } from './disk/read-word-file'
import { lookUp, ownNameOf, without, withPlace, type KnownList, type LibraryRecord } from './library-record'

const PLAYERS_LIST_ID = /^(own|file)-[a-z0-9]{1,75}$/

export interface ListFile {
  id: string
  path: string
  origin: Origin
  /** The path is that of the app's copy of the list's words. */
  isCopy?: true
}

/** What is known of a file without opening it. */
export interface Inspected {
  bytes: number
  /** Changes whenever the file does. */
  stamp: string
  location: FileLocation
}

/** A file that is in reach. */
export type Found = Inspected & { file: ListFile }

/** Twenty digits that stand for a text without giving it away. */
export const hashOf = (text: string | Uint8Array): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 20)

/** An id that is the same whenever the path or the name is. */
export const idFor = (kind: string, name: string): string => `${kind}-${hashOf(name)}`

/** An id that no list on any computer has. */
export const newId = (kind: string): string => `${kind}-${randomBytes(10).toString('hex')}`

/** Turns the ids that the page uses into files. It knows only what is bundled or what the player chose. */
export class Registry {
  readonly ownFolder: string
  readonly deletedFolder: string
  readonly copiesFolder: string
  readonly drives = new Drives()
  /** Whatever reads the player's lists waits for this, which converts those of an older format. */
  upgraded: Promise<unknown> = Promise.resolve()
  #seen = new Map<string, ListFile>()
  /** The ids of files that have been chosen or listed, by path. They are stored once the list is used. */
  #unstored = new Map<string, string>()
  #idsByPath = new WeakMap<object, Map<string, string>>()
  #archives = new Map<string, string>()
  #bundled?: Promise<ListFile[]>

  constructor(
    private readonly bundledFolder: string,
    dataFolder: string,
    private readonly document: Document<LibraryRecord>,
  ) {
    this.ownFolder = resolve(dataFolder, 'lists')
    this.deletedFolder = resolve(dataFolder, 'deleted')
    this.copiesFolder = resolve(dataFolder, 'copies')
  }

  get record(): LibraryRecord {
    return this.document.value
  }

  update(change: Partial<LibraryRecord>): void {
    this.document.set({ ...this.record, ...change })
  }

  /** The id that a list has today. */
  resolve(id: string): string {
    return resolveListId(this.record.sameAs, id)
  }

  known(id: string): KnownList | undefined {
    return lookUp(this.record.known, id)
  }

  setKnown(id: string, known: KnownList): void {
    this.update({ known: { ...this.record.known, [id]: known } })
  }

  /** Gives an id to a file that the player has chosen: that of the list last seen there, or else a new one. */
  adopt(chosen: string): ListFile {
    const path = resolve(chosen)
    const isOwn = relative(this.ownFolder, dirname(path)) === '' && extname(path) === '.txt'
    const origin = isOwn ? 'own' : 'file'
    const stored = isOwn ? lookUp(this.record.own, basename(path)) : this.#storedIdAt(path)
    if (stored) this.#unstored.delete(path)
    const file: ListFile = { id: stored ?? this.#unstoredIdAt(path, origin), path, origin }
    this.#seen.set(file.id, file)
    return file
  }

  /** Gives ids to the files that the player has opened, dropped or named. Some may be `.hangman` files. */
  adoptAll(paths: readonly string[]): string[] {
    return paths.map((path) => {
      if (extname(path).toLowerCase() !== `.${ARCHIVE_ENDING}`) return this.adopt(path).id
      const id = newId(ARCHIVE_KIND)
      this.#archives.set(id, resolve(path))
      return id
    })
  }

  archivePath(id: string): string | undefined {
    return this.#archives.get(id)
  }

  /** A list's file, in reach or not. For a list that has none on this computer, its copy. */
  async find(anyId: string): Promise<ListFile | undefined> {
    if (isBundled(anyId)) return (await this.bundled()).find((file) => file.id === anyId)
    await this.upgraded
    const id = this.resolve(anyId)
    if (this.record.unplaced?.includes(id) && !this.placeOf(id))
      await Promise.all(this.record.folders.map((folder) => this.inFolder(folder)))
    // While an own list is being renamed, or if that was cut short, both of its names are stored.
    const hasTwoNames = Object.values(this.record.own).filter((other) => other === id).length > 1
    const renamed = hasTwoNames ? (await this.own()).find((file) => file.id === id) : undefined
    return renamed ?? this.placeOf(id) ?? this.copyOf(id) ?? this.#lastSeen(id)
  }

  /** Where a list's file is stored as being. */
  placeOf(id: string): ListFile | undefined {
    const name = ownNameOf(this.record, id)
    if (name !== undefined) return { id, path: join(this.ownFolder, name), origin: 'own' }
    const path = lookUp(this.record.files, id)
    return path === undefined ? undefined : { id, path, origin: 'file' }
  }

  copyOf(id: string): ListFile | undefined {
    const copy = this.known(id)?.copy
    return copy && { id, path: this.copyPath(copy.hash), origin: 'file', isCopy: true }
  }

  copyPath(hash: string): string {
    return join(this.copiesFolder, `${hash}.txt`)
  }

  /** The name that the player knows a file by. */
  nameOf({ id, path, isCopy }: ListFile): string {
    return (isCopy && this.known(id)?.fileName) || basename(path)
  }

  /** Looks at a file, and gives up on a drive that is silent. Whatever reads a list asks this first. */
  async inspect({ path, origin, isCopy }: ListFile): Promise<Result<Inspected, FileProblem>> {
    const isOutside = origin === 'file' && !isCopy
    try {
      const found = await (isOutside ? this.drives.promptly(dirname(path), () => stat(path)) : stat(path))
      return ok({
        bytes: found.size,
        stamp: origin === 'bundled' ? 'bundled' : `${found.mtimeMs}-${found.size}`,
        location: isOutside && found.isFile() ? SYSTEM.location(path, found) : 'here',
      })
    } catch (error) {
      return fail(problemOf(error))
    }
  }

  /** A file as it is found, or in its place the list's copy if only that is in reach. */
  async reach(file: ListFile): Promise<Result<Found, FileProblem>> {
    const found = await this.inspect(file)
    if (found.ok) return ok({ ...found.value, file })
    const copy = file.isCopy ? undefined : this.copyOf(file.id)
    const reached = copy && (await this.reach(copy))
    return reached?.ok ? reached : found
  }

  /** A file's stamp, or nothing if it is out of reach. */
  async stampOf(file: ListFile): Promise<string | undefined> {
    const found = await this.inspect(file)
    return found.ok ? found.value.stamp : undefined
  }

  bundled(): Promise<ListFile[]> {
    this.#bundled ??= listNestedWordFiles(this.bundledFolder).then((paths) =>
      paths.map((path) => ({ id: bundledId(parse(path).name), path, origin: 'bundled' })),
    )
    return this.#bundled
  }

  async own(): Promise<ListFile[]> {
    return (await this.inFolder(this.ownFolder)) ?? []
  }

  /** Deleted lists, each in a folder that is named by its id. */
  async deleted(): Promise<ListFile[]> {
    const paths = await listNestedWordFiles(this.deletedFolder).catch(() => [])
    const files = paths.map((path): ListFile => ({ id: basename(dirname(path)), path, origin: 'own' }))
    return files.filter(({ id }) => PLAYERS_LIST_ID.test(id))
  }

  /** Where a deleted list is kept. */
  deletedPath(id: string, fileName: string): string {
    return join(this.deletedFolder, id, fileName)
  }

  /** The word files in a folder, or nothing if it is out of reach. */
  async inFolder(folder: string): Promise<ListFile[] | undefined> {
    await this.upgraded
    const listed =
      folder === this.ownFolder
        ? listWordFiles(folder)
        : this.drives.inTurn(folder, () => listsInFolder(folder))
    const paths = await listed.catch(() => undefined)
    return paths?.map((path) => this.adopt(path))
  }

  /** Stores the id of a file that was only chosen or listed, so that it means that file after a restart. */
  store(id: string): void {
    const file = this.#seen.get(id)
    if (!file || this.#unstored.get(file.path) !== id) return
    this.#unstored.delete(file.path)
    this.update(withPlace(this.record, id, file.path, file.origin === 'own'))
  }

  /** Puts lists that are being played first among the recent ones. */
  markUsed(anyIds: readonly string[]): void {
    const ids = anyIds.map((id) => this.resolve(id))
    for (const id of ids) this.store(id)
    const used = ids.filter((id) => this.placeOf(id) ?? this.copyOf(id))
    this.update({ recent: [...new Set([...used, ...this.record.recent])] })
  }

  /** Takes a recent list or an added folder out of the library, and lets go of the list's copy. */
  forget(id: string): void {
    const { recent, folders } = this.record
    const known = this.known(id)
    this.update({
      recent: recent.filter((other) => other !== id),
      folders: folders.filter((folder) => idFor('folder', folder) !== id),
      ...(known && { known: { ...this.record.known, [id]: { ...known, copy: undefined } } }),
    })
  }

  /** How the player has chosen to read a file. A copy shares only its sections with the file that it was made from. */
  choicesOf({ id, isCopy }: Pick<ListFile, 'id' | 'isCopy'>): KeptChoices | undefined {
    const kept = lookUp(this.record.choices, id)
    return isCopy ? { ...this.known(id)?.copy?.choices, sections: kept?.sections } : kept
  }

  /** Stores how a list's file is read. With nothing, it is read by the importer's own guesses. */
  setChoices(id: string, kept: KeptChoices | undefined): void {
    this.store(id)
    this.update({ choices: kept ? { ...this.record.choices, [id]: kept } : without(this.record.choices, id) })
  }

  #storedIdAt(path: string): string | undefined {
    const { files } = this.record
    const ids = this.#idsByPath.get(files) ?? new Map(Object.entries(files).map(([id, at]) => [at, id]))
    this.#idsByPath.set(files, ids)
    return ids.get(path)
  }

  #unstoredIdAt(path: string, origin: 'own' | 'file'): string {
    const given = this.#unstored.get(path)
    const id =
      given && this.resolve(given) === given ? given : (this.#format2Id(path, origin) ?? newId(origin))
    this.#unstored.set(path, id)
    return id
  }

  /** Format 2 made an id from a path, or from the name of a file that was put among the own lists by hand. */
  #format2Id(path: string, origin: 'own' | 'file'): string | undefined {
    const { upgrades, unplaced, own } = this.record
    let id = idFor(origin, origin === 'own' ? basename(path) : path)
    while (origin === 'own' && Object.values(own).includes(id)) id = idFor('own', id)
    const mayBeInUse = upgrades.includes('identities') || unplaced?.includes(id)
    return mayBeInUse && this.resolve(id) === id && !this.placeOf(id) ? id : undefined
  }

  /** A file whose id is not stored, or an own list that has gone, unless another list has taken its place. */
  #lastSeen(id: string): ListFile | undefined {
    const file = this.#seen.get(id)
    if (!file) return undefined
    const taken =
      file.origin === 'own' ? lookUp(this.record.own, basename(file.path)) : this.#storedIdAt(file.path)
    return (taken ?? this.#unstored.get(file.path) ?? id) === id ? file : undefined
  }
}
