import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { MediumKind } from '../../../shared/import/media/medium'
import { STORED_ENDINGS } from '../../../shared/lists/media/media'
import { isStoredPicture } from '../../../shared/lists/media/stored-picture'
import { writeAtomically, type Writer } from '../../storage/writer'

/** The name that some bytes are stored under, or nothing if they are not fit to be stored as that kind. */
export function storedNameOf(kind: MediumKind, bytes: Uint8Array): string | undefined {
  if (bytes.length === 0 || (kind === 'picture' && !isStoredPicture(bytes))) return undefined
  return `${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}.${STORED_ENDINGS[kind]}`
}

/** The files of all pictures and sounds, each stored once however many lists have it. */
export class MediaStore {
  #last: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly folder: string,
    private readonly writer: Writer,
  ) {}

  read(name: string): Promise<Buffer | undefined> {
    return readFile(join(this.folder, name)).catch(() => undefined)
  }

  has(name: string): boolean {
    return existsSync(join(this.folder, name))
  }

  /** Rejects if it cannot be written. It does not queue with the game's own writes, which a round may wait for. */
  write(name: string, bytes: Uint8Array): Promise<void> {
    return this.#inTurn(async () => {
      if (this.writer.isFrozen) throw new Error('Nothing is written to this data folder')
      if (!this.has(name)) await writeAtomically(join(this.folder, name), bytes)
    })
  }

  /** Deletes every file but those in use. Nothing is deleted if that cannot be told. */
  sweep(namesInUse: () => Promise<ReadonlySet<string> | undefined>): Promise<void> {
    return this.#inTurn(async () => {
      const names = await readdir(this.folder).catch(() => [])
      const used = names.length > 0 && !this.writer.isFrozen ? await namesInUse() : undefined
      for (const name of names)
        if (used && !used.has(name)) await rm(join(this.folder, name)).catch(() => undefined)
    })
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.#last.then(task)
    this.#last = done.catch(() => undefined)
    return done
  }
}
