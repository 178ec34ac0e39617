import { mkdir, open, readFile, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import { RecordSchema, type RoundRecord } from '../../shared/state/progress'
import { backupOf, setAside } from './set-aside'
import { isMissing, makeStored, parseStored } from './stored-text'
import { writeAtomically, type Writer } from './writer'

/** Enough of the file's end to hold its last line. */
const TAIL_BYTES = 16_384

interface Log {
  records: RoundRecord[]
  state: 'good' | 'damaged' | 'newer'
}

async function readLog(path: string): Promise<Log> {
  try {
    const lines = (await readFile(path, 'utf8')).split('\n').filter((line) => line.trim() !== '')
    const stored = lines.map((line) => parseStored(line, RecordSchema))
    const state = (['newer', 'damaged'] as const).find((bad) => stored.some((line) => line.state === bad))
    return {
      records: stored.flatMap((line) => (line.state === 'good' ? line.value : [])),
      state: state ?? 'good',
    }
  } catch (error) {
    return { records: [], state: isMissing(error) ? 'good' : 'damaged' }
  }
}

/** Adds lines to a log, unless it is from a newer release. Returns whether it did. */
async function append(path: string, text: string): Promise<boolean> {
  await mkdir(dirname(path), { recursive: true })
  const file = await open(path, 'a+')
  try {
    const { size } = await file.stat()
    const length = Math.min(size, TAIL_BYTES)
    const tail = (await file.read(Buffer.alloc(length), 0, length, size - length)).buffer.toString()
    if (parseStored(tail.trimEnd().split('\n').at(-1) ?? '', RecordSchema).state === 'newer') return false
    await file.appendFile(size === 0 || tail.endsWith('\n') ? text : `\n${text}`)
    await file.datasync()
    return true
  } finally {
    await file.close()
  }
}

/** A round that was finished again after a crash keeps only its last result. */
const withoutRepeats = (records: RoundRecord[]): RoundRecord[] => [
  ...new Map(records.map((record) => [record.id, record])).values(),
]

/** Every finished round, one line each. Play only appends, so its length slows nothing. */
export class History {
  #unwritten: RoundRecord[] = []

  constructor(
    private readonly path: string,
    private readonly writer: Writer,
  ) {}

  add(record: RoundRecord): void {
    this.#unwritten.push(record)
    this.writer.queue(this.path, async () => {
      const count = this.#unwritten.length
      const text = this.#unwritten.map(makeStored).join('')
      if (!(await append(this.path, text))) return this.writer.freeze()
      this.#unwritten.splice(0, count)
      await append(backupOf(this.path), text)
    })
  }

  /** All the records, oldest first. A damaged log is set aside and rebuilt from both copies. */
  async read(): Promise<RoundRecord[]> {
    await this.writer.settled()
    const log = await readLog(this.path)
    if (log.state === 'newer') this.writer.freeze()
    const isWhole = log.state !== 'damaged' && log.records.length > 0
    const records = isWhole ? log.records : await this.#rebuild(log)
    return withoutRepeats(records.concat(this.#unwritten))
  }

  async clear(): Promise<void> {
    await this.read()
    this.#unwritten = []
    this.writer.queue(`clear ${this.path}`, async () => {
      await rm(backupOf(this.path), { force: true })
      await rm(this.path, { force: true })
    })
    await this.writer.settled()
  }

  async #rebuild(log: Log): Promise<RoundRecord[]> {
    const copy = await readLog(backupOf(this.path))
    const records = withoutRepeats(copy.records.concat(log.records)).sort((a, b) => a.at - b.at)
    if (log.state === 'damaged') this.writer.report(copy.records.length > 0 ? 'restored' : 'set-aside')
    if (log.state === 'good' && records.length === 0) return records
    this.writer.queue(`rebuild ${this.path}`, async () => {
      if (log.state === 'damaged' && !setAside(this.path))
        throw new Error('The damaged history cannot be moved')
      await writeAtomically(this.path, records.map(makeStored).join(''))
    })
    return records
  }
}
