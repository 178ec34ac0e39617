import { appendFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { replaceUnchanged } from '../../../../electron/storage/replace-unchanged'
import { filesIn, newFolder } from './data-folder'

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>()
  return { ...fs, renameSync: vi.fn(fs.renameSync) }
})

function startReplacing() {
  const folder = newFolder()
  const path = join(folder, 'list.txt')
  writeFileSync(path, 'cat\n')
  return { folder, path, replaced: replaceUnchanged(path, Buffer.from('cat\n'), 'dog\n') }
}

it('replaces a file, and leaves nothing beside it', async () => {
  const { folder, replaced } = startReplacing()
  expect([await replaced, filesIn(folder)]).toEqual([{ isReplaced: true }, { 'list.txt': 'dog\n' }])
})

it('leaves a file that changes while the new one is being written', async () => {
  const { folder, path, replaced } = startReplacing()
  writeFileSync(path, 'hen\n')
  expect([await replaced, filesIn(folder)]).toEqual([{ isReplaced: false }, { 'list.txt': 'hen\n' }])
})

it('hands back what was written after the last check', async () => {
  const { path, replaced } = startReplacing()
  vi.mocked(renameSync).mockImplementationOnce((from, to) => {
    appendFileSync(path, 'hen\n')
    renameSync(from, to)
  })
  expect(await replaced).toEqual({ isReplaced: true, slipped: Buffer.from('cat\nhen\n') })
})
