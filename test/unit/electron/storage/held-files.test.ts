import fs, { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { renameWhenFree } from '../../../../electron/storage/held-files'
import { DEFAULT_SETTINGS } from '../../../../shared/players/settings'
import { filesIn, launch, newFolder } from './data-folder'

// The library takes hold of these calls as it loads.
await vi.hoisted(async () => {
  const { default: fs } = await import('node:fs')
  vi.spyOn(fs, 'rename')
  vi.spyOn(fs, 'readFileSync')
})

const failure = (code: string) => Object.assign(new Error(code), { code })
const holdOnce = (code: string) =>
  vi.mocked(fs.rename).mockImplementationOnce((_from, _to, done) => done(failure(code)))

it.each(['EPERM', 'EBUSY', 'EACCES'])('a rename outlasts %s', async (code) => {
  const folder = newFolder()
  writeFileSync(join(folder, 'a'), 'cat')
  holdOnce(code)
  await renameWhenFree(join(folder, 'a'), join(folder, 'b'))
  expect(filesIn(folder)).toEqual({ b: 'cat' })
})

it('a list that a scanner is holding can be deleted', async () => {
  const { lists, registry, settled } = launch()
  await lists.create({ title: 'Pets', language: 'en', text: 'cat' })
  await settled()
  const [file] = await registry.own()
  vi.mocked(fs.rename).mockClear()
  holdOnce('EBUSY')
  expect(await lists.delete(file.id)).toMatchObject({ ok: true })
  expect(vi.mocked(fs.rename).mock.calls.filter(([from]) => from === file.path)).toHaveLength(2)
})

it('a stored file that is held for a moment is not taken for a damaged one', async () => {
  const first = launch()
  first.storage.players.saveSettings({ ...DEFAULT_SETTINGS, zoom: 2 })
  await first.settled()
  vi.mocked(fs.readFileSync).mockImplementationOnce(() => {
    throw failure('EBUSY')
  })
  const { storage, notices, settled } = launch(first.folder)
  await settled()
  expect([storage.settings.zoom, notices]).toEqual([2, []])
})
