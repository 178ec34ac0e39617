import { setMaxListeners } from 'node:events'
import type { Drives } from './disk/drives'
import { watchPath } from './disk/watch-path'
import type { ListFile } from './registry'

/** Saving a file is several changes in a row, and a drive is mounted a moment after its folder appears. */
const SETTLE_MS = 300

export interface SourceParts {
  drives: Drives
  /** Its files, or nothing if it is out of reach. */
  list: () => Promise<ListFile[] | undefined>
  /** The paths at which a change concerns it. */
  watched: (files: ListFile[]) => string[]
  /** Brings a file's row up to date. */
  describe: (file: ListFile) => Promise<void>
  onListed: () => void
}

/** One place that the library draws on, such as a folder. It goes at its own pace, and holds up no other. */
export class Source {
  files: ListFile[] = []
  state: 'waiting' | 'ready' | 'unavailable' = 'waiting'
  #listing: Promise<void> = Promise.resolve()
  #following: Promise<void> = Promise.resolve()
  #look?: AbortController
  #settling?: NodeJS.Timeout

  constructor(private readonly parts: SourceParts) {}

  /** Resolves when the files are listed. They are then described one by one, and watched until `stop`. */
  look(): Promise<void> {
    this.stop()
    const { signal } = (this.#look = new AbortController())
    setMaxListeners(0, signal)
    // In turn, so that an earlier listing cannot overtake a later one.
    const listed = (this.#listing = this.#listing.then(() => this.#list()))
    this.#following = Promise.all([listed, this.#following])
      .then(() => this.#follow(signal))
      .catch(console.error)
    return listed
  }

  /** Looks again after a moment, once for all the changes within it. */
  lookSoon(): void {
    this.#settling ??= setTimeout(() => void this.look(), SETTLE_MS)
  }

  stop(): void {
    this.#look?.abort()
    clearTimeout(this.#settling)
    this.#settling = undefined
  }

  async #list(): Promise<void> {
    const files = await this.parts.list()
    this.files = files ?? []
    this.state = files ? 'ready' : 'unavailable'
    this.parts.onListed()
  }

  async #follow(signal: AbortSignal): Promise<void> {
    for (const path of this.parts.watched(this.files))
      if (!signal.aborted) await watchPath(this.parts.drives, path, signal, () => this.lookSoon())
    for (const file of this.files) if (!signal.aborted) await this.parts.describe(file)
  }
}
