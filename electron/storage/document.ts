import { PATIENCE_MS } from './held-files'
import { backupOf, setAside } from './set-aside'
import { makeStored, parseStored, type Format, type Stored } from './stored-text'
import { writeAtomically, type Writer } from './writer'

/** The format of a JSON file, and what stands for the file until it is written. */
export interface DocumentFormat<Value> extends Format<Value> {
  initial: Value
}

/**
 * One JSON file of stored data, kept in memory and written behind. It survives damage to either copy.
 * Only what was read and is bad counts as damaged. What could not be read is never written over.
 */
export class Document<Value> {
  #value: Value
  #isFound = false
  #isChanged = false
  /** Copies that must be moved out of the way before anything is written over them. */
  #damaged = new Set<string>()
  /** Copies that another program was holding. */
  #unread = new Set<string>()

  constructor(
    private readonly path: string,
    private readonly format: DocumentFormat<Value>,
    private readonly writer: Writer,
  ) {
    this.#value = format.initial
    this.#load(PATIENCE_MS.short)
    if (this.#isBlind) this.#load(PATIENCE_MS.long)
    if (this.#isBlind) writer.report('cannot-read')
  }

  get value(): Value {
    if (this.#isBlind && !this.#isChanged) this.#load(PATIENCE_MS.none)
    return this.#value
  }

  /** Whether there is such a file, even one that is held, or a value has been set. */
  get exists(): boolean {
    return this.#isFound || this.#isChanged || this.#isBlind
  }

  set(value: Value): void {
    this.#value = value
    this.#isChanged = true
    // A value that grew from the stand-in must not take the place of the real one.
    if (!this.#isBlind) this.writer.queue(this.path, () => this.#write(value))
  }

  /** Waits for the writes so far, and tells whether they reached the disk. */
  async isStored(): Promise<boolean> {
    return (await this.writer.isStored(this.path)) && !this.#isBlind
  }

  get #isBlind(): boolean {
    return !this.#isFound && this.#unread.size > 0
  }

  async #write(value: Value): Promise<void> {
    for (const path of [...this.#unread])
      if (this.#read(path, PATIENCE_MS.short).state === 'unread') throw new Error(`${path} is still held`)
    if (this.writer.isFrozen) return
    for (const path of this.#damaged) {
      await setAside(path)
      this.#damaged.delete(path)
    }
    const text = makeStored(this.format, { data: value })
    await writeAtomically(this.path, text)
    await writeAtomically(backupOf(this.path), text)
  }

  #load(patience: number): void {
    const first = this.#read(this.path, patience)
    const isEnough = first.state === 'good' || first.state === 'newer'
    const copy = isEnough ? first : this.#read(backupOf(this.path), patience)
    if (copy.state === 'good') {
      this.#value = copy.value
      this.#isFound = true
    }
    if (this.#damaged.size === 0 || this.#isBlind) return
    const notice = this.#isFound ? 'restored' : 'set-aside'
    const value = this.#value
    // Queued, because nothing is set aside if another file turns out to be from a newer release.
    this.writer.queue(notice, async () => this.writer.report(notice))
    this.writer.queue(this.path, () => this.#write(value))
  }

  #read(path: string, patience: number): Stored<Value> | { state: 'missing' | 'unread' } {
    const read = this.writer.read(path, patience)
    const stored = read.state === 'read' ? parseStored(this.format, read.text, 'data') : read
    if (stored.state === 'newer') this.writer.freeze()
    if (stored.state === 'damaged') this.#damaged.add(path)
    if (stored.state === 'unread') this.#unread.add(path)
    else this.#unread.delete(path)
    return stored
  }
}
