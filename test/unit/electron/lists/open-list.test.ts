import { appendFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { openList } from '../../../../electron/lists/open-list'
import { fail } from '../../../../shared/result'
import { valueOf } from '../../shared/game/rounds'
import { launch } from '../storage/data-folder'

it('opens a list with the choices made, and a stamp that changes with the file', async () => {
  const { folder, registry, importer } = launch()
  const file = registry.adopt(join(folder, 'words.txt'))
  writeFileSync(file.path, 'chat\nchien\n')
  const list = valueOf(await openList(file.id, { language: 'fr' }, registry, importer))
  expect(list).toMatchObject({ id: file.id, count: 2, language: 'fr', stamp: await registry.stampOf(file) })
  appendFileSync(file.path, 'hibou\n')
  expect(await registry.stampOf(file)).not.toBe(list.stamp)
})

it('names a missing file without its folder', async () => {
  const { folder, registry, importer } = launch()
  const problem = { code: 'file', name: 'gone.txt', cause: { code: 'not-found' } }
  expect(await openList(registry.adopt(join(folder, 'gone.txt')).id, null, registry, importer)).toEqual(
    fail(problem),
  )
  expect(await openList('file-unknown', null, registry, importer)).toEqual(fail({ ...problem, name: '' }))
})
