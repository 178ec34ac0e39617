import { writeFileSync } from 'node:fs'
import { open, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { SYSTEM } from '../../../../electron/app/system'
import { openAsRemembered } from '../../../../electron/lists/open-list'
import { launch, newFolder } from '../storage/data-folder'
import { testedAt } from '../../shared/results/events'

vi.mock('node:fs/promises', async (original) => {
  const fs = await original<typeof import('node:fs/promises')>()
  return { ...fs, stat: vi.fn(fs.stat), open: vi.fn(fs.open) }
})

const never = () => new Promise<never>(() => undefined)

/** The app with two lists, each in a folder of its own. The far one's has been added to the library. */
function withTwoLists() {
  const app = launch()
  const folder = newFolder()
  const [far, near] = [folder, newFolder()].map((parent) => {
    writeFileSync(join(parent, 'pets.txt'), 'cat\n')
    return app.registry.adopt(join(parent, 'pets.txt'))
  })
  app.registry.update({ folders: [folder] })
  return { ...app, far, near, play: (id: string) => openAsRemembered(id, app.registry, app.importer) }
}

it('says that a list on a silent share is out of reach, and meanwhile opens another', async () => {
  const { far, near, play } = withTwoLists()
  vi.mocked(stat).mockImplementationOnce(never)
  const silent = play(far.id)
  expect(await Promise.race([silent, play(near.id)])).toMatchObject({ value: { id: near.id } })
  expect(await silent).toMatchObject({ problem: { name: 'pets.txt', cause: { code: 'out-of-reach' } } })
})

it('opens a list while another is still downloading', async () => {
  const { far, near, play } = withTwoLists()
  vi.mocked(open).mockClear().mockImplementationOnce(never)
  void play(far.id)
  await vi.waitUntil(() => vi.mocked(open).mock.calls.length > 0)
  expect(await play(near.id)).toMatchObject({ value: { count: 1 } })
})

it.each([
  ['cloud', false, 'inCloud'],
  ['cloud', true, 'inCloud'],
  ['unsure', false, 'inCloud'],
  ['unsure', true, 'ready'],
] as const)('lists a file that is %s, played %s, as %s', async (location, wasPlayed, state) => {
  const { far, storage, importer, catalogue, told, filledLibrary } = withTwoLists()
  const where = vi.spyOn(SYSTEM, 'location').mockReturnValue(location)
  onTestFinished(() => where.mockRestore())
  const read = vi.spyOn(importer, 'read')
  if (wasPlayed) await storage.player().log.add([testedAt(1, { listId: far.id })])
  expect((await filledLibrary()).folders[0]?.lists).toMatchObject([{ state }])
  expect(read).toHaveBeenCalledTimes(state === 'ready' ? 1 : 0)
  where.mockReturnValue('here')
  await catalogue.open()
  await expect
    .poll(() => told.at(-1)?.folders[0]?.lists, { timeout: 20_000 })
    .toMatchObject([{ contents: { count: 1 } }])
})
