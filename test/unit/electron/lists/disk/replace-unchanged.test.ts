import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { replaceUnchanged } from '../../../../../electron/lists/disk/replace-unchanged'
import { filesIn, newFolder } from '../../storage/data-folder'

function startReplacing() {
  const folder = newFolder()
  const path = join(folder, 'list.txt')
  writeFileSync(path, 'cat\n')
  return { folder, path, replaced: replaceUnchanged(path, Buffer.from('cat\n'), 'dog\n') }
}

it('replaces a file, and leaves nothing beside it', async () => {
  const { folder, replaced } = startReplacing()
  expect([await replaced, filesIn(folder)]).toEqual([true, { 'list.txt': 'dog\n' }])
})

it('leaves a file that changes while the new one is being written', async () => {
  const { folder, path, replaced } = startReplacing()
  writeFileSync(path, 'hen\n')
  expect([await replaced, filesIn(folder)]).toEqual([false, { 'list.txt': 'hen\n' }])
})
