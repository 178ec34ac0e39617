import { writeFile } from 'atomically'
import { Readable } from 'node:stream'
import type { StorageNotice } from '../../shared/ipc/contract'
import { SYSTEM } from '../app/system'
import { readWhenFree, type Read } from './held-files'

/** Replaces a file all at once: a crash leaves the old contents or the new, never a part. */
export const writeAtomically = (path: string, data: string | Uint8Array): Promise<void> =>
  // Given anything but a stream, `atomically` takes the short write of a nearly full disk for a success.
  writeFile(path, Readable.from([Buffer.from(data)]), { timeout: SYSTEM.heldFileMs })

/** Runs the writes of stored data one after another, and tells the player of each kind of trouble once. */
export class Writer {
  #last: Promise<unknown> = Promise.resolve()
  #waiting: { key: string; write: () => Promise<void> }[] = []
  #failed = new Map<string, () => Promise<void>>()
  #told = new Set<StorageNotice>()
  #frozen = false
  #preparation: { files: ReadonlyMap<string, string>; write: () => Promise<void> } | undefined

  constructor(private readonly tell: (notice: StorageNotice) => void) {}

  report(notice: StorageNotice): void {
    if (this.#told.has(notice)) return
    this.#told.add(notice)
    this.tell(notice)
  }

  /** Data was found that must be left as it is: from now on nothing is written. */
  freeze(reason: 'newer' | 'cannot-read' = 'newer'): void {
    this.#frozen = true
    this.report(reason)
  }

  get isFrozen(): boolean {
    return this.#frozen
  }

  /**
   * Queues a write. None overtakes another, but it replaces one of the same key that waits right before it.
   * One that fails is tried again after the next that succeeds.
   */
  queue(key: string, write: () => Promise<void>): void {
    if (this.#waiting.at(-1)?.key === key) this.#waiting.pop()
    else this.#last = this.#last.then(() => this.#runNext())
    this.#waiting.push({ key, write })
  }

  get isPreparing(): boolean {
    return this.#preparation !== undefined
  }

  /** A stored file's text. Those of a preparation can be read before they are written. */
  read(path: string, patience: number): Read {
    const text = this.#preparation?.files.get(path)
    return text === undefined ? readWhenFree(path, patience) : { state: 'read', text }
  }

  /** Starts on the writing of some files, which has to succeed before any other. Until it has, each write tries it again. */
  prepare(files: ReadonlyMap<string, string>, write: () => Promise<void>): void {
    this.#preparation = { files, write }
    this.queue('preparation', async () => undefined)
  }

  /** Runs a task in its turn among the writes, and tells whether it succeeded. It is never tried again. */
  attempt(task: () => Promise<void>): Promise<boolean> {
    const done = this.#last.then(async () => {
      if (this.#frozen || this.#preparation) return false
      return task().then(
        () => true,
        () => false,
      )
    })
    this.#last = done
    return done
  }

  /** Gives up the writes of some keys that have failed or are waiting. */
  abandon(isAbandoned: (key: string) => boolean): void {
    for (const key of this.#failed.keys()) if (isAbandoned(key)) this.#failed.delete(key)
    for (const waiting of this.#waiting) if (isAbandoned(waiting.key)) waiting.write = async () => undefined
  }

  /** Waits for the writes that are queued so far, and tells whether the last of this key succeeded. */
  async isStored(key: string): Promise<boolean> {
    await this.#last
    return !this.#frozen && !this.hasFailed(key)
  }

  /** Whether the last write of a key that has been tried has failed. */
  hasFailed(key: string): boolean {
    return this.#failed.has(key)
  }

  /** Resolves when no write is left waiting. */
  async settled(): Promise<void> {
    for (let awaited; awaited !== this.#last;) await (awaited = this.#last)
  }

  async #runNext(): Promise<void> {
    const next = this.#waiting.shift()
    if (!next || this.#frozen) return
    try {
      await this.#preparation?.write()
      this.#preparation = undefined
      await next.write()
    } catch {
      this.#failed.set(next.key, next.write)
      return this.report('cannot-write')
    }
    this.#failed.delete(next.key)
    for (const [key, again] of this.#failed)
      if (!this.#waiting.some((other) => other.key === key)) this.queue(key, again)
  }
}
