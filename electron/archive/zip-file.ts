import { open, stat } from 'node:fs/promises'
import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { setImmediate as pause } from 'node:timers/promises'
import { promisify } from 'node:util'
import { crc32 } from 'node:zlib'
import { writeFile } from 'atomically'
import yauzl, { type Entry, type ZipFile } from 'yauzl'
import { ARCHIVE_LIMITS } from '../../shared/archive/manifest'
import type { ArchiveProblem } from '../../shared/archive/summary'
import { SYSTEM } from '../app/system'

/** Key presses pass through this process, so it packs no more than this at a time. */
const STEP_BYTES = 256 * 1024

/** Ends the reading or writing of a `.hangman` file. */
export class Refusal extends Error {
  constructor(readonly problem: ArchiveProblem) {
    super(problem)
  }
}

/** A zip file on disk, whose parts are unpacked one at a time. */
export interface ZipReader {
  has(name: string): boolean
  read(name: string, mostBytes?: number): Promise<Buffer>
  close(): void
}

/** An error of the disk has a code, and one of the zip's own structure has none, or zlib's. */
const refusalFor = (error: unknown): Refusal =>
  error instanceof Refusal
    ? error
    : new Refusal(error instanceof Error && 'syscall' in error ? 'unreadable' : 'damaged')

async function checkFile(path: string): Promise<void> {
  const found = await stat(path)
  if (!found.isFile()) throw new Refusal('foreign')
  if (found.size > ARCHIVE_LIMITS.fileBytes) throw new Refusal('too-large')
  const file = await open(path)
  const start = await file.read(Buffer.alloc(2), 0, 2, 0).finally(() => file.close())
  if (start.bytesRead === 2 && start.buffer.toString() !== 'PK') throw new Refusal('foreign')
}

function entriesOf(zip: ZipFile): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>()
  let bytes = 0
  return new Promise((resolve, reject) => {
    if (zip.entryCount > ARCHIVE_LIMITS.parts) return reject(new Refusal('too-large'))
    zip.on('error', reject).on('end', () => resolve(entries))
    zip.on('entry', (entry: Entry) => {
      entries.set(entry.fileName, entry)
      bytes += entry.uncompressedSize
      if (bytes > ARCHIVE_LIMITS.unpackedBytes) reject(new Refusal('too-large'))
      else zip.readEntry()
    })
    zip.readEntry()
  })
}

/** The library stops a part that grows past its stated size, and leaves the checksum to us. */
async function unpack(zip: ZipFile, entry: Entry | undefined, mostBytes: number): Promise<Buffer> {
  if (!entry) throw new Refusal('damaged')
  if (entry.uncompressedSize > mostBytes) throw new Refusal('too-large')
  const bytes = await buffer(await promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry))
  if (crc32(bytes) !== entry.crc32) throw new Refusal('damaged')
  return bytes
}

/** Lists a zip file. It and its `read` reject with a `Refusal`. */
export async function openZipFile(path: string): Promise<ZipReader> {
  const refuse = (error: unknown): never => {
    throw refusalFor(error)
  }
  const opening = () =>
    promisify<string, yauzl.Options, ZipFile>(yauzl.open)(path, { lazyEntries: true, autoClose: false })
  const zip = await checkFile(path).then(opening).catch(refuse)
  const entries = await entriesOf(zip).catch((error: unknown) => {
    zip.close()
    return refuse(error)
  })
  return {
    has: (name) => entries.has(name),
    read: (name, mostBytes = ARCHIVE_LIMITS.partBytes) =>
      unpack(zip, entries.get(name), mostBytes).catch(refuse),
    close: () => zip.close(),
  }
}

/** One that is compressed already, as a picture is, goes in as it is. */
export type Part = [name: string, contents: string | Uint8Array, how?: { isCompressed: true }]

/** The bytes of a zip. The next part is asked for only when the last has been packed. */
async function* zipped(parts: AsyncIterable<Part> | Part[]): AsyncGenerator<Uint8Array> {
  const { Zip, ZipDeflate } = await import('fflate')
  const chunks: Uint8Array[] = []
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    chunks.push(chunk)
  })
  for await (const [name, contents, how] of parts) {
    const bytes = Buffer.from(contents)
    const part = new ZipDeflate(name, { level: how?.isCompressed ? 0 : 3 })
    zip.add(part)
    for (let at = 0; at === 0 || at < bytes.length; at += STEP_BYTES) {
      part.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length)
      yield* chunks.splice(0)
      await pause()
    }
  }
  zip.end()
  yield* chunks
}

/** Writes a zip file all at once: a failure leaves what was there before. */
export async function writeZipFile(path: string, parts: AsyncIterable<Part> | Part[]): Promise<void> {
  await writeFile(path, Readable.from(zipped(parts)), { timeout: SYSTEM.heldFileMs })
}
