import { Unzip, UnzipInflate, unzipSync, type UnzipFile } from 'fflate'
import { fail, ok, type Result } from '../../../result'
import { MOST_FILE_BYTES } from '../../word-list'

/** Why a zip file, or a part of it, cannot be had. */
export type ZipProblem = { code: 'damaged' | 'too-large' }

/** A zip file that has been listed but not unpacked. */
export interface Zip {
  /** The names of its parts, with `/` between folders and none in front. */
  names: string[]
  /** Unpacks one part. One that is not there is `damaged`. */
  read(name: string): Result<Uint8Array, ZipProblem>
  /** Unpacks several parts in one pass. The limit on size holds for all of them together. */
  readAll(names: string[]): Result<Map<string, Uint8Array>, ZipProblem>
}

/** The unpacked size that the zip's directory states for each part. */
type Sizes = Map<string, number>

/** Deflate grows data a thousandfold at most, so a step overshoots the limit by 16 MiB at most. */
const STEP_BYTES = 16 * 1024
const LEAST_ENTRY_BYTES = 46

const plainName = (name: string): string => name.replaceAll('\\', '/').replace(/^\//, '')

function sizesOf(bytes: Uint8Array): Sizes {
  const sizes: Sizes = new Map()
  let count = 0
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (++count * LEAST_ENTRY_BYTES > bytes.length)
        throw new RangeError('More parts than the file can hold')
      sizes.set(plainName(name), originalSize)
      return false
    },
  })
  return sizes
}

interface Unpacking {
  parts: Map<string, Uint8Array>
  /** What has really come out so far, whatever the directory says. */
  bytes: number
}

/** Keeps a part only if it has its stated size, which also tells it from a namesake in an embedded zip. */
function unpackPart(file: UnzipFile, size: number, unpacking: Unpacking): void {
  const part = new Uint8Array(size)
  let filled = 0
  file.ondata = (error, chunk, isLast) => {
    if (error) return
    if (filled + chunk.length <= size) part.set(chunk, filled)
    filled += chunk.length
    unpacking.bytes += chunk.length
    if (isLast && filled === size) unpacking.parts.set(plainName(file.name), part)
  }
  file.start()
}

function unpack(bytes: Uint8Array, wanted: Sizes): Result<Map<string, Uint8Array>, ZipProblem> {
  const unpacking: Unpacking = { parts: new Map(), bytes: 0 }
  const stream = new Unzip((file) => {
    const name = plainName(file.name)
    const size = wanted.get(name)
    if (size !== undefined && !unpacking.parts.has(name)) unpackPart(file, size, unpacking)
  })
  stream.register(UnzipInflate)
  for (let start = 0; unpacking.parts.size < wanted.size; start += STEP_BYTES) {
    if (unpacking.bytes > MOST_FILE_BYTES) return fail({ code: 'too-large' })
    if (start >= bytes.length) return fail({ code: 'damaged' })
    stream.push(bytes.subarray(start, start + STEP_BYTES))
  }
  return ok(unpacking.parts)
}

function readAll(bytes: Uint8Array, sizes: Sizes, names: string[]): ReturnType<Zip['readAll']> {
  if (!names.every((name) => sizes.has(name))) return fail({ code: 'damaged' })
  const wanted: Sizes = new Map(names.map((name) => [name, sizes.get(name) ?? 0]))
  const total = [...wanted.values()].reduce((sum, size) => sum + size, 0)
  if (total > MOST_FILE_BYTES) return fail({ code: 'too-large' })
  try {
    return unpack(bytes, wanted)
  } catch {
    return fail({ code: 'damaged' })
  }
}

function zipOf(bytes: Uint8Array, sizes: Sizes): Zip {
  return {
    names: [...sizes.keys()],
    readAll: (names) => readAll(bytes, sizes, names),
    read(name) {
      const parts = readAll(bytes, sizes, [name])
      return parts.ok ? ok(parts.value.get(name) ?? new Uint8Array()) : parts
    },
  }
}

/** Lists a zip file. Nothing is unpacked until it is asked for, so pictures and sounds cost nothing. */
export function openZip(bytes: Uint8Array): Result<Zip, ZipProblem> {
  try {
    return ok(zipOf(bytes, sizesOf(bytes)))
  } catch {
    return fail({ code: 'damaged' })
  }
}
