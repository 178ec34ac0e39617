import { createHash } from 'node:crypto'
import { lstat, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { FileBytes } from '../../../shared/import/bytes/file'
import {
  isPlainName,
  kindOfName,
  MOST_MEDIUM_BYTES,
  type MediumBytes,
} from '../../../shared/import/media/medium'
import { openMedia, type MediaReader } from '../../../shared/import/media/read'
import { fail, ok } from '../../../shared/result'
import { withFile } from './open-file'

/** Asks for one picture or sound of a version of a file or a folder. */
export interface MediumJob {
  path: string
  stamp: string
  medium: string
}

const NOT_FOUND = fail({ code: 'not-found' })

/** The hash of a picture or a sound, if it could be read. */
export const hashOfMedium = (read: MediumBytes | undefined): string | undefined =>
  read?.ok ? createHash('sha256').update(read.value).digest('hex').slice(0, 20) : undefined

/** A link could lead out of the folder, so only a regular file is read. */
async function readFromFolder({ path, medium }: MediumJob): Promise<MediumBytes> {
  if (!isPlainName(medium) || !kindOfName(medium)) return NOT_FOUND
  const found = await lstat(join(path, medium))
  if (!found.isFile()) return NOT_FOUND
  if (found.size > MOST_MEDIUM_BYTES) return fail({ code: 'too-large' })
  return ok(new Uint8Array(await readFile(join(path, medium))))
}

/** Reads media from disk. It remembers where those of the latest file lie, and keeps no file open. */
export class DiskMedia {
  #kept?: { key: string; reader: MediaReader }
  /** The file that is open now, which the kept reader reads from. */
  #file?: FileBytes

  async read(job: MediumJob): Promise<MediumBytes> {
    try {
      if ((await stat(job.path)).isDirectory()) return await readFromFolder(job)
      const read = await withFile(job.path, (file) => ok(this.#readerOf(job, file)(job.medium)))
      return read.ok ? read.value : NOT_FOUND
    } catch {
      this.#kept = undefined
      return NOT_FOUND
    }
  }

  #readerOf({ path, stamp }: MediumJob, file: FileBytes): MediaReader {
    const key = `${stamp} ${path}`
    this.#file = file
    const read: FileBytes['read'] = (start, length) => (this.#file ?? file).read(start, length)
    if (this.#kept?.key !== key) this.#kept = { key, reader: openMedia({ size: file.size, read }) }
    return this.#kept.reader
  }
}
