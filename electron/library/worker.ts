import { parentPort, type MessagePort } from 'node:worker_threads'
import { readDraft, type DraftJob } from '../../shared/library/read-draft'
import { Previewer, type LookJob } from './previewer'
import { readPacked, type Packed, type ReadJob } from './read-packed'

/** Answers each job with any number of fractions, and then its result. */
function serve(port: MessagePort): void {
  const previewer = new Previewer()
  const send = (message: unknown): void => port.postMessage(message)
  const handOver = (read: Packed): void =>
    port.postMessage(read, read.ok ? [read.value.starts.buffer as ArrayBuffer] : [])
  port.on('message', (job: ReadJob | LookJob | DraftJob) => {
    if ('text' in job) void readDraft(job).then(send)
    else if ('query' in job) void previewer.look(job, send).then(send)
    else void readPacked(job, send).then(handOver)
  })
}

if (parentPort) serve(parentPort)
