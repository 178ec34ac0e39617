import { Worker } from 'node:worker_threads'
import type { DraftJob, DraftSummary } from '../../shared/lists/read-draft'
import type { Looked } from '../../shared/import/preview/pager'
import type { ClassFile, ClassFileText } from '../../shared/players/class-list/file-text'
import { fail } from '../../shared/result'
import type { Scores } from '../../shared/import/language/scores'
import type { MediumBytes } from '../../shared/import/media/medium'
import type { MediumJob } from './disk/read-medium'
import { isQuickToRead } from './disk/read-word-file'
import { nothingSeen, Previewer, type LookJob } from './previewer'
import { readPacked, type Packed, type ReadJob } from './read-packed'
import { collectSoonerFor } from './garbage-collection'

/** An idle thread is kept just long enough to serve a run of files, then gives its memory back. */
const LINGER_MS = 2000

/** Keys pass through this process, so it reads only a text that takes it a few milliseconds. */
const QUICK_DRAFT_CHARACTERS = 4000

/** A small file that takes longer is being downloaded, or its drive has gone silent. The next one goes ahead. */
const OVERTAKE_MS = 500

/** A job, how to do it without a thread, and its answer should it break down. */
interface Task<Answer> {
  job: ReadJob | DraftJob | MediumJob | ClassFile | string
  isQuick: () => Promise<boolean> | boolean
  doHere: () => Promise<Answer>
  failure: Answer
}

/** Reads word files one at a time, the large and the packed ones on a thread so that the window stays responsive. */
export class Importer {
  #worker?: Worker
  #linger?: NodeJS.Timeout
  #last: Promise<unknown> = Promise.resolve()
  /** Small files have a queue of their own: a large folder cannot use up file handles, nor a large file delay them. */
  #lastSmall = this.#last
  #cancelled = new AbortController()
  /** Present while a preview is open. The thread has one of its own, and so must stay. */
  #previewer?: Previewer

  constructor(
    private readonly workerPath: string,
    private readonly onProgress?: (fraction: number) => void,
  ) {}

  /** The list or its problem, or nothing if `cancel` came first. */
  read(job: ReadJob, bytes: number): Promise<Packed | undefined> {
    collectSoonerFor(bytes)
    return this.#do({
      job,
      isQuick: () => isQuickToRead(job.path, bytes),
      doHere: () => readPacked(job),
      failure: fail({ code: 'unreadable' }),
    })
  }

  /** A page of a file's lines, or nothing if `cancel` came first. Its document is kept until `release`. */
  look(job: LookJob, bytes: number): Promise<Looked | undefined> {
    collectSoonerFor(bytes)
    const previewer = (this.#previewer ??= new Previewer())
    return this.#do({
      job,
      isQuick: () => isQuickToRead(job.path, bytes),
      doHere: () => previewer.look(job),
      failure: nothingSeen({ code: 'unreadable' }),
    })
  }

  /** What the editor's text holds, or null should reading it break down. */
  readDraft(job: DraftJob): Promise<DraftSummary | null | undefined> {
    return this.#do<DraftSummary | null>({
      job,
      isQuick: () => job.text.length <= QUICK_DRAFT_CHARACTERS && !job.paste?.html,
      doHere: async () => (await import('../../shared/lists/read-draft')).readDraft(job),
      failure: null,
    })
  }

  /** The text of a file of pupils. */
  async readClassFile(job: ClassFile): Promise<ClassFileText> {
    const failure: ClassFileText = fail({ code: 'unreadable' })
    return (await this.#inTurnOnThread<ClassFileText>({ job, failure })) ?? failure
  }

  /** How well a text fits each language. This is always for the thread, which takes the tables with it when it ends. */
  async scoreLanguages(text: string): Promise<Scores> {
    const scores = await this.#inTurnOnThread<Scores | null>({ job: text, failure: null })
    if (!scores) throw new Error('The thread that guesses languages has stopped')
    return scores
  }

  /** A picture or a sound of a file, or nothing if `cancel` came first. Unpacking one is always for the thread. */
  readMedium(job: MediumJob): Promise<MediumBytes | undefined> {
    return this.#inTurnOnThread<MediumBytes>({ job, failure: fail({ code: 'damaged' }) })
  }

  release(): void {
    this.#previewer = undefined
    this.#last = this.#last.then(() => this.#stopWhenIdle())
  }

  cancel(): void {
    this.#cancelled.abort()
    this.#cancelled = new AbortController()
    this.#stop()
  }

  async #do<Answer>(task: Task<Answer>): Promise<Answer | undefined> {
    const { signal } = this.#cancelled
    const failed = (error: unknown): Answer => {
      console.error(error)
      return task.failure
    }
    const here = async () => ((await task.isQuick()) ? task.doHere() : undefined)
    const onThread = () => (signal.aborted ? undefined : this.#doOnThread(task, signal))
    const answer = await this.#inTurnHere(() => here().catch(failed))
    return answer ?? (this.#last = this.#last.then(onThread).catch(failed))
  }

  #inTurnOnThread<Answer>(task: Pick<Task<Answer>, 'job' | 'failure'>): Promise<Answer | undefined> {
    const { signal } = this.#cancelled
    const done = this.#last.then(() => (signal.aborted ? undefined : this.#doOnThread(task, signal)))
    this.#last = done.catch(() => undefined)
    return done
  }

  #inTurnHere<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    const turn = this.#lastSmall
    const done = turn.then(work)
    const endOrOvertake = (next: (value?: unknown) => void): void => {
      const timer = setTimeout(next, OVERTAKE_MS)
      void done.then(next).finally(() => clearTimeout(timer))
    }
    this.#lastSmall = turn.then(() => new Promise(endOrOvertake))
    return done
  }

  #doOnThread<Answer>(
    { job, failure }: Pick<Task<Answer>, 'job' | 'failure'>,
    signal: AbortSignal,
  ): Promise<Answer | undefined> {
    clearTimeout(this.#linger)
    const worker = (this.#worker ??= this.#start())
    return new Promise((resolve) => {
      // A thread that waits for the disk cannot be ended, so a cancel does not wait for its exit.
      const onCancel = (): void => resolve(undefined)
      const onExit = (): void => resolve(failure)
      signal.addEventListener('abort', onCancel)
      worker.once('exit', onExit)
      worker.on('message', (message: number | Answer) => {
        if (signal.aborted) return
        if (typeof message === 'number') return this.onProgress?.(message)
        worker.removeAllListeners('message').off('exit', onExit)
        signal.removeEventListener('abort', onCancel)
        this.#stopWhenIdle()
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

  #stopWhenIdle(): void {
    clearTimeout(this.#linger)
    if (this.#worker && !this.#previewer) this.#linger = setTimeout(() => this.#stop(), LINGER_MS)
  }

  #stop(): void {
    clearTimeout(this.#linger)
    void this.#worker?.terminate()
    this.#worker = undefined
  }
}
