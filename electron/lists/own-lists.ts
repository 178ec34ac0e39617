import { isUtf8 } from 'node:buffer'
import { mkdir, readdir, rm, rmdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type { NewList } from '../../shared/ipc/contract'
import { fileNameFor } from '../../shared/lists/file-name'
import type { WriteProblem } from '../../shared/lists/library'
import { makeOwnText } from '../../shared/lists/own-text'
import { choicesFor } from '../../shared/import/choices'
import { fail, ok, type Result } from '../../shared/result'
import type { Draft } from '../../shared/lists/draft'
import { makeEntryLines } from '../../shared/import/make'
import type { ReadChoices } from '../../shared/import/word-list'
import { renameWhenFree } from '../storage/held-files'
import { readWordFile } from './disk/read-word-file'
import { replaceUnchanged } from './disk/replace-unchanged'
import { writeAtomically, type Writer } from '../storage/writer'
import { readOwnFile, type OwnFile } from './own-file'
import { without } from './library-record'
import { newId, type ListFile, type Registry } from './registry'

type Written = Promise<Result<string, WriteProblem>>

/** The new contents of a file, and the choices that still hold for it. */
interface Rewritten {
  title: string
  text: string
  choices: ReadChoices
  isRetyped: boolean
}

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

  /** Takes in the file of a list from another computer, as it is. */
  add(id: string, title: string, bytes: Uint8Array, isDeleted: boolean): Written {
    return this.#inTurn(async () => {
      const name = `${fileNameFor(title)}.txt`
      await writeAtomically(
        isDeleted ? this.registry.deletedPath(id, name) : await this.#claimPath(id, title),
        bytes,
      )
      return ok(id)
    })
  }

  /** Saves over a list, unless its file has changed since it had this stamp. */
  replace(list: NewList, original: { id: string; stamp: string }): Written {
    return this.#inTurn(async () => {
      const file = await this.#find(original.id)
      if (!file) return this.#create(list)
      const before = await this.#read(file)
      if (!before || (await this.registry.stampOf(file)) !== original.stamp) return fail('changed-on-disk')
      return this.#rewrite(file, before, list)
    })
  }

  /** Changes the title line alone, unless that would change how the rest is read. */
  rename(id: string, title: string): Written {
    return this.#inTurn(async () => {
      const file = await this.#find(id)
      const before = file && (await this.#read(file))
      if (!file || !before) return fail('cannot-read')
      const text = await before.retitle(title)
      if (!text) return this.#rewrite(file, before, { ...before.list, title })
      const choices = { ...this.registry.choicesOf(file), encoding: undefined }
      return this.#overwrite(file, before, { title, text, choices, isRetyped: false })
    })
  }

  /** Any list, as the editor shows it. Only an own list names an original to save over. */
  async draftOf(id: string): Promise<Result<Draft, WriteProblem>> {
    const file = await this.#find(id)
    // The stamp is taken first, so that a change during the reading counts as a change.
    const stamp = file && (await this.registry.stampOf(file))
    const list = await this.#contentsOf(id)
    const original = stamp ? { id, stamp } : null
    return list ? ok({ ...list, lives: list.lives ?? null, original }) : fail('cannot-read')
  }

  /** Any list, as a file in our own format. */
  async exported(id: string): Promise<{ title: string; text: string } | undefined> {
    const list = await this.#contentsOf(id)
    return list && { title: list.title, text: makeOwnText(list, list.text) }
  }

  async copy(id: string, title: string): Written {
    const list = await this.#contentsOf(id)
    return list ? this.create({ ...list, title }) : fail('cannot-read')
  }

  delete(id: string): Written {
    return this.#inTurn(async () => {
      const file = await this.#find(id)
      if (!file) return fail('cannot-read')
      const isTaken = (await this.registry.deleted()).some((other) => other.id === id)
      const keptId = isTaken ? newId('own') : id
      await renameWhenFree(file.path, await this.#pathToKeep(keptId, file))
      this.#release(file.path)
      this.registry.forget(file.id)
      this.registry.update({ known: without(this.registry.record.known, file.id) })
      return ok(keptId)
    })
  }

  restore(keptId: string): Written {
    return this.#inTurn(async () => {
      const file = (await this.registry.deleted()).find(({ id }) => id === keptId)
      if (!file) return fail('cannot-read')
      const id = (await this.#find(keptId)) ? newId('own') : keptId
      await renameWhenFree(file.path, await this.#claimPath(id, basename(file.path, '.txt')))
      await rmdir(dirname(file.path)).catch(() => undefined)
      return ok(id)
    })
  }

  /** Removes a deleted list for good. */
  erase(keptId: string): Written {
    return this.#inTurn(async () => {
      const file = (await this.registry.deleted()).find(({ id }) => id === keptId)
      if (!file) return fail('cannot-read')
      await rm(dirname(file.path), { recursive: true })
      return ok(keptId)
    })
  }

  /** Makes one change at a time, so that two of them cannot claim the same file name. */
  #inTurn(change: () => Written): Written {
    const written = this.#last.then(change).catch(() => fail('cannot-write'))
    this.#last = written
    return written
  }

  async #find(id: string): Promise<ListFile | undefined> {
    return (await this.registry.own()).find(
      (file) => file.id === this.registry.resolve(id) && file.origin === 'own',
    )
  }

  async #create(list: NewList): Written {
    const id = newId('own')
    await writeAtomically(await this.#claimPath(id, list.title), makeOwnText(list, list.text))
    return ok(id)
  }

  async #choicesFor(file: ListFile): Promise<ReadChoices> {
    return choicesFor(this.registry.choicesOf(file), (await this.registry.stampOf(file)) ?? '')
  }

  async #read(file: ListFile): Promise<OwnFile | undefined> {
    return readOwnFile(file.path, await this.#choicesFor(file))
  }

  /** An own list as it was typed, or another as the player reads it, with all of its sections. */
  async #contentsOf(id: string): Promise<NewList | undefined> {
    const wanted = await this.registry.find(id)
    const found = wanted && (await this.registry.reach(wanted))
    if (!found?.ok) return undefined
    const { file } = found.value
    if (file.origin === 'own') return (await this.#read(file))?.list
    const choices = { ...(await this.#choicesFor(file)), sections: undefined }
    const read = await readWordFile(file.path, { choices })
    if (!read.ok) return undefined
    const { title, language, accents, lives, entries } = read.value
    return { title, language, accents, lives, text: makeEntryLines(entries) }
  }

  /** Saves in our own format. */
  async #rewrite(file: ListFile, before: OwnFile, list: NewList): Written {
    const { corrections, sections, tables } = this.registry.choicesOf(file) ?? {}
    // The file now says all else for itself.
    const choices = before.isOurs ? { corrections, sections, tables } : { sections }
    const text = makeOwnText(list, list.text)
    return this.#overwrite(file, before, { title: list.title, text, choices, isRetyped: !before.isVerbatim })
  }

  async #overwrite(file: ListFile, before: OwnFile, after: Rewritten): Written {
    const { title, text, choices } = after
    // Retyping and decoding both rest on guesses, so the file as it was is kept with the deleted lists.
    if (after.isRetyped || !isUtf8(before.bytes))
      await writeAtomically(await this.#pathToKeep(newId('own'), file), before.bytes)
    if (!(await replaceUnchanged(file.path, before.bytes, text))) return fail('changed-on-disk')
    const isChosen = Object.values(choices).some((choice) => choice !== undefined)
    this.registry.setChoices(file.id, isChosen ? choices : undefined)
    if (fileNameFor(before.list.title).toLowerCase() !== fileNameFor(title).toLowerCase()) {
      await renameWhenFree(file.path, await this.#claimPath(file.id, title))
      this.#release(file.path)
    }
    return ok(file.id)
  }

  /** Unties a name from its id, so that the next file of that name is a list of its own. */
  #release(path: string): void {
    this.registry.update({ own: without(this.registry.record.own, basename(path)) })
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
    const present = Object.entries(this.registry.record.own).filter(([other]) => names.includes(other))
    this.registry.update({ own: { ...Object.fromEntries(present), [name]: id } })
    await this.writer.settled()
    return join(ownFolder, name)
  }
}
