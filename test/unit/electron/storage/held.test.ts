import { cpSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, it, vi } from 'vitest'
import { DEFAULT_SETTINGS } from '../../../../shared/players/settings'
import { answerAt } from '../../shared/results/events'
import { filesIn, launch, newFolder, setAsideIn } from './data-folder'

/** The files that another program holds, and for how long from each try. */
const held = vi.hoisted(() => ({ paths: /$^/, ms: 0 }))

vi.mock('stubborn-fs', async (original) => {
  const { default: real } = await original<typeof import('stubborn-fs')>()
  const readWithin =
    ({ timeout }: { timeout: number }) =>
    (path: string) => {
      if (held.paths.test(path) && timeout < held.ms && existsSync(path))
        throw Object.assign(new Error('held'), { code: 'EBUSY' })
      return readFileSync(path, 'utf8')
    }
  return { default: { ...real, retry: { ...real.retry, readFileSync: readWithin } } }
})

const hold = (paths: RegExp, ms = Infinity) => Object.assign(held, { paths, ms })
beforeEach(() => void hold(/$^/))

async function usedFolder(): Promise<string> {
  const { folder, storage } = launch()
  storage.players.saveSettings({ ...DEFAULT_SETTINGS, lives: 3, theme: 'dark' })
  await storage.player().log.add([answerAt(1)])
  return folder
}

it.each([
  ['the first copy of every file', /\.jsonl?$/, Infinity],
  ['both copies, for a second', /\.json/, 1000],
])('opens whole while a program holds %s', async (_, paths, ms) => {
  const folder = await usedFolder()
  hold(paths, ms)
  const { storage, notices, settled } = launch(folder)
  expect(storage.settings).toMatchObject({ lives: 3, theme: 'dark' })
  expect(await storage.player().log.read()).toHaveLength(1)
  await settled()
  expect([notices, setAsideIn(folder), storage.roster.players.length]).toEqual([[], [], 1])
})

it('never writes over what it could not read, and says so', async () => {
  const folder = await usedFolder()
  const before = filesIn(folder)
  hold(/settings\.json/)
  const { storage, notices, settled } = launch(folder)
  storage.players.saveSettings({ ...storage.settings, lives: 9, sound: false })
  hold(/$^/)
  storage.players.saveSettings({ ...storage.settings, lives: 8 })
  await settled()
  expect([filesIn(folder), notices]).toEqual([before, ['cannot-read']])
})

it('tries again, and takes up a file once it is free', async () => {
  const folder = await usedFolder()
  hold(/settings\.json|log\.jsonl/)
  const { storage } = launch(folder)
  expect(await storage.player().log.add([answerAt(2)])).toBe(false)
  hold(/$^/)
  expect(storage.settings).toMatchObject({ lives: 3, theme: 'dark' })
  await storage.player().log.add([answerAt(3)])
  expect(await launch(folder).storage.player().log.read()).toMatchObject([
    { order: 0 },
    { order: 1 },
    { order: 2 },
  ])
})

it('leaves a folder of an older format as it is until all of it can be read', async () => {
  const folder = newFolder()
  cpSync(join('test', 'fixtures', 'stored-v2'), folder, { recursive: true })
  const before = filesIn(folder)
  hold(/history\.jsonl/)
  const { notices, settled } = launch(folder)
  await settled()
  expect([filesIn(folder), notices]).toEqual([before, ['cannot-read']])
})
