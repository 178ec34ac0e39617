import { readWhenFree } from './held-files'
import { backupOf, setAside } from './set-aside'
import { isMissing, makeStored, parseStored, type Format, type Stored } from './stored-text'
import { writeAtomically, type Writer } from './writer'

/** The format of a JSON file, and what stands for the file until it is written. */
export interface DocumentFormat<Value> extends Format<Value> {
  initial: Value
}

/** One JSON file of stored data, kept in memory and written behind. It survives damage to either copy. */
export class Document<Value> {
  #value: Value
  /** Copies that must be moved out of the way before anything is written over them. */
  #damaged = new Set<string>()

  constructor(
    private readonly path: string,
    private readonly format: DocumentFormat<Value>,
    private readonly writer: Writer,
  ) {
    this.#value = format.initial
    this.#load()
  }

  get value(): Value {
    return this.#value
  }

  set(value: Value): void {
    this.#value = value
    this.writer.queue(this.path, () => this.write(value))
  }

  /** Writes both copies at once, which is only for a task that the writer is running. */
  async write(value: Value): Promise<void> {
    for (const path of this.#damaged) {
      await setAside(path)
      this.#damaged.delete(path)
    }
    const text = makeStored(this.format, { data: value })
    await writeAtomically(this.path, text)
    await writeAtomically(backupOf(this.path), text)
  }

  /** Waits for the writes so far, and tells whether they reached the disk. */
  isStored(): Promise<boolean> {
    return this.writer.isStored(this.path)
  }

  #load(): void {
    const first = this.#read(this.path)
    const copy = first.state === 'good' || first.state === 'newer' ? first : this.#read(backupOf(this.path))
    if (copy.state === 'good') this.#value = copy.value
    if (this.#damaged.size === 0) return
    const notice = copy.state === 'good' ? 'restored' : 'set-aside'
    // Queued, because nothing is set aside if another file turns out to be from a newer release.
    this.writer.queue(notice, async () => this.writer.report(notice))
    this.set(this.#value)
  }

  #read(path: string): Stored<Value> {
    let stored: Stored<Value>
    try {
      stored = parseStored(this.format, readWhenFree(path), 'data')
    } catch (error) {
      stored = { state: isMissing(error) ? 'missing' : 'damaged' }
    }
    if (stored.state === 'newer') this.writer.freeze()
    if (stored.state === 'damaged') this.#damaged.add(path)
    return stored
  }
}
