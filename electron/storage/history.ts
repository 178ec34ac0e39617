import { rm, stat } from 'node:fs/promises'
import type { RoundRecord } from '../../shared/state/progress'
import { appendToLog, readLog, type Log } from './history-log'
import { backupOf, setAside } from './set-aside'
import { makeStored } from './stored-text'
import { writeAtomically, type Writer } from './writer'

/** A round that was finished again after a crash keeps only its last result. */
const withoutRepeats = (records: RoundRecord[]): RoundRecord[] => [
  ...new Map(records.map((record) => [record.id, record])).values(),
]

/** Every record that is in either copy, oldest first. */
const merged = (log: Log, copy: Log): RoundRecord[] =>
  withoutRepeats(copy.records.concat(log.records)).sort((a, b) => a.at - b.at)

const sizeOf = async (path: string): Promise<number> => (await stat(path).catch(() => undefined))?.size ?? 0

/** Every finished round, one line each. Play only appends, so its length slows nothing. */
export class History {
  /** What the disk still owes. All of it is kept until a write succeeds. */
  #unwritten = new Set<RoundRecord>()
  #owed?: 'clear' | 'mend'

  constructor(
    private readonly path: string,
    private readonly writer: Writer,
  ) {}

  add(record: RoundRecord): void {
    this.#unwritten.add(record)
    this.#save()
  }

  /** All the records, oldest first. A damaged log is set aside and rebuilt from both copies. */
  async read(): Promise<RoundRecord[]> {
    await this.writer.settled()
    const unwritten = [...this.#unwritten]
    const stored = this.#owed === 'clear' ? [] : await this.#readStored()
    return withoutRepeats(stored.concat(unwritten))
  }

  async clear(): Promise<void> {
    // Reading finds a newer or a damaged log, neither of which may be deleted.
    await this.read()
    await this.writer.settled()
    this.#unwritten.clear()
    this.#owed = 'clear'
    this.#save()
    await this.writer.settled()
  }

  /** The second copy is read only if the first is damaged or the two differ in size. */
  async #readStored(): Promise<RoundRecord[]> {
    const areAlike = (await sizeOf(this.path)) === (await sizeOf(backupOf(this.path)))
    const log = await readLog(this.path)
    if (log.state === 'good' && areAlike) return log.records
    const copy = await readLog(backupOf(this.path))
    if (log.state === 'newer' || copy.state === 'newer') this.writer.freeze()
    if (log.state === 'damaged' && !this.writer.isFrozen)
      this.writer.report(copy.records.length > 0 ? 'restored' : 'set-aside')
    this.#owed ??= 'mend'
    this.#save()
    return merged(log, copy)
  }

  #save(): void {
    this.writer.queue(this.path, async () => {
      const owed = this.#owed
      if (owed === 'clear')
        for (const path of [backupOf(this.path), this.path]) await rm(path, { force: true })
      if (owed === 'mend') await this.#mend()
      if (this.#owed === owed) this.#owed = undefined
      if (this.#unwritten.size > 0) await this.#append([...this.#unwritten])
    })
  }

  async #append(records: RoundRecord[]): Promise<void> {
    const text = records.map(makeStored).join('')
    for (const path of [this.path, backupOf(this.path)])
      if (!(await appendToLog(path, text))) return this.writer.freeze()
    for (const record of records) this.#unwritten.delete(record)
  }

  /** Reads the copies afresh, since a round may have been added after the damage was found. */
  async #mend(): Promise<void> {
    const [log, copy] = [await readLog(this.path), await readLog(backupOf(this.path))]
    const text = merged(log, copy).map(makeStored).join('')
    const rewrite = async (path: string, { state }: Log): Promise<void> => {
      if (state === 'damaged' && !setAside(path)) throw new Error('A damaged file cannot be moved')
      await writeAtomically(path, text)
    }
    await rewrite(backupOf(this.path), copy)
    await rewrite(this.path, log)
  }
}
