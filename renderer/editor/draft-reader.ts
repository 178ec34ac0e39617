import type { DraftJob, DraftReading } from '../../shared/library/read-draft'

/** Reads the editor's text on a thread of its own, so that no key waits for it. */
export class DraftReader {
  #worker?: Worker
  #last: Promise<unknown> = Promise.resolve()
  #latest?: DraftJob

  /** Gives nothing for a job that a later one has overtaken while it waited, and rejects if reading fails. */
  read(job: DraftJob): Promise<DraftReading | undefined> {
    this.#latest = job
    const reading = this.#last.then(() => (this.#latest === job ? this.#run(job) : undefined))
    this.#last = reading.catch(() => undefined)
    return reading
  }

  /** Ends the thread, and gives its memory back. */
  stop(): void {
    this.#worker?.terminate()
    this.#worker = undefined
    this.#latest = undefined
    this.#last = Promise.resolve()
  }

  #run(job: DraftJob): Promise<DraftReading> {
    const worker = (this.#worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }))
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<DraftReading>) => resolve(data)
      worker.onerror = ({ message }) => {
        worker.terminate()
        this.#worker = undefined
        reject(new Error(message))
      }
      worker.postMessage(job)
    })
  }
}
