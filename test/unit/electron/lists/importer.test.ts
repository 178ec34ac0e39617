import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { Importer } from '../../../../electron/lists/importer'
import { fail, ok } from '../../../../shared/result'
import { newFolder } from '../storage/data-folder'

const LARGE = 10_000_000

/** A thread that reports some progress, then does what the name of the file says. */
const WORKER = `
const { parentPort } = require('node:worker_threads')
parentPort.on('message', (job) => {
  const { path = job } = job
  parentPort.postMessage(0.5)
  if (path === 'crash') process.exit(1)
  if (path !== 'endless') parentPort.postMessage({ ok: true, value: path })
})`

function startReader() {
  const folder = newFolder()
  const onProgress = vi.fn()
  writeFileSync(join(folder, 'worker.cjs'), WORKER)
  const importer = new Importer(join(folder, 'worker.cjs'), onProgress)
  onTestFinished(() => importer.cancel())
  return {
    folder,
    importer,
    onProgress,
    read: (path: string, bytes = LARGE) => importer.read({ path, choices: {} }, bytes),
  }
}

it('reads large and zipped files on a thread, with progress', async () => {
  const { read, onProgress } = startReader()
  expect(await Promise.all([read('a'), read('b.XLSX', 10)])).toEqual([ok('a'), ok('b.XLSX')])
  expect(onProgress.mock.calls).toEqual([[0.5], [0.5]])
})

it('sends a small file to the thread by what it holds, whatever its name', async () => {
  const { folder, read } = startReader()
  const path = join(folder, 'packed.txt')
  writeFileSync(path, 'PK\x03\x04')
  expect(await Promise.all([read(path, 4), read('deck.apkg', 4)])).toEqual([ok(path), ok('deck.apkg')])
})

it('cancels what is being read and what waits, but not what comes after', async () => {
  const { importer, read, onProgress } = startReader()
  const reads = [read('endless'), read('waiting')]
  await new Promise((resolve) => onProgress.mockImplementation(resolve))
  importer.cancel()
  expect(await Promise.all([...reads, read('next')])).toEqual([undefined, undefined, ok('next')])
})

it('outlives a thread that dies', async () => {
  const { read } = startReader()
  expect(await Promise.all([read('crash'), read('next')])).toEqual([fail({ code: 'unreadable' }), ok('next')])
})

it('does not keep a small file waiting for a large one', async () => {
  const { folder, read } = startReader()
  writeFileSync(join(folder, 'small.txt'), 'cat\n')
  void read('endless')
  expect(await read(join(folder, 'small.txt'), 4)).toMatchObject(ok({ count: 1 }))
})

it('has the thread score languages, and fails rather than guess when it dies', async () => {
  const { importer } = startReader()
  await expect(importer.scoreLanguages('crash')).rejects.toThrow('has stopped')
  expect(await importer.scoreLanguages('next')).toEqual(ok('next'))
})
