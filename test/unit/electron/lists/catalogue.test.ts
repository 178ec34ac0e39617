import { renameSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it, vi } from 'vitest'
import { fail } from '../../../../shared/result'
import { MOST_BYTES_WITH_MEDIA } from '../../../../shared/import/word-list'
import { launch, newFolder } from '../storage/data-folder'
import { testedAt } from '../../shared/results/events'

const PATIENTLY = { timeout: 20_000 }

/** The app with an added folder that holds one list. `shown` and `rows` wait for what the page is told. */
function withStick() {
  const app = launch()
  const stick = newFolder()
  const path = join(stick, 'pets.txt')
  writeFileSync(path, '# title: Pets\ncat\ndog\n')
  app.registry.update({ folders: [stick] })
  const shown = () => expect.poll(() => app.told.at(-1), PATIENTLY)
  const rows = () => expect.poll(() => app.told.at(-1)?.folders[0]?.lists, PATIENTLY)
  return { ...app, stick, path, shown, rows, id: app.registry.adopt(path).id }
}

it('shows new and changed files by itself, and reads no other again', async () => {
  const { stick, path, rows, importer, catalogue } = withStick()
  const read = vi.spyOn(importer, 'read')
  await catalogue.open()
  await rows().toMatchObject([{ title: 'Pets', fileName: 'pets.txt', bytes: 22, contents: { count: 2 } }])
  writeFileSync(join(stick, 'void.txt'), '')
  await rows().toMatchObject([{ state: 'ready' }, { title: 'void', state: 'unreadable' }])
  writeFileSync(path, 'cat\n')
  await rows().toMatchObject([{ contents: { count: 1 } }, {}])
  expect(read).toHaveBeenCalledTimes(3)
})

it('lists a file before it has been read', async () => {
  const { rows, importer, catalogue } = withStick()
  vi.spyOn(importer, 'read').mockReturnValue(new Promise(() => undefined))
  await catalogue.open()
  await rows().toMatchObject([{ title: 'pets', state: 'waiting' }])
})

it('is not held up by a folder that does not answer', async () => {
  const { stick, shown, registry, catalogue } = withStick()
  const slow = newFolder()
  const inFolder = registry.inFolder.bind(registry)
  registry.update({ folders: [slow, stick] })
  vi.spyOn(registry, 'inFolder').mockImplementation((path) =>
    path === slow ? new Promise(() => undefined) : inFolder(path),
  )
  await catalogue.open()
  await shown().toMatchObject({ folders: [{ state: 'waiting' }, { lists: [{ contents: { count: 2 } }] }] })
})

it('leaves the disk alone while nothing changes, and once it is closed', async () => {
  const { path, registry, catalogue, filledLibrary } = withStick()
  await filledLibrary()
  const inFolder = vi.spyOn(registry, 'inFolder')
  await sleep(500)
  catalogue.close()
  writeFileSync(path, 'cat\n')
  await sleep(500)
  expect(inFolder).not.toHaveBeenCalled()
})

it('shows an unplugged stick as unavailable until it is back', async () => {
  const { stick, id, shown, registry, filledLibrary } = withStick()
  const away = join(newFolder(), 'away')
  registry.markUsed([id])
  await filledLibrary()
  renameSync(stick, away)
  await shown().toMatchObject({ recent: [{ state: 'unavailable' }], folders: [{ state: 'unavailable' }] })
  renameSync(away, stick)
  await shown().toMatchObject({ recent: [{ state: 'ready' }], folders: [{ state: 'ready' }] })
})

it('tries again a file that was locked', async () => {
  const { rows, importer, catalogue } = withStick()
  vi.spyOn(importer, 'read').mockResolvedValueOnce(fail({ code: 'no-permission' }))
  await catalogue.open()
  await rows().toMatchObject([{ state: 'unreadable' }])
  await catalogue.open()
  await rows().toMatchObject([{ state: 'ready' }])
})

it.each([
  [9_000_000, 'ready'],
  [MOST_BYTES_WITH_MEDIA + 1, 'unreadable'],
])('lists a file of %i bytes, unread, as %s', async (bytes, state) => {
  const { path, rows, importer, catalogue } = withStick()
  const read = vi.spyOn(importer, 'read')
  truncateSync(path, bytes)
  await catalogue.open()
  await rows().toMatchObject([{ bytes, state }])
  expect(read).not.toHaveBeenCalled()
})

it('counts the known words that are still in the list', async () => {
  const { id, storage, rows, catalogue } = withStick()
  await storage.player().log.add([testedAt(1, { listId: id }), testedAt(2, { listId: id, word: 'gone' })])
  await catalogue.open()
  await rows().toMatchObject([{ contents: { known: 1 } }])
  await storage.player().log.add([testedAt(3, { listId: id, word: 'dog' })])
  await catalogue.open()
  await rows().toMatchObject([{ contents: { known: 2 } }])
})

it('names the sections that are chosen', async () => {
  const { id, path, rows, registry, catalogue } = withStick()
  writeFileSync(path, '# section: A\ncat\n# section: B\ndog\n# section: C\nhen\n')
  registry.update({ choices: { [id]: { sections: ['A', 'C'] } } })
  await catalogue.open()
  await rows().toMatchObject([
    { contents: { count: 2, sections: { count: 3, chosen: 2, names: ['A', 'C'] } } },
  ])
})

it('gives the page no path', async () => {
  const { stick, id, registry, filledLibrary } = withStick()
  registry.markUsed([id])
  expect(JSON.stringify(await filledLibrary())).not.toContain(JSON.stringify(stick).slice(1, -1))
})
