import { Inflate } from 'fflate'
import { fail, ok, type Result } from '../../../result'
import type { FileBytes } from '../../bytes/file'
import { MOST_FILE_BYTES } from '../../word-list'

/** Why a zip file, or a part of it, cannot be had. */
export type ZipProblem = { code: 'damaged' | 'too-large' }

/** A part as the zip's directory states it. */
interface Listed {
  isStored: boolean
  /** Where its own header starts. */
  start: number
  packedSize: number
  size: number
}

const DAMAGED = fail({ code: 'damaged' })
const TOO_LARGE = fail({ code: 'too-large' })
/** Deflate grows data a thousandfold at most, so a step overshoots a part's stated size by 64 MiB at most. */
const STEP_BYTES = 64 * 1024
/** The closing record of a zip, its longest comment, and the two records of a large zip before it. */
const MOST_TAIL_BYTES = 22 + 0xffff + 76
const SIGNS = { part: 0x04034b50, listed: 0x02014b50, end: 0x06054b50, largeEnd: 0x06064b50 }
/** Stands for a number that is given in 64 bits elsewhere. */
const LARGE = 0xffffffff

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
const largeAt = (view: DataView, at: number): number => Number(view.getBigUint64(at, true))
const plainName = (name: string): string => name.replaceAll('\\', '/').replace(/^\//, '')

function placeOfDirectory(file: FileBytes): [start: number, size: number] {
  const tail = viewOf(file.read(Math.max(0, file.size - MOST_TAIL_BYTES), MOST_TAIL_BYTES))
  let end = tail.byteLength - 22
  while (tail.getUint32(end, true) !== SIGNS.end) end--
  const largeEnd = end - 76
  return largeEnd >= 0 && tail.getUint32(largeEnd, true) === SIGNS.largeEnd
    ? [largeAt(tail, largeEnd + 48), largeAt(tail, largeEnd + 40)]
    : [tail.getUint32(end + 16, true), tail.getUint32(end + 12, true)]
}

/** What the directory's record at a place says. `extras` is where its further fields start. */
function listedAt(view: DataView, at: number, extras: number): Listed {
  const stated = [24, 20, 42].map((field) => view.getUint32(at + field, true))
  let next = extras
  while (stated.includes(LARGE) && view.getUint16(next, true) !== 1)
    next += 4 + view.getUint16(next + 2, true)
  const [size = 0, packedSize = 0, start = 0] = stated.map((number) =>
    number === LARGE ? largeAt(view, (next += 8) - 4) : number,
  )
  return { isStored: view.getUint16(at + 10, true) === 0, start, packedSize, size }
}

function partsIn(directory: Uint8Array): Map<string, Listed> {
  const view = viewOf(directory)
  const decoder = new TextDecoder()
  const parts = new Map<string, Listed>()
  for (let at = 0; at < directory.length && view.getUint32(at, true) === SIGNS.listed;) {
    const extras = at + 46 + view.getUint16(at + 28, true)
    parts.set(plainName(decoder.decode(directory.subarray(at + 46, extras))), listedAt(view, at, extras))
    at = extras + view.getUint16(at + 30, true) + view.getUint16(at + 32, true)
  }
  if (parts.size === 0 && directory.length > 0) throw new RangeError('No directory where one is stated')
  return parts
}

/** Throws unless the part comes out at exactly its stated size. */
function unpack(file: FileBytes, { isStored, start, packedSize, size }: Listed): Uint8Array {
  const header = viewOf(file.read(start, 30))
  const first = start + 30 + header.getUint16(26, true) + header.getUint16(28, true)
  const isSound = header.getUint32(0, true) === SIGNS.part && first + packedSize <= file.size
  if (!isSound || packedSize > size * 2 + STEP_BYTES) throw new RangeError('No such part where one is stated')
  const part = new Uint8Array(size)
  let filled = 0
  const take = (chunk: Uint8Array): void => {
    part.set(chunk, filled)
    filled += chunk.length
  }
  const stream = isStored ? { push: take } : new Inflate(take)
  for (let at = 0; at < packedSize; at += STEP_BYTES)
    stream.push(file.read(first + at, Math.min(STEP_BYTES, packedSize - at)), at + STEP_BYTES >= packedSize)
  if (filled !== size) throw new RangeError('A part ends early')
  return part
}

/** A zip file that has been listed. Only the parts that are asked for are read, so the others cost nothing. */
export class Zip {
  /** The names of its parts, with `/` between folders and none in front. */
  readonly names: string[]

  constructor(
    private readonly file: FileBytes,
    private readonly parts: ReadonlyMap<string, Listed>,
  ) {
    this.names = [...parts.keys()]
  }

  /** The unpacked size of a part, if there is one of that name. */
  sizeOf(name: string): number | undefined {
    return this.parts.get(name)?.size
  }

  /** Unpacks one part. One that is not there is `damaged`. */
  read(name: string, mostBytes = MOST_FILE_BYTES): Result<Uint8Array, ZipProblem> {
    const part = this.parts.get(name)
    if (!part) return DAMAGED
    try {
      return part.size > mostBytes ? TOO_LARGE : ok(unpack(this.file, part))
    } catch {
      return DAMAGED
    }
  }

  /** Unpacks several parts. The limit on size holds for all of them together. */
  readAll(names: readonly string[]): Result<Map<string, Uint8Array>, ZipProblem> {
    if (names.reduce((sum, name) => sum + (this.sizeOf(name) ?? 0), 0) > MOST_FILE_BYTES) return TOO_LARGE
    const parts = new Map<string, Uint8Array>()
    for (const name of names) {
      const part = this.read(name)
      if (!part.ok) return part
      parts.set(name, part.value)
    }
    return ok(parts)
  }
}

/** Lists a zip file from its directory alone. */
export function openZip(file: FileBytes): Result<Zip, ZipProblem> {
  try {
    const [start, size] = placeOfDirectory(file)
    if (start + size > file.size) return DAMAGED
    return size > MOST_FILE_BYTES ? TOO_LARGE : ok(new Zip(file, partsIn(file.read(start, size))))
  } catch {
    return DAMAGED
  }
}
