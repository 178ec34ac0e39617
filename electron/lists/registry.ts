import { createHash } from 'node:crypto'
import { stat } from 'node:fs/promises'
import { basename, dirname, extname, join, parse, relative, resolve } from 'node:path'
import { bundledId, isBundled } from '../../shared/lists/bundled'
import type { Origin } from '../../shared/lists/library'
import { fail, ok, type Result } from '../../shared/result'
import type { FileProblem } from '../../shared/import/word-list'
import { SYSTEM, type Whereabouts } from '../app/system'
import { Drives } from './disk/drives'
import { listNestedWordFiles, listWordFiles } from './disk/list-word-files'
import { problemOf } from './disk/read-word-file'
import type { Document } from '../storage/document'
import { without, type LibraryRecord } from './library-record'

const MOST_RECENT = 12
const OWN_ID = /^own-[a-z0-9]{1,76}$/

export interface ListFile {
  id: string
  path: string
  origin: Origin
}

/** What is known of a file without opening it. */
export interface Inspected {
  bytes: number
  /** Changes whenever the file does. */
  stamp: string
  whereabouts: Whereabouts
}

/** An id that stands for a path or a name without giving it away. */
export const idFor = (kind: string, name: string): string =>
  `${kind}-${createHash('sha256').update(name).digest('hex').slice(0, 20)}`

/** Turns the ids that the page uses into files. It knows only what is bundled or what the player chose. */
export class Registry {
  readonly ownFolder: string
  readonly deletedFolder: string
  readonly drives = new Drives()
  #seen = new Map<string, ListFile>()
  #bundled?: Promise<ListFile[]>

  constructor(
    private readonly bundledFolder: string,
    dataFolder: string,
    private readonly document: Document<LibraryRecord>,
  ) {
    this.ownFolder = resolve(dataFolder, 'lists')
    this.deletedFolder = resolve(dataFolder, 'deleted')
  }

  get record(): LibraryRecord {
    return this.document.value
  }

  update(change: Partial<LibraryRecord>): void {
    this.document.set({ ...this.record, ...change })
  }

  /** Gives an id to a file that the player has chosen. */
  adopt(chosen: string): ListFile {
    const path = resolve(chosen)
    const name = basename(path)
    const isOwn = relative(this.ownFolder, dirname(path)) === '' && extname(path) === '.txt'
    const file: ListFile = isOwn
      ? { id: this.#ownId(name), path, origin: 'own' }
      : { id: idFor('file', path), path, origin: 'file' }
    this.#seen.set(file.id, file)
    return file
  }

  async find(id: string): Promise<ListFile | undefined> {
    if (isBundled(id)) return (await this.bundled()).find((file) => file.id === id)
    if (id.startsWith('own-')) return (await this.own()).find((file) => file.id === id) ?? this.#lastSeen(id)
    const path = Object.hasOwn(this.record.files, id) ? this.record.files[id] : undefined
    return path === undefined ? this.#seen.get(id) : { id, path, origin: 'file' }
  }

  /** Looks at a file, and gives up on a drive that is silent. Whatever reads a list asks this first. */
  async inspect({ path, origin }: ListFile): Promise<Result<Inspected, FileProblem>> {
    const isOutside = origin === 'file'
    try {
      const found = await (isOutside ? this.drives.promptly(dirname(path), () => stat(path)) : stat(path))
      return ok({
        bytes: found.size,
        stamp: origin === 'bundled' ? 'bundled' : `${found.mtimeMs}-${found.size}`,
        whereabouts: isOutside && found.isFile() ? SYSTEM.whereabouts(path, found) : 'here',
      })
    } catch (error) {
      return fail(problemOf(error))
    }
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
    return files.filter(({ id }) => OWN_ID.test(id))
  }

  /** The word files in a folder, or nothing if it is out of reach. */
  async inFolder(folder: string): Promise<ListFile[] | undefined> {
    const list = (): Promise<string[]> => listWordFiles(folder)
    const listed = folder === this.ownFolder ? list() : this.drives.inTurn(folder, list)
    const paths = await listed.catch(() => undefined)
    return paths?.map((path) => this.adopt(path))
  }

  /** Remembers files that are being played, so that they are found again after a restart. */
  markUsed(ids: readonly string[]): void {
    const used = ids.flatMap((id) => this.#seen.get(id) ?? []).filter(({ origin }) => origin === 'file')
    const files = { ...this.record.files, ...Object.fromEntries(used.map(({ id, path }) => [id, path])) }
    const recent = [...new Set([...ids.filter((id) => Object.hasOwn(files, id)), ...this.record.recent])]
    this.update({ files, recent: recent.slice(0, MOST_RECENT) })
  }

  /** Takes a recent file or an added folder out of the library. Nothing on disk changes. */
  forget(id: string): void {
    const { recent, folders } = this.record
    this.update({
      recent: recent.filter((other) => other !== id),
      folders: folders.filter((folder) => idFor('folder', folder) !== id),
    })
  }

  /** Changes which sections of a file are played, and nothing else of how it is read. */
  chooseSections(id: string, sections: string[] | undefined): void {
    const { choices } = this.record
    this.update({ choices: { ...choices, [id]: { ...choices[id], sections } } })
  }

  /** From now on the file is read by the reader's own guesses. */
  forgetChoices(id: string): void {
    this.update({ choices: without(this.record.choices, id) })
  }

  /** Where a deleted list is kept. */
  deletedPath(id: string, fileName: string): string {
    return join(this.deletedFolder, id, fileName)
  }

  /** A file put there by hand is known by its name, unless a list that once had the name still has that id. */
  #ownId(name: string): string {
    const { own } = this.record
    let id = idFor('own', name)
    while (Object.values(own).includes(id)) id = idFor('own', id)
    return own[name] ?? id
  }

  /** An own list that has gone, so that a message can name it. Another list may have taken its place. */
  #lastSeen(id: string): ListFile | undefined {
    const file = this.#seen.get(id)
    return file && this.#ownId(basename(file.path)) === id ? file : undefined
  }
}
