import { parentPort, type MessagePort } from 'node:worker_threads'
import type { MediumBytes } from '../../shared/import/media/medium'
import type { DraftJob } from '../../shared/lists/read-draft'
import { scoreOnThisThread } from '../../shared/import/language/scores'
import { DiskMedia, type MediumJob } from './disk/read-medium'
import type { ClassFile } from '../../shared/players/class-list/file-text'
import { Previewer, type LookJob } from './previewer'
import { readPacked, type Packed, type ReadJob } from './read-packed'
import { collectBeforeCopying } from './garbage-collection'

/** Each fraction has the window drawn again, which on a small computer slows the reading. */
const PROGRESS_MS = 250

/** Passes on a fraction now and then. */
function seldom(send: (fraction: number) => void): (fraction: number) => void {
  let sentAt = -Infinity
  return (fraction) => {
    if (fraction < 1 && performance.now() - sentAt < PROGRESS_MS) return
    sentAt = performance.now()
    send(fraction)
  }
}

// A thread that only unpacks media lives long, and does without the importer's memory.
const readDraft = async (job: DraftJob) => (await import('../../shared/lists/read-draft')).readDraft(job)
const readClassFile = async (file: ClassFile) =>
  (await import('../../shared/players/class-list/file-text')).textOfClassFile(file)

/** Answers each job with any number of fractions, and then its result. */
function serve(port: MessagePort): void {
  const previewer = new Previewer()
  const media = new DiskMedia()
  const send = (message: unknown): void => port.postMessage(message)
  const handOver = (read: Packed): void => {
    if (read.ok) collectBeforeCopying(read.value)
    port.postMessage(read, read.ok ? [read.value.starts.buffer as ArrayBuffer] : [])
  }
  const handOverMedium = (read: MediumBytes): void =>
    port.postMessage(read, read.ok ? [read.value.buffer as ArrayBuffer] : [])
  port.on('message', (job: ReadJob | LookJob | DraftJob | MediumJob | ClassFile | string) => {
    if (typeof job === 'string') void scoreOnThisThread(job).then(send)
    else if ('text' in job) void readDraft(job).then(send)
    else if ('medium' in job) void media.read(job).then(handOverMedium)
    else if ('contents' in job) void readClassFile(job).then(send)
    else if ('query' in job) void previewer.look(job, seldom(send)).then(send)
    else void readPacked(job, seldom(send)).then(handOver)
  })
}

if (parentPort) serve(parentPort)
