import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { erasePlayer } from '../../../../electron/storage/erase'
import type { Storage } from '../../../../electron/storage/storage'
import { NEW_SESSION } from '../../../../shared/game/session/session'
import { withPlayer } from '../../../../shared/players/changes'
import { guestWith } from '../../../../shared/players/roster'
import { DEFAULT_SETTINGS } from '../../../../shared/players/settings'
import { answerAt } from '../../shared/results/events'
import { filesIn, firstPlayerOf, launch, newFolder, refuseWrites } from './data-folder'

const put = (storage: Storage, id: string, isRemoved = false, name = id): void =>
  storage.players.save(withPlayer(storage.roster, { ...guestWith(id), name, className: '3A', isRemoved }))
const switchTo = (storage: Storage, currentId: string): void =>
  storage.players.save({ ...storage.roster, currentId })

/** Leaves a word in the current player's log and session. */
async function play(storage: Storage, word: string): Promise<void> {
  storage.player().session.set({ ...NEW_SESSION, listIds: [word] })
  await storage.player().log.add([answerAt(1, { word })])
}

const filesWith = (folder: string, text: RegExp): string[] =>
  Object.entries(filesIn(folder)).flatMap(([name, contents]) => (text.test(name + contents) ? name : []))

/** A guest who has played "otter", and Adele, who has played "heron". */
async function withAdele(folder?: string) {
  const app = launch(folder)
  const { storage } = app
  const guest = storage.roster.currentId
  await play(storage, 'otter')
  put(storage, 'adele')
  switchTo(storage, 'adele')
  await play(storage, 'heron')
  return { ...app, guest }
}

it('keeps each player’s data in their own folder, and remembers who is playing', async () => {
  const { folder, guest } = await withAdele()
  expect(filesWith(folder, /heron/).filter((name) => !name.startsWith('players/adele/'))).toEqual([])
  const next = launch(folder).storage
  expect([next.player().session.value.listIds, next.player(guest).session.value.listIds]).toEqual([
    ['heron'],
    ['otter'],
  ])
})

it('gives each data folder’s first player an id of their own, and keeps it', async () => {
  const [here, there] = [1, 2].map(() => launch())
  await here?.settled()
  expect(here?.storage.roster.currentId).not.toBe(there?.storage.roster.currentId)
  expect(launch(here?.folder).storage.roster).toEqual(here?.storage.roster)
})

it('brings everyone back from their folders when both copies of the index are damaged', async () => {
  const { folder, storage } = await withAdele()
  put(storage, 'bo', true)
  await storage.writer.settled()
  for (const name of ['players.json', 'players.json.bak']) writeFileSync(join(folder, name), 'torn')
  const next = launch(folder)
  await next.settled()
  for (const { roster } of [next.storage, launch(folder).storage])
    expect(new Set(roster.players)).toEqual(new Set(storage.roster.players))
  expect((await next.storage.player('adele').results()).answers).toMatchObject([{ word: 'heron' }])
})

it('takes in a player whose folder is copied from another computer', async () => {
  const there = await withAdele()
  const { folder, settled } = launch()
  await settled()
  cpSync(there.storage.player('adele').folder, join(folder, 'players', 'adele'), { recursive: true })
  expect(launch(folder).storage.roster.players).toMatchObject([
    { name: '' },
    { name: 'adele', className: '3A' },
  ])
})

it('starts a new player from the settings and lists of the moment when they were added', async () => {
  const { folder, storage, settled } = launch()
  storage.players.saveSettings({ ...DEFAULT_SETTINGS, lives: 3 })
  storage.player().session.set({ ...NEW_SESSION, listIds: ['file-a'], isPaused: true })
  put(storage, 'ada')
  storage.players.saveSettings({ ...DEFAULT_SETTINGS, lives: 9 })
  put(storage, 'ada', false, 'Ada L')
  await settled()
  const next = launch(folder).storage
  expect(next.players.settingsOf('ada').lives).toBe(3)
  expect(next.player('ada').session.value).toEqual({ ...NEW_SESSION, listIds: ['file-a'] })
})

it('shares the theme between players, and not the lives', async () => {
  const { folder, storage, settled, guest } = await withAdele()
  storage.players.saveSettings({ ...DEFAULT_SETTINGS, theme: 'dark', lives: 3 })
  await settled()
  const { players } = launch(folder).storage
  expect([guest, 'adele'].map((id) => players.settingsOf(id))).toMatchObject([
    { theme: 'dark', lives: null },
    { theme: 'dark', lives: 3 },
  ])
})

it('erases a removed player from every file, and nobody else', async () => {
  const { folder, storage, settled, guest } = await withAdele()
  switchTo(storage, guest)
  const duel = { kind: 'duel', names: ['Adele', 'Madeleine'], scores: [1, 0], setter: 0 } as const
  const match = {
    kind: 'classroom',
    teams: ['Adele’s owls', 'Foxes'],
    words: 5,
    past: [],
    ended: false,
    used: [],
  }
  const waiting = [{ id: 'a', listIds: ['otter'], mode: match, play: null }]
  storage.player().session.set({ ...NEW_SESSION, mode: duel, waiting } as never)
  storage.teaching.set({
    mixes: [],
    plan: {
      words: 5,
      teams: [
        { name: 'ADELE', members: ['adele', guest] },
        { name: '', members: [] },
      ],
    },
  })
  await settled()
  for (const name of ['players.json.damaged-2027', `players/${guest}/game.json.tmp-1234567890abcdef`])
    writeFileSync(join(folder, name), '{"name":"Adele"},{"name":"Madeleine"')
  expect(await erasePlayer(storage, 'adele')).toBe(false)
  put(storage, 'adele', true)
  const stale = storage.roster
  expect(await erasePlayer(storage, 'adele')).toBe(true)
  storage.players.save(stale)
  await settled()
  expect(filesWith(folder, /heron|\badele/i)).toEqual([])
  expect([filesWith(folder, /Madeleine/).length, filesWith(folder, /"word":"otter"/).length]).toEqual([4, 2])
})

it.each([
  ['the first player', undefined, /quill"|le vélau|"zyzz"/],
  ['a later player', 'b63de8f3c4e5', /"Bo"|"사과"/],
])('erases %s from the copy of the older format too', async (_, chosen, traces) => {
  const folder = newFolder()
  cpSync('test/fixtures/stored-v2', folder, { recursive: true })
  const { storage, settled } = launch(folder)
  const id = chosen ?? firstPlayerOf(storage).profile.value?.player.id ?? ''
  switchTo(storage, 'd719fea73689')
  put(storage, id, true, chosen ? 'Bo' : '')
  await settled()
  expect(filesWith(folder, traces).some((name) => name.startsWith('before-format-3'))).toBe(true)
  expect(await erasePlayer(storage, id)).toBe(true)
  await settled()
  expect([filesWith(folder, traces), launch(folder).storage.roster.players.length]).toEqual([[], 3])
})

it('does not bring an erased player back with a write that had failed', async () => {
  const { folder, storage, settled } = launch()
  put(storage, 'ada', true)
  await settled()
  const allowWrites = refuseWrites(folder)
  await storage.player('ada').log.add([answerAt(1, { word: 'heron' })])
  allowWrites()
  expect(await erasePlayer(storage, 'ada')).toBe(true)
  await settled()
  expect(filesWith(folder, /heron/)).toEqual([])
})

it('keeps a player whose files cannot be erased', async () => {
  const { folder, storage, settled } = launch()
  put(storage, 'ada', true)
  await settled()
  const allowWrites = refuseWrites(folder)
  expect([await erasePlayer(storage, 'ada'), storage.roster.players.length]).toEqual([false, 2])
  allowWrites()
})

it('refuses a roster that drops a player', () => {
  const { storage } = launch()
  const before = storage.roster
  put(storage, 'ada')
  expect(() => storage.players.save(before)).toThrow('erased')
})
