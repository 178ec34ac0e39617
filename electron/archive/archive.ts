import {
  ARCHIVE_LIMITS,
  MANIFEST,
  parseManifest,
  type ArchivedPlayer,
  type Manifest,
} from '../../shared/archive/manifest'
import type { ArchiveProblem } from '../../shared/archive/summary'
import type { Session } from '../../shared/game/session/session'
import { fail, ok, type Result } from '../../shared/result'
import type { LogEvent } from '../../shared/results/events'
import { setImmediate as pause } from 'node:timers/promises'
import { LOG_LINE, SESSION } from '../storage/formats'
import { parseStored, type Format } from '../storage/stored-text'
import { openZipFile, Refusal, type ZipReader } from './zip-file'

const LINES_AT_ONCE = 1000

function valueOf<Value>(format: Format<Value>, text: string): Value {
  const stored = parseStored(format, text, 'data')
  if (stored.state === 'good') return stored.value
  throw new Refusal(stored.state === 'newer' ? 'newer' : 'damaged')
}

/** An open `.hangman` file. All that it gives has been checked, and what fails that rejects with a `Refusal`. */
export class Archive {
  constructor(
    private readonly zip: ZipReader,
    readonly manifest: Manifest,
  ) {}

  has(part: string): boolean {
    return this.zip.has(part)
  }

  bytesOf(part: string): Promise<Buffer> {
    return this.zip.read(part)
  }

  async sessionOf({ session }: ArchivedPlayer): Promise<Session | undefined> {
    return session === undefined ? undefined : valueOf(SESSION, (await this.zip.read(session)).toString())
  }

  /** Each line goes through the schema: its checksum says only that nobody changed it by accident. */
  async eventsOf({ logs }: Pick<ArchivedPlayer, 'logs'>, mostBytes?: number): Promise<LogEvent[]> {
    const events: LogEvent[] = []
    for (const part of logs)
      for (const line of (await this.zip.read(part, mostBytes)).toString().split('\n'))
        if (line !== '' && events.push(valueOf(LOG_LINE, line)) % LINES_AT_ONCE === 0) await pause()
    return events
  }
}

/** Opens a `.hangman` file for as long as something is done with it. */
export async function withArchive<Value>(
  path: string,
  use: (archive: Archive) => Promise<Value>,
): Promise<Result<Value, ArchiveProblem>> {
  let zip: ZipReader | undefined
  try {
    zip = await openZipFile(path)
    if (!zip.has(MANIFEST)) return fail('foreign')
    const manifest = parseManifest((await zip.read(MANIFEST, ARCHIVE_LIMITS.manifestBytes)).toString())
    return manifest.ok ? ok(await use(new Archive(zip, manifest.value))) : manifest
  } catch (error) {
    if (error instanceof Refusal) return fail(error.problem)
    throw error
  } finally {
    zip?.close()
  }
}
