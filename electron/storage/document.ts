import { readFileSync } from 'node:fs'
import * as v from 'valibot'
import { backupOf, setAside } from './set-aside'
import { isMissing, makeStored, parseStored, type Stored } from './stored-text'
import { writeAtomically, type Writer } from './writer'

/** One JSON file of stored data, kept in memory and written behind. It survives damage to either copy. */
export class Document<Value> {
  #value: Value
  /** Copies that must be moved out of the way before anything is written over them. */
  #damaged = new Set<string>()

  constructor(
    private readonly path: string,
    private readonly schema: v.GenericSchema<unknown, Value>,
    fallback: Value,
    private readonly writer: Writer,
  ) {
    this.#value = fallback
    this.#load()
  }

  get value(): Value {
    return this.#value
  }

  set(value: Value): void {
    this.#value = value
    this.writer.queue(this.path, async () => {
      for (const path of this.#damaged) {
        if (!setAside(path)) throw new Error('A damaged file cannot be moved')
        this.#damaged.delete(path)
      }
      const text = makeStored({ data: value })
      await writeAtomically(this.path, text)
      await writeAtomically(backupOf(this.path), text)
    })
  }

  #load(): void {
    const first = this.#read(this.path)
    const copy = first.state === 'good' || first.state === 'newer' ? first : this.#read(backupOf(this.path))
    if (copy.state === 'good') this.#value = copy.value.data
    if (this.#damaged.size === 0) return
    const notice = copy.state === 'good' ? 'restored' : 'set-aside'
    // Queued, because nothing is set aside if another file turns out to be from a newer release.
    this.writer.queue(notice, async () => this.writer.report(notice))
    this.set(this.#value)
  }

  #read(path: string): Stored<{ data: Value }> {
    let stored: Stored<{ data: Value }>
    try {
      const schema = v.object({ data: this.schema }) as v.GenericSchema<unknown, { data: Value }>
      stored = parseStored(readFileSync(path, 'utf8'), schema)
    } catch (error) {
      stored = { state: isMissing(error) ? 'missing' : 'damaged' }
    }
    if (stored.state === 'newer') this.writer.freeze()
    if (stored.state === 'damaged') this.#damaged.add(path)
    return stored
  }
}
