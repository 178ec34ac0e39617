import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, zipSync, type Zippable } from 'fflate'
import { describe, expect, it } from 'vitest'
import { backUp } from '../../../../electron/archive/back-up'
import { makeLog } from '../../../../electron/storage/log-text'
import { ARCHIVE_LIMITS, MANIFEST } from '../../../../shared/archive/manifest'
import { entriesOf } from '../../../../shared/lists/packed-list'
import { fail } from '../../../../shared/result'
import { valueOf } from '../../shared/game/rounds'
import { answerAt, logOf } from '../../shared/results/events'
import { handout } from '../lists/played-lists'
import { filesIn, newFolder, refuseWrites } from '../storage/data-folder'
import { computer, PETS, school } from './computers'

describe('a backup that is added to an empty folder', () => {
  it('brings back everything, and leaves no Guest', async () => {
    const first = await school()
    const path = await first.save()
    const empty = computer()
    expect(valueOf(await empty.look(path))).toMatchObject({
      lists: [{ title: 'Pets' }, { title: 'Animals', isNew: true }],
      players: [{ name: 'Ada', answers: 1, isNew: true }, { name: 'Bo' }],
      questions: [],
    })
    await empty.add(path)
    const { storage, results, open, filledLibrary } = computer(empty.folder)
    expect([storage.roster, await results()]).toEqual([first.storage.roster, await first.results()])
    expect([storage.settings, storage.teaching.value]).toEqual([
      first.storage.settings,
      first.storage.teaching.value,
    ])
    expect(storage.player().session.value).toMatchObject({ listIds: [first.id], waiting: [{ id: 'waits' }] })
    expect(entriesOf(await open(first.id))).toEqual(entriesOf(await first.open(first.id)))
    expect(await filledLibrary()).toMatchObject({
      own: [{ id: first.ownId }],
      recent: [{ id: first.id, isCopy: true, contents: { count: 4 } }],
      deleted: [{ title: 'Old' }],
    })
  })

  it('knows the handout when its file turns up there', async () => {
    const first = await school()
    const next = computer()
    await next.add(await first.save())
    expect(await next.play(next.write('Week 1.txt'))).toMatchObject({ id: first.id, count: 4 })
  })

  it('holds no path', async () => {
    const { save, documents, folder } = await school()
    const texts = Object.values(unzipSync(readFileSync(await save()))).map((bytes) => strFromU8(bytes))
    for (const path of [documents, folder])
      expect(texts.join()).not.toContain(JSON.stringify(path).slice(1, -1))
  })

  it('takes the name of a list only as a title', async () => {
    const path = await (await school()).save()
    inManifest('"fileName":"Pets.txt"', '"fileName":"../../..\\\\other.exe"')(path)
    const { add, registry } = computer()
    await add(path)
    expect(Object.keys(filesIn(registry.ownFolder))).toEqual(['other.txt'])
  })
})

it('changes nothing on the computer that made it', async () => {
  const { save, add, stored, look, registry } = await school()
  const path = await save()
  registry.update({ sides: {} })
  const before = await stored()
  expect(valueOf(await look(path)).lists.filter(({ isNew }) => isNew)).toEqual([])
  await add(path)
  expect(await stored()).toEqual(before)
})

it('names a list that it has to leave out', async () => {
  const { id, path, data, registry } = await school()
  rmSync(path)
  rmSync(registry.copyOf(id)?.path ?? '')
  expect(await backUp(join(newFolder(), 'a.hangman'), data)).toEqual({
    leftOut: ['Animals'],
    shortOfMedia: [],
  })
})

describe('two computers', () => {
  /** On each, the Guest has played the same handout. */
  async function pair() {
    const both = [computer(), computer()] as const
    for (const { answer, play, write, storage } of both)
      await answer(storage.roster.currentId, (await play(write('Animals.txt'))).id)
    return both
  }

  it.each([
    [true, { '': 2 }],
    [false, { '': 1, 'Guest (2)': 1 }],
  ])(
    'ask once whether their players are the same (%s), and end with the same answers',
    async (areSame, counts) => {
      const [home, work] = await pair()
      const fromHome = await home.save()
      expect(valueOf(await work.look(fromHome)).questions).toHaveLength(1)
      await work.add(fromHome, areSame)
      const fromWork = await work.save()
      for (const { look } of [home, work]) expect(valueOf(await look(fromWork)).questions).toEqual([])
      expect(valueOf(await work.look(fromHome)).questions).toEqual([])
      await home.add(fromWork)
      const [atHome, atWork] = await Promise.all([home.results(), work.results()])
      expect(Object.values(atHome).flat().sort()).toEqual(Object.values(atWork).flat().sort())
      expect(Object.fromEntries(Object.entries(atHome).map(([name, all]) => [name, all.length]))).toEqual(
        counts,
      )
    },
  )

  it('agree on one id for a handout, even if their backups cross', async () => {
    const [home, work] = await pair()
    for (let turn = 0; turn < 2; turn++) {
      const fromHome = await home.save()
      await home.add(await work.save())
      await work.add(fromHome)
    }
    const { recent, sameAs } = home.registry.record
    expect(recent).toHaveLength(1)
    expect(work.registry.record).toMatchObject({ recent, sameAs })
    for (const { open } of [home, work]) expect((await open(recent[0] ?? '')).isCopy).toBeUndefined()
  })

  it('keep both versions of an own list that was edited, once each', async () => {
    const home = await school()
    const work = computer()
    await work.add(await home.save())
    const { original } = valueOf(await work.lists.draftOf(home.ownId))
    await work.lists.replace({ ...PETS, text: 'hen\n' }, original ?? { id: '', stamp: '' })
    for (let turn = 0; turn < 2; turn++) {
      await home.add(await work.save())
      await work.add(await home.save())
    }
    const texts = [home, work].map(({ registry }) => Object.values(filesIn(registry.ownFolder)).sort())
    expect([texts[0]?.length, texts[0]]).toEqual([2, texts[1]])
  })

  it('pass on the later words of a handout that only one of them has', async () => {
    const home = await school()
    const work = computer()
    const early = await home.save()
    await work.add(early)
    await home.play(home.write('Animals.txt', `${handout()}\nowl | búho`))
    await work.add(await home.save())
    await work.add(early)
    expect(entriesOf(await work.open(home.id)).at(-1)?.word).toBe('owl')
  })
})

describe('two backups', () => {
  const play = fc.record({ name: fc.constantFrom('Ada', 'Bo', 'Cy'), changed: fc.constantFrom(0, 10) })
  const plays = fc.array(play, { minLength: 1, maxLength: 3 })
  async function backupOf(played: { name: string; changed: number }[]): Promise<string> {
    const app = computer()
    for (const { name, changed } of played) {
      const id = app.storage.roster.players.find((player) => player.name === name)?.id ?? app.addPlayer(name)
      await app.answer(id, (await app.play(app.write(`${changed}.txt`, handout(changed)))).id)
    }
    return app.save()
  }
  async function after(paths: string[]) {
    const { add, results, stored, registry } = computer()
    for (const path of paths) await add(path)
    const once = await stored()
    for (const path of paths) await add(path)
    expect(await stored()).toEqual(once)
    return [await results(), registry.record.recent.toSorted(), registry.record.sameAs]
  }
  it.each(fc.sample(fc.tuple(plays, plays), 8))(
    'give the same result in either order, and the second time changes nothing: %j and %j',
    async (first, second) => {
      const paths = [await backupOf(first), await backupOf(second)]
      expect(await after(paths)).toEqual(await after(paths.toReversed()))
    },
  )
})

const rezip = (change: (parts: Zippable, manifest: string) => unknown) => (path: string) => {
  const parts = unzipSync(readFileSync(path))
  change(parts, strFromU8(parts[MANIFEST] ?? new Uint8Array()))
  writeFileSync(path, zipSync(parts, { level: 0 }))
}
const inManifest = (text: string | RegExp, other: string) =>
  rezip((parts, manifest) => (parts[MANIFEST] = strToU8(manifest.replace(text, other))))
const lastLog = (contents: string) =>
  rezip(
    (parts) =>
      (parts[Object.keys(parts).findLast((name) => name.endsWith('.jsonl')) ?? ''] = strToU8(contents)),
  )

function changeALetter(path: string): void {
  rezip(() => undefined)(path)
  writeFileSync(path, readFileSync(path, 'latin1').replace('caballo', 'cabello'), 'latin1')
}

describe('a file that cannot be added', () => {
  it.each<[string, string, (path: string) => void]>([
    ['torn', 'damaged', (path) => truncateSync(path, 900)],
    ['empty', 'damaged', (path) => truncateSync(path, 0)],
    ['changed by a bad disk', 'damaged', changeALetter],
    ['short of a part', 'damaged', inManifest('lists/1.txt', 'lists/none.txt')],
    ['naming a part twice', 'damaged', inManifest('lists/1.txt', 'lists/2.txt')],
    ['giving a player a path for an id', 'damaged', inManifest(/"id":"id-\d+"/, '"id":"../x"')],
    ['holding a bad event', 'damaged', lastLog(makeLog(logOf([answerAt(1, { lives: -1 })])))],
    ['a text', 'foreign', (path) => writeFileSync(path, 'cat\ndog\n')],
    ['another zip', 'foreign', (path) => writeFileSync(path, zipSync({ 'a.txt': strToU8('cat') }))],
    ['newer', 'newer', inManifest('"version":1', '"version":2')],
    ['holding a newer log', 'newer', lastLog('{"version":9}\n')],
    ['oversized', 'too-large', (path) => truncateSync(path, ARCHIVE_LIMITS.fileBytes + 1)],
    [
      'oversized in a part',
      'too-large',
      rezip((parts) => (parts[MANIFEST] = new Uint8Array(ARCHIVE_LIMITS.manifestBytes + 1))),
    ],
    ['gone', 'unreadable', (path) => rmSync(path)],
  ])('because it is %s changes nothing', async (_, problem, spoil) => {
    const path = await (await school()).save()
    spoil(path)
    const { look, tryToAdd, stored } = computer()
    const before = await stored()
    expect([await look(path), await tryToAdd(path)]).toEqual([fail(problem), fail(problem)])
    expect(await stored()).toEqual(before)
  })

  it('because the disk refuses says so, and is added when it allows', async () => {
    const first = await school()
    const path = await first.save()
    const { folder, tryToAdd, add, results, settled } = computer()
    await settled()
    const allowWrites = refuseWrites(folder)
    expect(await tryToAdd(path)).toEqual(fail('cannot-write'))
    // A write that is still queued would make the folder anew, and Windows renames nothing onto a folder.
    await settled()
    allowWrites()
    await add(path)
    expect(await results()).toEqual(await first.results())
  })
})
