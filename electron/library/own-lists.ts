import { randomUUID } from 'node:crypto'
import { constants } from 'node:fs'
import { copyFile, mkdir, readdir, readFile, rename, rmdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type { NewList } from '../../shared/ipc/contract'
import { fileNameFor } from '../../shared/library/file-name'
import type { WriteProblem } from '../../shared/library/library'
import { fail, ok, type Result } from '../../shared/result'
import { makeWordFile } from '../../shared/wordfile/make'
import type { ReadChoices } from '../../shared/wordfile/word-list'
import { readWordFile } from '../disk/read-word-file'
import { writeAtomically, type Writer } from '../storage/writer'
import { inspect } from './open-list'
import { without } from './places'
import { idFor, type ListFile, type Registry } from './registry'

type Written = Promise<Result<string, WriteProblem>>

const newId = (): string => idFor('own', randomUUID())

/** The player's own lists: plain text files in one folder. Each method gives the id of the list it wrote. */
export class OwnLists {
  #last: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly registry: Registry,
    private readonly writer: Writer,
  ) {}

  create(list: NewList): Written {
    return this.#inTurn(() => this.#create(list))
  }

  /** Saves over a list, unless its file has changed since it had this stamp. */
  replace(list: NewList, original: { id: string; stamp: string }): Written {
    return this.#inTurn(async () => {
      const file = await this.#find(original.id)
      if (!file) return this.#create(list)
      if ((await inspect(file))?.stamp !== original.stamp) return fail('changed-on-disk')
      return this.#overwrite(file, list, this.registry.places.choices[file.id])
    })
  }

  rename(id: string, title: string): Written {
    return this.#inTurn(async () => {
      const file = await this.#find(id)
      // Columns that the player has swapped or left out for play stay in the file as they are.
      const choices = { ...this.registry.places.choices[id], wordColumn: undefined, clueColumn: undefined }
      const read = file && (await readWordFile(file.path, { choices }))
      return file && read?.ok ? this.#overwrite(file, { ...read.value, title }, choices) : fail('cannot-read')
    })
  }

  /** Any list, as the player reads it. */
  async contentsOf(id: string): Promise<NewList | undefined> {
    const file = await this.registry.find(id)
    const read = file && (await readWordFile(file.path, { choices: this.registry.places.choices[id] }))
    return read?.ok ? read.value : undefined
  }

  async copy(id: string, title: string): Written {
    const list = await this.contentsOf(id)
    return list ? this.create({ ...list, title }) : fail('cannot-read')
  }

  delete(id: string): Written {
    return this.#inTurn(async () => {
      const file = await this.#find(id)
      if (!file) return fail('cannot-read')
      const isTaken = (await this.registry.deleted()).some((other) => other.id === id)
      const keptId = isTaken ? newId() : id
      await rename(file.path, await this.#pathToKeep(keptId, file))
      this.#release(file.path)
      return ok(keptId)
    })
  }

  restore(keptId: string): Written {
    return this.#inTurn(async () => {
      const file = (await this.registry.deleted()).find(({ id }) => id === keptId)
      if (!file) return fail('cannot-read')
      const id = (await this.#find(keptId)) ? newId() : keptId
      await rename(file.path, await this.#claimPath(id, basename(file.path, '.txt')))
      await rmdir(dirname(file.path)).catch(() => undefined)
      return ok(id)
    })
  }

  /** Makes one change at a time, so that two of them cannot claim the same file name. */
  #inTurn(change: () => Written): Written {
    const written = this.#last.then(change).catch(() => fail('cannot-write'))
    this.#last = written
    return written
  }

  async #find(id: string): Promise<ListFile | undefined> {
    return (await this.registry.own()).find((file) => file.id === id && file.origin === 'own')
  }

  async #create(list: NewList): Written {
    const id = newId()
    await writeAtomically(await this.#claimPath(id, list.title), makeWordFile(list))
    return ok(id)
  }

  async #overwrite(file: ListFile, list: NewList, choices?: ReadChoices): Written {
    const before = await readWordFile(file.path, { choices })
    // A file may hold more than was read of it, such as remarks or unused clues. It is kept with the deleted lists.
    if (!before.ok || makeWordFile(before.value) !== (await readFile(file.path, 'utf8')))
      await copyFile(file.path, await this.#pathToKeep(newId(), file), constants.COPYFILE_EXCL)
    await writeAtomically(file.path, makeWordFile(list))
    // The file now says for itself how it is to be read.
    this.registry.forgetChoices(file.id)
    if (
      before.ok &&
      fileNameFor(before.value.title).toLowerCase() !== fileNameFor(list.title).toLowerCase()
    ) {
      await rename(file.path, await this.#claimPath(file.id, list.title))
      this.#release(file.path)
    }
    return ok(file.id)
  }

  /** Unties a name from its id, so that the next file of that name is a list of its own. */
  #release(path: string): void {
    this.registry.update({ own: without(this.registry.places.own, basename(path)) })
  }

  async #pathToKeep(id: string, file: ListFile): Promise<string> {
    const path = this.registry.deletedPath(id, basename(file.path))
    await mkdir(dirname(path), { recursive: true })
    return path
  }

  /** An unused path for a title. It is tied to the id before any file moves, so a crash cannot part them. */
  async #claimPath(id: string, title: string): Promise<string> {
    const { ownFolder } = this.registry
    await mkdir(ownFolder, { recursive: true })
    const names = await readdir(ownFolder)
    const taken = new Set(names.map((name) => name.normalize().toLowerCase()))
    let name = `${fileNameFor(title)}.txt`
    for (let copy = 2; taken.has(name.normalize().toLowerCase()); copy++)
      name = `${fileNameFor(title)} (${copy}).txt`
    const present = Object.entries(this.registry.places.own).filter(([other]) => names.includes(other))
    this.registry.update({ own: { ...Object.fromEntries(present), [name]: id } })
    await this.writer.settled()
    return join(ownFolder, name)
  }
}
