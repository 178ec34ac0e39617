// Players have folders like this one. When a test here fails, change the code and never the fixture.
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { opens, type StoredLock } from '../../../../electron/storage/lock'
import { readWeighings } from '../../../../electron/storage/results/weighings'
import { viewOf, type Round } from '../../../../shared/game/round'
import { entriesOf } from '../../../../shared/lists/packed-list'
import { markOf, testsIn } from '../../../../shared/results/marks'
import { standingOf } from '../../../../shared/results/standing'
import { boardOf, valueOf } from '../../shared/game/rounds'
import { withDocuments } from '../lists/played-lists'
import { filesIn, newFolder, setAsideIn } from './data-folder'

const FIXTURE = 'test/fixtures/stored-v3'
const TOWN = 'own-ae25aaf522b9f6801953'
const FARM = 'file-70b7ef7f8fd0360d0390'
const GUEST = '1yuicv7syv2808pzuutq'
const ADA = '1hsu5h6ncg128v3kp2x9'
const BO = '24lzoacke10cb756d24v'
const CY = '1ftuzz3rer1agy3l03m1'
const TASK = '04m2kz0rge1fssb5csn6'
const PICTURE = '2414a6e029b45af4b8e248c5e1d41e86.webp'
const SOUND = '18253556b621ba34718a8fcd80f3457c.audio'
const files = filesIn(FIXTURE)
const dataOf = (name: string) => JSON.parse(files[`${name}.json`] ?? '').data
const linesOf = (name: string) =>
  (files[`${name}.jsonl`] ?? '')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).data)

function launchOnFixture() {
  const folder = newFolder()
  cpSync(FIXTURE, folder, { recursive: true })
  return withDocuments(folder)
}

it('opens every value of version 3, with no notice and nothing set aside', async () => {
  const { folder, storage, media, notices, settled } = launchOnFixture()
  const documents = {
    ...Object.fromEntries(
      [GUEST, ADA, BO, CY].map((id) => [`players/${id}/player`, storage.player(id).profile]),
    ),
    ...Object.fromEntries([GUEST, BO].map((id) => [`players/${id}/settings`, storage.player(id).settings])),
    ...Object.fromEntries([GUEST, ADA].map((id) => [`players/${id}/game`, storage.player(id).session])),
    [`media/lists/${TOWN}`]: { value: media.records.get(TOWN) },
    draft: storage.draft,
    library: storage.library,
    classroom: storage.teaching,
    tasks: storage.work,
    window: storage.placement,
    'lock/lock': storage.lock,
  }
  for (const [name, { value }] of Object.entries(documents)) expect(value, name).toMatchObject(dataOf(name))
  expect(storage.player(BO).session.value).toMatchObject({
    ...dataOf(`players/${BO}/game`),
    play: linesOf(`players/${BO}/moves`).at(-1),
  })
  for (const id of [ADA, BO])
    expect(await storage.player(id).log.read()).toMatchObject(linesOf(`players/${id}/log`))
  await settled()
  expect([notices, setAsideIn(folder)]).toEqual([[], []])
})

it('has the class, and each player’s settings', () => {
  const { storage } = launchOnFixture()
  expect(storage.roster).toMatchObject({ currentId: BO, players: dataOf('players').players })
  expect(
    storage.roster.players.map(({ id, name, className }) => [
      name,
      className,
      storage.players.settingsOf(id).lives,
    ]),
  ).toEqual([
    ['', '', null],
    ['Ada', '3B', null],
    ['Bo', '3B', 9],
    ['Cy', '3B', null],
  ])
  expect(storage.settings).toMatchObject({
    theme: 'system',
    language: 'system',
    scene: 'balloons',
    setSize: 5,
  })
  expect(storage.player(CY).session.value.listIds).toEqual([FARM])
})

it('shows the current player’s round with the moves that were written after it', () => {
  const round = launchOnFixture().storage.player().session.value.play?.round as Round
  expect(boardOf(round)).toBe('__ v__o')
  expect(viewOf(round)).toMatchObject({ misses: ['z'], livesLeft: 8, outcome: 'playing' })
})

it('has the task, its answers, and its mark as the teacher changed it', async () => {
  const { storage } = launchOnFixture()
  const ada = storage.player(ADA)
  expect(storage.tasks).toMatchObject([
    { id: TASK, title: 'Farm, Week 2', className: '3B', due: '2027-01-07' },
  ])
  expect(await ada.taskAnswers()).toMatchObject([
    { taskId: TASK, word: 'sheep', given: 'letters', won: true, guessing: { keys: 'z s h e p' } },
    { taskId: TASK, word: 'horse', given: 'letters', won: true, guessing: { keys: 'z h o r s e' } },
    { taskId: TASK, word: 'horse', given: 'meaning', won: true, typed: ['hors'], overruledBy: 'teacher' },
    { taskId: TASK, word: 'sheep', given: 'meaning', won: false, typed: ['ship'] },
  ])
  expect(testsIn((await ada.results()).timeline).map(markOf)).toMatchObject([
    { right: 1, size: 2, answered: 2, shown: 0, isOverruled: true },
  ])
})

it('has the win, the stars, the claim and the new pass from before a reset that was undone', async () => {
  const { storage, open } = launchOnFixture()
  const results = await storage.player(BO).results()
  const { words, pass, stars } = results.progressIn(await open(TOWN))
  expect([results.score.wins, results.score.losses, stars, pass.size]).toEqual([1, 0, 3, 0])
  expect([...words].map(([word, { knowledge }]) => [word, standingOf(knowledge)])).toEqual([
    ['le vélo', 'known'],
  ])
})

it('has the coach’s figures for the release that weighed them', async () => {
  const weighed = await readWeighings(launchOnFixture().storage.player(BO).folder, '1.0.0')
  expect(Object.values(weighed)).toMatchObject([{ par: 3, language: 'fr' }])
})

it('opens the lock with its PIN alone', () => {
  const lock = launchOnFixture().storage.lock.value as StoredLock
  expect([opens('1234', lock), opens('1235', lock), lock.listIds]).toEqual([true, false, [TOWN]])
})

it('has the same library', async () => {
  const { filledLibrary, lists, played } = launchOnFixture()
  const library = await filledLibrary()
  expect(library).toMatchObject({
    own: [{ id: TOWN, title: 'En ville' }],
    recent: [{ id: FARM, title: 'Farm', isCopy: true }],
    deleted: [{ title: 'Old words' }],
  })
  const restored = valueOf(await lists.restore(library.deleted[0]?.id ?? ''))
  expect((await played(restored))?.entries).toEqual([{ word: 'quill' }])
})

it('plays the copy of a file that has gone, with its corrections and its section', async () => {
  expect(entriesOf(await launchOnFixture().open(FARM))).toEqual([
    { word: 'horse', clue: 'It neighs', section: 'Week 2' },
    { word: 'sheep', clue: 'It bleats', section: 'Week 2' },
  ])
})

it('keeps a word’s picture and sound through a sweep', async () => {
  const { media, taker, open } = launchOnFixture()
  await media.sweep()
  expect(entriesOf(taker.opened(await open(TOWN)))).toEqual([
    { word: 'le vélo', clue: 'bicycle', picture: PICTURE, sound: SOUND },
  ])
  for (const name of [PICTURE, SOUND])
    expect(await media.store.read(name)).toEqual(readFileSync(join(FIXTURE, 'media', 'files', name)))
})
