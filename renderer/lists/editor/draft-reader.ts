import type { DraftJob, DraftSummary } from '../../../shared/lists/read-draft'
import { bridge } from '../../bridge'

/** Has the editor's text read outside the page, so that no key waits for it. */
export class DraftReader {
  #last: Promise<unknown> = Promise.resolve()
  #latest?: DraftJob
  #stopped = new AbortController()

  /** Gives nothing for a job that was overtaken while it waited or was stopped, and rejects if reading fails. */
  read(job: DraftJob): Promise<DraftSummary | undefined> {
    this.#latest = job
    const reading = this.#last.then(() => (this.#latest === job ? this.#run(job) : undefined))
    this.#last = reading.catch(() => undefined)
    return reading
  }

  /** Forgets the jobs so far. */
  stop(): void {
    this.#latest = undefined
    this.#last = Promise.resolve()
    this.#stopped.abort()
    this.#stopped = new AbortController()
  }

  async #run(job: DraftJob): Promise<DraftSummary | undefined> {
    const { signal } = this.#stopped
    const reading = await bridge.readDraft(job)
    if (signal.aborted) return undefined
    if (!reading) throw new Error('The text could not be read.')
    return reading
  }
}
