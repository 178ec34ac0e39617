import { constants, readSync } from 'node:fs'
import { open, stat } from 'node:fs/promises'
import { inMemory, type FileBytes } from '../../../shared/import/bytes/file'
import { MOST_BYTES_WITH_MEDIA, type FileProblem } from '../../../shared/import/word-list'
import { fail, type Result } from '../../../shared/result'

/** A file up to this size is read at once and without blocking, so the main process may read it. */
export const SMALL_BYTES = 256 * 1024

/** A reader would take an error of the disk for damage, so that is kept for `onError` as well. */
function onDisk(descriptor: number, size: number, onError: (error: unknown) => void): FileBytes {
  function read(start: number, length: number): Uint8Array {
    const bytes = new Uint8Array(Math.max(0, Math.min(length, size - start)))
    let filled = 0
    try {
      for (let count = 1; count > 0 && filled < bytes.length; filled += count)
        count = readSync(descriptor, bytes, filled, bytes.length - filled, start + filled)
    } catch (error) {
      onError(error)
      throw error
    }
    return bytes.subarray(0, filled)
  }
  return { size, read }
}

/** Keeps a regular file open while it is used. One over the limit is refused unread. Rejects if it cannot be reached. */
export async function withFile<Value, Problem>(
  path: string,
  use: (file: FileBytes) => Promise<Result<Value, Problem>> | Result<Value, Problem>,
): Promise<Result<Value, Problem | FileProblem>> {
  if (!(await stat(path)).isFile()) return fail({ code: 'not-a-file' })
  // Should the path have become a pipe in the meantime, opening it must not wait for a writer.
  const file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK)
  try {
    const found = await file.stat()
    if (!found.isFile()) return fail({ code: 'not-a-file' })
    if (found.size > MOST_BYTES_WITH_MEDIA) return fail({ code: 'too-large' })
    if (found.size <= SMALL_BYTES) return await use(inMemory(await file.readFile()))
    const errors: unknown[] = []
    const used = await use(onDisk(file.fd, found.size, (error) => errors.push(error)))
    if (errors.length > 0) throw errors[0]
    return used
  } finally {
    await file.close()
  }
}
