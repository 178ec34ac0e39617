import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { NEW_SESSION } from '../../../../shared/game/session/session'
import { DEFAULT_SETTINGS, type Settings } from '../../../../shared/players/settings'
import { answerAt } from '../../shared/results/events'
import { filesIn, launch, refuseWrites, setAsideIn } from './data-folder'

const DARK: Settings = { ...DEFAULT_SETTINGS, theme: 'dark' }
const NEWER = '{"version":99,"data":"of some other shape"}'

/** The folder of a data folder's only player. */
const ownIn = (folder: string): string => join(folder, 'players', ...readdirSync(join(folder, 'players')))

/** A data folder with saved settings, in which some files have then been replaced. */
async function savedWith(files: Record<string, string> = {}): Promise<string> {
  const { folder, storage, settled } = launch()
  storage.player().settings.set(DARK)
  await settled()
  for (const [name, text] of Object.entries(files)) writeFileSync(join(ownIn(folder), name), text)
  return folder
}

it('starts from the defaults, in silence', async () => {
  const { storage, notices, settled } = launch()
  await settled()
  expect([storage.player().settings.value, notices]).toEqual([DEFAULT_SETTINGS, []])
})

it('keeps two copies that carry the format version', async () => {
  const folder = await savedWith()
  const text = `${JSON.stringify({ version: 3, data: DARK })}\n`
  expect(filesIn(ownIn(folder))).toMatchObject({ 'settings.json': text, 'settings.json.bak': text })
  expect(launch(folder).storage.player().settings.value).toEqual(DARK)
})

it.each([
  '',
  '\0\0\0',
  '{"version":1,"da',
  'null',
  '{"version":1,"data":"pink"}',
  JSON.stringify({ data: DARK }),
])('sets %j aside, uses the last good copy and says so once', async (text) => {
  const { folder, storage, notices, settled } = launch(await savedWith({ 'settings.json': text }))
  await settled()
  expect([storage.player().settings.value, notices, setAsideIn(folder)]).toEqual([DARK, ['restored'], [text]])
  const next = launch(folder)
  expect([next.storage.player().settings.value, next.notices]).toEqual([DARK, []])
})

it('lets an unknown or missing setting fall back by itself, in silence', async () => {
  const data = { ...DARK, scene: 'volcano', lives: 0, zoom: undefined, sound: false, later: true }
  const { folder, storage, notices, settled } = launch(
    await savedWith({ 'settings.json': JSON.stringify({ version: 1, data }) }),
  )
  await settled()
  expect([storage.player().settings.value, notices, setAsideIn(folder)]).toEqual([
    { ...DARK, sound: false },
    [],
    [],
  ])
})

it('sets both copies aside when neither is good', async () => {
  const { folder, storage, notices, settled } = launch(
    await savedWith({ 'settings.json': 'a', 'settings.json.bak': 'b' }),
  )
  await settled()
  expect([storage.player().settings.value, notices, setAsideIn(folder).sort()]).toEqual([
    DEFAULT_SETTINGS,
    ['set-aside'],
    ['a', 'b'],
  ])
})

it('uses the second copy of a file that has gone', async () => {
  const folder = await savedWith()
  rmSync(join(ownIn(folder), 'settings.json'))
  expect(launch(folder).storage.player().settings.value).toEqual(DARK)
})

it.each<Record<string, string>>([
  { 'game.json': NEWER },
  { 'game.json': NEWER, 'settings.json': 'damaged' },
  { 'game.json': 'damaged', 'game.json.bak': NEWER },
])('touches nothing in a folder with %j', async (files) => {
  const folder = await savedWith(files)
  const before = filesIn(folder)
  const { storage, notices, settled } = launch(folder)
  storage.player().session.set(NEW_SESSION)
  storage.player().settings.set(DEFAULT_SETTINGS)
  expect(await storage.player().log.add([answerAt(1)])).toBe(false)
  await settled()
  expect(filesIn(folder)).toEqual(before)
  expect([storage.player().settings.value, notices]).toEqual([DEFAULT_SETTINGS, ['newer']])
})

it('goes on with one warning when it cannot write, and catches up when it can', async () => {
  const { folder, storage, notices, settled } = launch()
  const allowWrites = refuseWrites(folder)
  storage.player().settings.set(DARK)
  await storage.player().log.add([answerAt(1)])
  expect(await storage.player().log.read()).toMatchObject([answerAt(1)])
  expect([storage.player().settings.value, notices]).toEqual([DARK, ['cannot-write']])
  allowWrites()
  storage.player().session.set(NEW_SESSION)
  await settled()
  const next = launch(folder).storage.player()
  expect([next.settings.value, await next.log.read()]).toMatchObject([DARK, [answerAt(1)]])
})
