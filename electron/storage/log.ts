import { statSync } from 'node:fs'
import type { LogEvent, NewEvent } from '../../shared/results/events'
import { mergeLogs } from '../../shared/results/timeline'
import { PATIENCE_MS } from './held-files'
import { appendToLog, lastEvents, makeLog, parseLog, type LogCopy } from './log-text'
import { backupOf, setAside } from './set-aside'
import { writeAtomically, type Writer } from './writer'

function sizeOf(path: string): number {
  try {
    return statSync(path).size
  } catch {
    return 0
  }
}

/** All that a player has done, an event to a line, in two copies. It is only ever added to. */
export class Log {
  /** Every event, those that are not on disk yet included, once the file has been read. */
  #events: LogEvent[] | undefined
  #loading: Promise<LogEvent[] | undefined> | undefined
  /** What the disk still owes. All of it is kept until a write succeeds. */
  #unwritten = new Set<LogEvent>()
  #nextOrder = 0

  constructor(
    private readonly path: string,
    private readonly writer: Writer,
    private readonly computer: string,
  ) {}

  /** Every event. While the file cannot be read, the player is told, and these are only the ones added since. */
  async read(): Promise<readonly LogEvent[]> {
    return (await this.#load()) ?? [...this.#unwritten]
  }

  /** Whether `read` gives every event. */
  async isReadable(): Promise<boolean> {
    return (await this.#load()) !== undefined
  }

  /** The last few events on disk, which a launch can afford to read. */
  latest(): LogEvent[] {
    return lastEvents(this.path)
  }

  /** Adds what has just happened on this computer. Tells whether it reached the disk. */
  add(events: readonly NewEvent[]): Promise<boolean> {
    return this.#append(
      events.map((event) => ({ ...event, computer: this.computer, order: this.#nextOrder++ })),
    )
  }

  /** Adds those events of another log that this one lacks. Tells whether they reached the disk. */
  async merge(events: readonly LogEvent[]): Promise<boolean> {
    const own = await this.#load()
    if (!own) return false
    const fresh = mergeLogs(own, events).slice(own.length)
    this.#orderAfter(fresh)
    return this.#append(fresh)
  }

  /** Lets go of what was read, unless the disk still owes some of it. */
  release(): void {
    if (this.#unwritten.size === 0 && !this.#loading) this.#events = undefined
  }

  /** An event that comes later waits for its own turn, behind the session that led up to it. */
  #append(events: LogEvent[]): Promise<boolean> {
    for (const event of events) {
      this.#unwritten.add(event)
      this.#events?.push(event)
    }
    const due = [...this.#unwritten]
    this.writer.queue(this.path, async () => {
      if (!(await this.#load())) throw new Error(`${this.path} is still held`)
      const owed = due.filter((event) => this.#unwritten.has(event))
      if (owed.length === 0 || this.writer.isFrozen) return
      const text = makeLog(owed)
      for (const path of [this.path, backupOf(this.path)]) await appendToLog(path, text)
      for (const event of owed) this.#unwritten.delete(event)
    })
    return this.writer.isStored(this.path)
  }

  #orderAfter(events: readonly LogEvent[]): void {
    for (const { computer, order } of events)
      if (computer === this.computer && order >= this.#nextOrder) this.#nextOrder = order + 1
  }

  async #load(): Promise<LogEvent[] | undefined> {
    if (this.#events) return this.#events
    this.#loading ??= this.#readStored().then((stored) => {
      this.#loading = undefined
      if (!stored) return void this.writer.report('cannot-read')
      this.#nextOrder = 0
      this.#orderAfter(stored)
      for (const event of this.#unwritten) event.order = this.#nextOrder++
      return (this.#events = mergeLogs(stored, [...this.#unwritten]))
    })
    return this.#loading
  }

  /** One copy, or nothing if it is held. */
  async #readCopy(path: string, patience = PATIENCE_MS.short): Promise<LogCopy | undefined> {
    const read = this.writer.read(path, patience)
    const copy = read.state === 'unread' ? undefined : await parseLog(read.state === 'read' ? read.text : '')
    if (copy?.state === 'newer') this.writer.freeze()
    return copy
  }

  /** The second copy is read only if the first is held or damaged, or the two differ in size. */
  async #readStored(): Promise<LogEvent[] | undefined> {
    const areAlike = sizeOf(this.path) === sizeOf(backupOf(this.path))
    let first = await this.#readCopy(this.path)
    if (first?.state === 'good' && areAlike) return first.events
    const second = await this.#readCopy(backupOf(this.path))
    if (!first && second?.state === 'good' && areAlike) return second.events
    first ??= await this.#readCopy(this.path, PATIENCE_MS.long)
    if (!first) return undefined
    if (first.state === 'damaged' && !this.writer.isFrozen)
      this.writer.report(second?.events.length ? 'restored' : 'set-aside')
    this.writer.queue(`${this.path} mended`, () => this.#mend())
    return mergeLogs(first.events, second?.events ?? [])
  }

  /** Makes both copies whole from the good lines of either. They are read afresh, since either may have grown. */
  async #mend(): Promise<void> {
    const first = await this.#readCopy(this.path)
    const second = await this.#readCopy(backupOf(this.path))
    if (!first || !second || this.writer.isFrozen) return
    const text = makeLog(mergeLogs(first.events, second.events))
    const replace = async (path: string, { state }: LogCopy): Promise<void> => {
      if (state === 'damaged') await setAside(path)
      await writeAtomically(path, text)
    }
    // The damaged one first, so that a kill between the two leaves every event in one copy at least.
    const copies = [[backupOf(this.path), second] as const, [this.path, first] as const]
    for (const [path, copy] of first.state === 'damaged' ? copies.reverse() : copies)
      await replace(path, copy)
  }
}
