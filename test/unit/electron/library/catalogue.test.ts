import { renameSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { fail } from '../../../../shared/result'
import { NO_PROGRESS } from '../../../../shared/state/progress'
import { MOST_FILE_BYTES } from '../../../../shared/wordfile/word-list'
import { launch, newFolder } from '../storage/data-folder'

/** The app with an added folder that holds one list. */
function withStick() {
  const [app, stick] = [launch(), newFolder()]
  const path = join(stick, 'pets.txt')
  writeFileSync(path, '# title: Pets\ncat\ndog\n')
  app.registry.update({ folders: [stick] })
  const rows = async () => (await app.catalogue.read()).folders[0]?.lists
  return { ...app, stick, path, rows, id: app.registry.adopt(path).id }
}

it('shows new and changed files without a restart, and reads no other again', async () => {
  const { stick, path, rows, reader } = withStick()
  const read = vi.spyOn(reader, 'read')
  expect(await rows()).toMatchObject([
    { title: 'Pets', fileName: 'pets.txt', bytes: 22, contents: { count: 2 } },
  ])
  writeFileSync(join(stick, 'void.txt'), '')
  expect(await rows()).toMatchObject([{ state: 'ready' }, { title: 'void', state: 'unreadable' }])
  writeFileSync(path, 'cat\n')
  expect(await rows()).toMatchObject([{ contents: { count: 1 } }, {}])
  expect(read).toHaveBeenCalledTimes(3)
})

it('shows an unplugged stick as unavailable until it is back', async () => {
  const { stick, id, registry, catalogue } = withStick()
  const away = join(newFolder(), 'away')
  registry.markUsed([id])
  renameSync(stick, away)
  expect(await catalogue.read()).toMatchObject({
    recent: [{ state: 'unavailable' }],
    folders: [{ available: false }],
  })
  renameSync(away, stick)
  expect(await catalogue.read()).toMatchObject({
    recent: [{ state: 'ready' }],
    folders: [{ available: true }],
  })
})

it('tries again a file that was locked', async () => {
  const { rows, reader } = withStick()
  vi.spyOn(reader, 'read').mockResolvedValueOnce(fail({ code: 'no-permission' }))
  expect([await rows(), await rows()]).toMatchObject([[{ state: 'unreadable' }], [{ state: 'ready' }]])
})

it.each([
  [2_000_000, 'ready'],
  [MOST_FILE_BYTES + 1, 'unreadable'],
])('lists a file of %i bytes, unread, as %s', async (bytes, state) => {
  const { path, rows, reader } = withStick()
  const read = vi.spyOn(reader, 'read')
  truncateSync(path, bytes)
  expect(await rows()).toMatchObject([{ bytes, state }])
  expect(read).not.toHaveBeenCalled()
})

it('counts the mastered words that are still in the list', async () => {
  const { id, storage, rows } = withStick()
  storage.progress(id).set({ ...NO_PROGRESS, mastered: ['cat', 'gone'] })
  expect(await rows()).toMatchObject([{ contents: { mastered: 1 } }])
  storage.progress(id).set({ ...NO_PROGRESS, mastered: ['cat', 'dog'] })
  expect(await rows()).toMatchObject([{ contents: { mastered: 2 } }])
})

it('gives the page no path', async () => {
  const { stick, id, registry, catalogue } = withStick()
  registry.markUsed([id])
  expect(JSON.stringify(await catalogue.read())).not.toContain(JSON.stringify(stick).slice(1, -1))
})
