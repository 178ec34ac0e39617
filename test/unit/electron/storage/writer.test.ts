import fs from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { writeAtomically, Writer } from '../../../../electron/storage/writer'
import { filesIn, newFolder } from './data-folder'

/** A full disk takes what fits of one write without complaint, and fails the next. */
function fillDiskAfter(bytes: number): void {
  let left = bytes
  type Done = (error: Error | null, written: number, data: Buffer) => void
  const write = (
    file: number,
    data: Buffer,
    start: number,
    length: number,
    _place: unknown,
    done: Done,
  ): void => {
    if (left === 0) return done(Object.assign(new Error('No space left'), { code: 'ENOSPC' }), 0, data)
    const written = fs.writeSync(file, data, start, Math.min(length, left))
    left -= written
    done(null, written, data)
  }
  const spy = vi.spyOn(fs, 'write').mockImplementation(write as unknown as typeof fs.write)
  onTestFinished(() => spy.mockRestore())
}

it.each(['été', '', 'x'.repeat(200_000)])('writes a whole file and nothing else (%#)', async (text) => {
  const folder = newFolder()
  await writeAtomically(join(folder, 'new', 'file'), text)
  expect(filesIn(folder)).toEqual({ 'new/file': text })
})

it.each([0, 5])('keeps the old file when only %i bytes of the new one fit', async (bytes) => {
  const path = join(newFolder(), 'file')
  await writeAtomically(path, 'old')
  fillDiskAfter(bytes)
  await expect(writeAtomically(path, 'new and longer')).rejects.toMatchObject({ code: 'ENOSPC' })
  expect(fs.readFileSync(path, 'utf8')).toBe('old')
})

it('writes in order, and only the last of a run with one key', async () => {
  const writer = new Writer(vi.fn())
  const done: string[] = []
  for (const name of ['a1', 'a2', 'b1', 'a3']) writer.queue(name.charAt(0), async () => void done.push(name))
  await writer.settled()
  expect(done).toEqual(['a2', 'b1', 'a3'])
})

it('is not settled while the write that replaced an awaited one is running', async () => {
  const writer = new Writer(vi.fn())
  const path = join(newFolder(), 'file')
  writer.queue(path, () => writeAtomically(path, 'first'))
  const settled = writer.settled()
  writer.queue(path, () => writeAtomically(path, 'second'))
  await settled
  expect(fs.readFileSync(path, 'utf8')).toBe('second')
})

it('warns once, and tries a failed write once more for each that succeeds', async () => {
  const tell = vi.fn()
  const failing = vi.fn(() => Promise.reject(new Error('Read-only')))
  const writer = new Writer(tell)
  writer.queue('bad', failing)
  writer.queue('good', async () => undefined)
  await writer.settled()
  expect(failing).toHaveBeenCalledTimes(2)
  expect(tell.mock.calls).toEqual([['cannot-write']])
})
