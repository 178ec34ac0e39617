import { mkdir, open } from 'node:fs/promises'
import { dirname } from 'node:path'
import { setImmediate as pause } from 'node:timers/promises'
import type { RoundRecord } from '../../shared/results/progress'
import { readWhenFree } from './held-files'
import { HISTORY_LINE } from './formats'
import { parseHistoryLine } from './history-line'
import { isMissing, makeStored, parseStored } from './stored-text'

/** A newer release leaves its lines at the end, so only that is checked before adding one. */
const TAIL_BYTES = 16_384
const LINES_CHECKED = 4

/** Key presses pass through the main process, so a long log is read a little at a time. */
const LINES_AT_ONCE = 1000

/** One copy of the history: the lines that could be read, and the worst that was found. */
export interface Log {
  records: RoundRecord[]
  state: 'good' | 'damaged' | 'newer'
}

/** Some records as the lines of a log. */
export const makeLog = (records: RoundRecord[]): string =>
  records.map((record) => makeStored(HISTORY_LINE, record)).join('')

async function parseLog(text: string): Promise<Log> {
  const log: Log = { records: [], state: 'good' }
  for (const [index, line] of text.split('\n').entries()) {
    if (index % LINES_AT_ONCE === 0) await pause()
    if (line.trim() === '') continue
    const stored = parseHistoryLine(line)
    if (stored.state === 'good') log.records.push(stored.value)
    else if (log.state !== 'newer') log.state = stored.state === 'newer' ? 'newer' : 'damaged'
  }
  return log
}

/** Reads a log. A missing one is empty. Its bytes come in one call, which costs far less than waiting for them. */
export async function readLog(path: string): Promise<Log> {
  try {
    return await parseLog(readWhenFree(path))
  } catch (error) {
    return { records: [], state: isMissing(error) ? 'good' : 'damaged' }
  }
}

/** Adds lines to a log, unless it is from a newer release. Returns whether it did. */
export async function appendToLog(path: string, text: string): Promise<boolean> {
  await mkdir(dirname(path), { recursive: true })
  const file = await open(path, 'a+')
  try {
    const { size } = await file.stat()
    const length = Math.min(size, TAIL_BYTES)
    const tail = (await file.read(Buffer.alloc(length), 0, length, size - length)).buffer.toString()
    const lastLines = tail.split('\n').slice(-LINES_CHECKED)
    if (lastLines.some((line) => parseStored(HISTORY_LINE, line).state === 'newer')) return false
    await file.appendFile(size === 0 || tail.endsWith('\n') ? text : `\n${text}`)
    await file.datasync()
    return true
  } finally {
    await file.close()
  }
}
