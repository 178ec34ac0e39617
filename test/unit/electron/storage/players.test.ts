import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import type { Storage } from '../../../../electron/storage/storage'
import { withPlayer } from '../../../../shared/players/changes'
import { FIRST_PLAYER } from '../../../../shared/players/roster'
import { NEW_SESSION } from '../../../../shared/game/session/session'
import { NO_PROGRESS } from '../../../../shared/results/progress'
import { DEFAULT_SETTINGS } from '../../../../shared/players/settings'
import { recordNumber } from '../../shared/results/records'
import { filesIn, launch, newFolder, refuseWrites } from './data-folder'

const put = (storage: Storage, id: string, isRemoved = false): void =>
  storage.players.save(withPlayer(storage.roster, { ...FIRST_PLAYER, id, name: id, isRemoved }))
const switchTo = (storage: Storage, currentId: string): void =>
  storage.players.save({ ...storage.roster, currentId })

/** Leaves a word in each of the current player's stores, and in a reset. */
async function play(storage: Storage, word: string): Promise<void> {
  const player = storage.player()
  const playOnce = (number: number): void => {
    player.history.add(recordNumber(number, { word }))
    player.progress('file-a').set({ ...NO_PROGRESS, mastered: [word] })
  }
  playOnce(1)
  await player.resets.reset()
  playOnce(2)
  player.session.set({ ...NEW_SESSION, listIds: [word] })
  await storage.writer.settled()
}

const filesWith = (folder: string, text: RegExp): string[] =>
  Object.entries(filesIn(folder)).flatMap(([name, contents]) => (text.test(name + contents) ? name : []))

it('keeps each player’s data in their own folder, and remembers who is playing', async () => {
  const { folder, storage } = launch()
  put(storage, 'ada')
  await play(storage, 'otter')
  switchTo(storage, 'ada')
  await play(storage, 'heron')
  expect(filesWith(folder, /otter/).filter((name) => name.startsWith('players'))).toEqual([])
  expect(filesWith(folder, /heron/).filter((name) => !name.startsWith('players/ada/'))).toEqual([])
  const next = launch(folder).storage
  expect([next.player().session.value.listIds, next.player('first').session.value.listIds]).toEqual([
    ['heron'],
    ['otter'],
  ])
})

it('starts a new player from the settings and lists of the moment when they were added', async () => {
  const { folder, storage, settled } = launch()
  storage.players.saveSettings({ ...DEFAULT_SETTINGS, lives: 3 })
  storage
    .player()
    .session.set({ ...NEW_SESSION, listIds: ['file-a'], score: { ...NEW_SESSION.score, wins: 4 } })
  put(storage, 'ada')
  storage.players.saveSettings({ ...DEFAULT_SETTINGS, lives: 9 })
  await settled()
  const next = launch(folder).storage
  expect(next.players.settingsOf('ada').lives).toBe(3)
  expect(next.player('ada').session.value).toEqual({ ...NEW_SESSION, listIds: ['file-a'] })
})

it('shares the theme between players, and not the lives', async () => {
  const { folder, storage, settled } = launch()
  put(storage, 'ada')
  switchTo(storage, 'ada')
  storage.players.saveSettings({ ...DEFAULT_SETTINGS, theme: 'dark', lives: 3 })
  await settled()
  const { players } = launch(folder).storage
  expect(['first', 'ada'].map((id) => players.settingsOf(id))).toMatchObject([
    { theme: 'dark', lives: null },
    { theme: 'dark', lives: 3 },
  ])
})

it('erases a removed player with every copy of their data, and nobody else', async () => {
  const { folder, storage, settled } = launch()
  await play(storage, 'otter')
  put(storage, 'adele')
  switchTo(storage, 'adele')
  await play(storage, 'heron')
  switchTo(storage, 'first')
  const others = filesWith(folder, /otter/).filter((name) => !name.startsWith('players'))
  expect(await storage.players.erase('adele')).toBe(false)
  put(storage, 'adele', true)
  const stale = storage.roster
  expect(await storage.players.erase('adele')).toBe(true)
  storage.players.save(stale)
  await settled()
  expect([filesWith(folder, /heron|adele/), filesWith(folder, /otter/)]).toEqual([[], others])
})

it('erases the first player with the copy of format 1, and keeps what is common', async () => {
  const folder = newFolder()
  cpSync('test/fixtures/stored-v1', folder, { recursive: true })
  writeFileSync(join(folder, 'history.jsonl.damaged-2027'), 'otter')
  const { storage, settled } = launch(folder)
  put(storage, 'ada')
  await play(storage, 'otter')
  switchTo(storage, 'ada')
  put(storage, 'first', true)
  expect(await storage.players.erase('first')).toBe(true)
  await settled()
  const left = Object.keys(filesIn(folder)).filter((name) => !/^(lists|deleted)\/|\.bak$/.test(name))
  expect(left).toEqual(['draft', 'library', 'players', 'settings', 'window'].map((name) => `${name}.json`))
  expect(filesWith(folder, /otter|"secret"|"first"/)).toEqual([])
  const next = launch(folder)
  await next.settled()
  expect([next.storage.settings.theme, filesWith(folder, /format-1/)]).toEqual(['dark', []])
})

it('does not bring an erased player back with a write that had failed', async () => {
  const { folder, storage, settled } = launch()
  put(storage, 'ada', true)
  await settled()
  const allowWrites = refuseWrites(folder)
  storage.player('ada').history.add(recordNumber(1, { word: 'heron' }))
  await settled()
  allowWrites()
  expect(await storage.players.erase('ada')).toBe(true)
  await settled()
  expect(filesWith(folder, /heron/)).toEqual([])
})

it('keeps a player whose files cannot be erased', async () => {
  const { folder, storage, settled } = launch()
  put(storage, 'ada')
  switchTo(storage, 'ada')
  put(storage, 'first', true)
  await settled()
  const allowWrites = refuseWrites(folder)
  expect([await storage.players.erase('first'), storage.roster.players.length]).toEqual([false, 2])
  allowWrites()
})

it('refuses a roster that drops a player', () => {
  const { storage } = launch()
  const before = storage.roster
  put(storage, 'ada')
  expect(() => storage.players.save(before)).toThrow('erased')
})
