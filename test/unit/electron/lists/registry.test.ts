import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as v from 'valibot'
import { expect, it } from 'vitest'
import { idFor } from '../../../../electron/lists/registry'
import { DAILY_WORDS, DEFAULT_LIST, DICTIONARY } from '../../../../shared/lists/bundled'
import { ListIdSchema } from '../../../../shared/game/schemas'
import { launch, newFolder } from '../storage/data-folder'

it('gives every bundled list a valid id of its own', async () => {
  const ids = (await launch(newFolder(), 'resources/lists').registry.bundled()).map(({ id }) => id)
  expect(v.parse(v.array(ListIdSchema), ids)).toEqual([...new Set(ids)])
  expect(ids).toEqual(expect.arrayContaining([DEFAULT_LIST, DICTIONARY, DAILY_WORDS]))
})

it('finds a file only after the player has chosen it', async () => {
  const { registry } = launch()
  const path = join(newFolder(), 'words.txt')
  writeFileSync(path, 'cat\n')
  registry.markUsed([idFor('file', path)])
  for (const unknown of [idFor('file', path), path, 'constructor', 'own-1', 'bundled-none'])
    expect(await registry.find(unknown)).toBeUndefined()
  const { id } = registry.adopt(path)
  expect(await registry.find(id)).toEqual({ id, path, origin: 'file' })
})

it('gives the same path another id on another computer', () => {
  const [here, there] = [launch(), launch()].map(({ registry }) => registry.adopt('/media/words.txt').id)
  expect(here).not.toBe(there)
})

it('remembers every file played, latest first', async () => {
  const { folder, registry, settled } = launch()
  const files = Array.from({ length: 14 }, (_, number) => registry.adopt(join(folder, `${number}.txt`)))
  const ids = files.map(({ id }) => id)
  for (const id of [...ids, DEFAULT_LIST]) registry.markUsed([id])
  await settled()
  const next = launch(folder).registry
  expect(next.record.recent).toEqual(ids.toReversed())
  expect(await Promise.all(ids.map((id) => next.find(id)))).toEqual(files)
  next.markUsed(ids.slice(0, 1))
  expect(next.record.recent[0]).toBe(ids[0])
})

it('forgets a recent file or a folder', () => {
  const { registry } = launch()
  registry.update({ recent: ['file-a', 'file-b'], folders: ['/a', '/b'] })
  registry.forget('file-a')
  registry.forget(idFor('folder', '/b'))
  expect(registry.record).toMatchObject({ recent: ['file-b'], folders: ['/a'] })
})

it('ignores a stray folder among the deleted lists', async () => {
  const { registry } = launch()
  const path = registry.deletedPath('New folder', 'a.txt')
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, 'cat\n')
  expect(await registry.deleted()).toEqual([])
})
