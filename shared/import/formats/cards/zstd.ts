import { Decompress } from 'fzstd'
import { fail, ok, type Result } from '../../../result'
import { joined } from '../../bytes/file'
import type { Zip, ZipProblem } from '../office/zip'

/** The collection of a package from Anki 2.1.50 or later, in which every other part is packed with zstd too. */
export const ZSTD_COLLECTION = 'collection.anki21b'
/** Four bytes of zstd grow to 128 KiB at most, so a step overshoots the limit by 32 MiB at most. */
const STEP_BYTES = 1024

/** Unpacks a part of a zip that is itself packed with zstd. */
export function readZstd(zip: Zip, name: string, mostBytes: number): Result<Uint8Array, ZipProblem> {
  const part = zip.read(name, mostBytes)
  if (!part.ok) return part
  const bytes = part.value
  const chunks: Uint8Array[] = []
  let size = 0
  const stream = new Decompress((chunk) => {
    chunks.push(chunk)
    size += chunk.length
  })
  try {
    for (let at = 0; at < bytes.length && size <= mostBytes; at += STEP_BYTES)
      stream.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length)
  } catch {
    return fail({ code: 'damaged' })
  }
  return size > mostBytes ? fail({ code: 'too-large' }) : ok(joined(chunks))
}
