import { writeFile } from 'atomically'
import { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import type { StorageNotice } from '../../shared/ipc/contract'

/** How long to keep trying a file that another program, such as a virus scanner, is holding. */
const PATIENCE_MS = 1000

/** Replaces a file all at once: a crash leaves the old contents or the new, never a part. */
export const writeAtomically = (path: string, data: string | Uint8Array): Promise<void> =>
  // Given anything but a stream, `atomically` takes the short write of a nearly full disk for a success.
  writeFile(path, Readable.from([Buffer.from(data)]), { timeout: PATIENCE_MS })

/** Runs the writes of stored data one after another, and tells the player of each kind of trouble once. */
export class Writer {
  #last: Promise<unknown> = Promise.resolve()
  #latest = new Map<string, () => Promise<void>>()
  #failed = new Map<string, () => Promise<void>>()
  #told = new Set<StorageNotice>()
  #frozen = false

  constructor(private readonly tell: (notice: StorageNotice) => void) {}

  report(notice: StorageNotice): void {
    if (this.#told.has(notice)) return
    this.#told.add(notice)
    this.tell(notice)
  }

  /** Data from a newer release was found: from now on nothing is written. */
  freeze(): void {
    this.#frozen = true
    this.report('newer')
  }

  get isFrozen(): boolean {
    return this.#frozen
  }

  /**
   * Queues a write. One that is still waiting is dropped when another with the same key arrives.
   * One that fails is tried again after the next that succeeds.
   */
  queue(key: string, write: () => Promise<void>): void {
    this.#latest.set(key, write)
    this.#last = this.#last.then(() => (this.#latest.get(key) === write ? this.#run(key, write) : undefined))
  }

  /** Lets a moment pass before the writes that are queued next. Quitting still waits for them. */
  hold(milliseconds: number): void {
    const passed = sleep(milliseconds)
    this.#last = this.#last.then(() => passed)
  }

  /** Resolves when no write is left waiting. */
  async settled(): Promise<void> {
    for (let awaited; awaited !== this.#last;) await (awaited = this.#last)
  }

  async #run(key: string, write: () => Promise<void>): Promise<void> {
    this.#latest.delete(key)
    this.#failed.delete(key)
    if (this.#frozen) return
    try {
      await write()
    } catch {
      this.#failed.set(key, write)
      return this.report('cannot-write')
    }
    for (const [other, again] of this.#failed) if (!this.#latest.has(other)) this.queue(other, again)
  }
}
