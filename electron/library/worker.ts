import { parentPort } from 'node:worker_threads'
import { readPacked, type ReadJob, type WorkerMessage } from './read-packed'

const send = (message: WorkerMessage): void => parentPort?.postMessage(message)

parentPort?.on('message', (job: ReadJob) => void readPacked(job, send).then(send))
