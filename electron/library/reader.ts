import { Worker } from 'node:worker_threads'
import { fail } from '../../shared/result'
import { readPacked, type Packed, type ReadJob, type WorkerMessage } from './read-packed'

/** A text file up to this size is read sooner than a thread could start. */
const SMALL_BYTES = 256 * 1024

/** An idle thread is kept just long enough to serve a run of files, then gives its memory back. */
const LINGER_MS = 2000

function unreadable(error: unknown): Packed {
  console.error(error)
  return fail({ code: 'unreadable' })
}

/** Reads word files one at a time, the large ones on a thread so that the window stays responsive. */
export class Reader {
  #worker?: Worker
  #linger?: NodeJS.Timeout
  #last: Promise<Packed | undefined> = Promise.resolve(undefined)
  /** Small files have a queue of their own: a large folder cannot use up file handles, nor a large file delay them. */
  #lastSmall = this.#last
  #cancelled = new AbortController()

  constructor(
    private readonly workerPath: string,
    private readonly onProgress?: (fraction: number) => void,
  ) {}

  /** The list or its problem, or nothing if `cancel` came first. */
  read(job: ReadJob, bytes: number): Promise<Packed | undefined> {
    if (bytes <= SMALL_BYTES && !/\.(xlsx|docx)$/i.test(job.path))
      return (this.#lastSmall = this.#lastSmall.then(() => readPacked(job)).catch(unreadable))
    const { signal } = this.#cancelled
    const onThread = () => (signal.aborted ? undefined : this.#readOnThread(job, signal))
    return (this.#last = this.#last.then(onThread).catch(unreadable))
  }

  cancel(): void {
    this.#cancelled.abort()
    this.#cancelled = new AbortController()
    this.#stop()
  }

  #readOnThread(job: ReadJob, signal: AbortSignal): Promise<Packed | undefined> {
    clearTimeout(this.#linger)
    const worker = (this.#worker ??= this.#start())
    return new Promise((resolve) => {
      const onExit = (): void => resolve(signal.aborted ? undefined : fail({ code: 'unreadable' }))
      worker.once('exit', onExit)
      worker.on('message', (message: WorkerMessage) => {
        if (signal.aborted) return
        if (typeof message === 'number') return this.onProgress?.(message)
        worker.removeAllListeners('message').off('exit', onExit)
        this.#linger = setTimeout(() => this.#stop(), LINGER_MS)
        resolve(message)
      })
      worker.postMessage(job)
    })
  }

  #start(): Worker {
    const worker = new Worker(this.workerPath).on('error', console.error)
    return worker.once('exit', () => {
      if (this.#worker === worker) this.#worker = undefined
    })
  }

  #stop(): void {
    clearTimeout(this.#linger)
    void this.#worker?.terminate()
    this.#worker = undefined
  }
}
