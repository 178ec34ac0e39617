import { parentPort, type MessagePort } from 'node:worker_threads'
import { readDraft, type DraftJob } from '../../shared/library/read-draft'
import { Previewer, type LookJob } from './previewer'
import { readPacked, type ReadJob } from './read-packed'

/** Answers each job with any number of fractions, and then its result. */
function serve(port: MessagePort): void {
  const previewer = new Previewer()
  const send = (message: unknown): void => port.postMessage(message)
  port.on('message', (job: ReadJob | LookJob | DraftJob) => {
    if ('text' in job) void readDraft(job).then(send)
    else void ('query' in job ? previewer.look(job, send) : readPacked(job, send)).then(send)
  })
}

if (parentPort) serve(parentPort)
