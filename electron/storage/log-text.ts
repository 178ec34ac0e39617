import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { mkdir, open } from 'node:fs/promises'
import { dirname } from 'node:path'
import { setImmediate as pause } from 'node:timers/promises'
import { crc32 } from 'node:zlib'
import type { LogEvent } from '../../shared/results/events'
import { LOG_LINE } from './formats'
import { parseStored, versionOf, type Stored } from './stored-text'

/** Room for the last few events. */
const TAIL_BYTES = 16_384

/** Key presses pass through the main process, so a long log is read a little at a time. */
const LINES_AT_ONCE = 1000

/** One copy of a log: the lines that could be read, and the worst that was found. */
export interface LogCopy {
  events: LogEvent[]
  state: 'good' | 'damaged' | 'newer'
}

const START = `{"version":${versionOf(LOG_LINE)},"sum":"`
const BEFORE_DATA = '","data":'
const SUM_LENGTH = 8
const DATA_AT = START.length + SUM_LENGTH + BEFORE_DATA.length

function makeLine(event: LogEvent): string {
  const data = JSON.stringify(event)
  return `${START}${crc32(data).toString(16).padStart(SUM_LENGTH, '0')}${BEFORE_DATA}${data}}\n`
}

/** Some events as the lines of a log. */
export const makeLog = (events: readonly LogEvent[]): string => events.map(makeLine).join('')

/** A line whose checksum holds is as it was written. It is spared the schema, which would triple a report's time. */
function parseLine(line: string): Stored<LogEvent> {
  const data = line.slice(DATA_AT, -1)
  const sum = parseInt(line.slice(START.length, START.length + SUM_LENGTH), 16)
  if (line.startsWith(START) && data !== '' && sum === crc32(data))
    return { state: 'good', value: JSON.parse(data) as LogEvent }
  return parseStored(LOG_LINE, line, 'data')
}

/** Reads the text of a log. */
export async function parseLog(text: string): Promise<LogCopy> {
  const log: LogCopy = { events: [], state: 'good' }
  let count = 0
  for (const line of text.split('\n')) {
    if (++count % LINES_AT_ONCE === 0) await pause()
    if (line.trim() === '') continue
    const stored = parseLine(line)
    if (stored.state === 'good') log.events.push(stored.value)
    else if (log.state !== 'newer') log.state = stored.state
  }
  return log
}

/** The last few events of a log, without reading the rest. */
export function lastEvents(path: string): LogEvent[] {
  let file: number | undefined
  try {
    file = openSync(path, 'r')
    const tail = Buffer.alloc(TAIL_BYTES)
    const length = readSync(file, tail, 0, TAIL_BYTES, Math.max(0, fstatSync(file).size - TAIL_BYTES))
    const lines = tail.toString('utf8', 0, length).split('\n').filter(Boolean).slice(-4).map(parseLine)
    return lines.flatMap((line) => (line.state === 'good' ? line.value : []))
  } catch {
    return []
  } finally {
    if (file !== undefined) closeSync(file)
  }
}

/** Adds lines to a log and flushes them. After a torn line, they start on a line of their own. */
export async function appendToLog(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true })
  const file = await open(path, 'a+')
  try {
    const { size } = await file.stat()
    const last = size > 0 ? (await file.read(Buffer.alloc(1), 0, 1, size - 1)).buffer.toString() : '\n'
    await file.appendFile(last === '\n' ? text : `\n${text}`)
    await file.datasync()
  } finally {
    await file.close()
  }
}
