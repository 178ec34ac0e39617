import { statSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import type { RoundRecord } from '../../shared/results/progress'
import { appendToLog, makeLog, readLog, type Log } from './history-log'
import { backupOf, setAside } from './set-aside'
import { writeAtomically, type Writer } from './writer'

/** A round that was recorded again after a crash counts once. */
function withoutRepeats(records: RoundRecord[]): RoundRecord[] {
  const byId = new Map<string, RoundRecord>()
  for (const record of records) byId.set(record.id, record)
  return byId.size === records.length ? records : [...byId.values()]
}

/** Every record that is in any of some logs, oldest first. */
const merged = (...logs: RoundRecord[][]): RoundRecord[] =>
  withoutRepeats(logs.flat()).sort((a, b) => a.at - b.at)

function sizeOf(path: string): number {
  try {
    return statSync(path).size
  } catch {
    return 0
  }
}

/** A change for which the whole history is written anew. */
type Edit = (records: RoundRecord[]) => RoundRecord[]

const edited = (records: RoundRecord[], edits: Edit[]): RoundRecord[] =>
  edits.reduce((result, edit) => edit(result), records)

/** Every finished round, one line each. Play only appends, so its length slows nothing. */
export class History {
  /** What the disk still owes. All of it is kept until a write succeeds. */
  #unwritten = new Set<RoundRecord>()
  #edits: Edit[] = []

  constructor(
    private readonly path: string,
    private readonly writer: Writer,
  ) {}

  add(record: RoundRecord): void {
    this.#unwritten.add(record)
    this.#save()
  }

  /** Puts records in, each in the place of its time. */
  insert(records: RoundRecord[]): void {
    this.#edit((stored) => merged(records, stored))
  }

  remove(records: RoundRecord[]): void {
    const ids = new Set(records.map(({ id }) => id))
    for (const record of this.#unwritten) if (ids.has(record.id)) this.#unwritten.delete(record)
    this.#edit((stored) => stored.filter(({ id }) => !ids.has(id)))
  }

  /** Waits for the writes so far, and tells whether they reached the disk. */
  isStored(): Promise<boolean> {
    return this.writer.isStored(this.path)
  }

  /** All the records, oldest first. A damaged log is set aside and rebuilt from both copies. */
  async read(): Promise<RoundRecord[]> {
    await this.writer.settled()
    const unwritten = [...this.#unwritten]
    const edits = [...this.#edits]
    return withoutRepeats(edited(await this.#readStored(), edits).concat(unwritten))
  }

  /** The second copy is read only if the first is damaged or the two differ in size. */
  async #readStored(): Promise<RoundRecord[]> {
    const areAlike = sizeOf(this.path) === sizeOf(backupOf(this.path))
    const log = await readLog(this.path)
    if (log.state === 'good' && areAlike) return log.records
    const copy = await readLog(backupOf(this.path))
    if (log.state === 'newer' || copy.state === 'newer') this.writer.freeze()
    if (log.state === 'damaged' && !this.writer.isFrozen)
      this.writer.report(copy.records.length > 0 ? 'restored' : 'set-aside')
    this.#edit((records) => records)
    return merged(copy.records, log.records)
  }

  #edit(edit: Edit): void {
    this.#edits.push(edit)
    this.#save()
  }

  /** A record that comes later waits for its own turn, behind the session that ended its round. */
  #save(): void {
    const due = [...this.#unwritten]
    this.writer.queue(this.path, async () => {
      if (this.#edits.length > 0) await this.#rewrite([...this.#edits])
      const records = due.filter((record) => this.#unwritten.has(record))
      if (records.length > 0 && !this.writer.isFrozen) await this.#append(records)
    })
  }

  async #append(records: RoundRecord[]): Promise<void> {
    for (const path of [this.path, backupOf(this.path)])
      if (!(await appendToLog(path, makeLog(records)))) return this.writer.freeze()
    for (const record of records) this.#unwritten.delete(record)
  }

  /** Reads the copies afresh, since a round may have been added after the edits were asked for. */
  async #rewrite(edits: Edit[]): Promise<void> {
    const log = await readLog(this.path)
    const copy = await readLog(backupOf(this.path))
    if (log.state === 'newer' || copy.state === 'newer') return this.writer.freeze()
    const text = makeLog(edited(merged(copy.records, log.records), edits))
    const replace = async (path: string, { state }: Log): Promise<void> => {
      if (state === 'damaged') await setAside(path)
      await (text ? writeAtomically(path, text) : rm(path, { force: true }))
    }
    await replace(backupOf(this.path), copy)
    await replace(this.path, log)
    this.#edits.splice(0, edits.length)
  }
}
