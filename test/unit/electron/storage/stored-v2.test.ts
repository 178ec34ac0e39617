// Players have folders like this one. When a test here fails, change the code and never the fixture.
import { cpSync } from 'node:fs'
import { expect, it } from 'vitest'
import { opens, type StoredLock } from '../../../../electron/storage/lock'
import { viewOf, type Round } from '../../../../shared/game/round'
import { boardOf, valueOf } from '../../shared/game/rounds'
import { filesIn, firstPlayerOf, launch, newFolder, setAsideIn } from './data-folder'
import { happeningNow } from '../../../../shared/results/events'
import { testsIn } from '../../../../shared/results/marks'
import { latestReset } from '../../../../shared/results/timeline'
import { openListOf } from '../../shared/lists/lists'

const FIXTURE = 'test/fixtures/stored-v2'
const TOWN = 'own-de6a740999759e29d1c9'
const FRUIT = 'own-df31c854e5fcd346ad6c'
const ADA = 'd719fea73689'
const BO = 'b63de8f3c4e5'
const files = filesIn(FIXTURE)
/** The score is now derived from the log, and every round has the one set of letter rules. */
const NOT_STORED = ['score', 'unrecorded', 'edition']
const dataOf = (name: string, without = NOT_STORED) =>
  JSON.parse(files[`${name}.json`] ?? '', (key, value) => (without.includes(key) ? undefined : value)).data
const recordsOf = (name: string) =>
  (files[`${name}.jsonl`] ?? '')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line, (key, value) => (key === 'version' ? undefined : value)))

function launchOnFixture() {
  const folder = newFolder()
  cpSync(FIXTURE, folder, { recursive: true })
  return launch(folder)
}

it('opens every value of version 2, with no notice and nothing set aside', async () => {
  const { folder, storage, notices, settled } = launchOnFixture()
  const first = firstPlayerOf(storage)
  const bo = storage.player(BO)
  const documents = {
    settings: first.settings,
    game: first.session,
    [`players/${BO}/settings`]: bo.settings,
    [`players/${BO}/game`]: bo.session,
    draft: storage.draft,
    library: storage.library,
    classroom: storage.teaching,
    window: storage.placement,
    'lock/lock': storage.lock,
  }
  for (const [name, { value }] of Object.entries(documents)) expect(value, name).toMatchObject(dataOf(name))
  expect(storage.roster).toMatchObject(dataOf('players', ['id']).roster)
  expect((await first.results()).score).toEqual(dataOf('game', []).score)
  expect((await first.results()).progressIn(openListOf(['le vélo'], TOWN))).toMatchObject({
    stars: 3,
    pass: new Map(),
  })
  expect((await first.results()).answers).toMatchObject(recordsOf('history'))
  expect((await bo.results()).answers).toMatchObject(recordsOf(`players/${BO}/history`))
  await settled()
  expect([notices, setAsideIn(folder)]).toEqual([[], []])
})

it('shows the current player’s round as it was left', () => {
  const round = launchOnFixture().storage.player().session.value.play?.round as Round
  expect(boardOf(round)).toBe('사_')
  expect(viewOf(round)).toMatchObject({ misses: ['ㅋ'], livesLeft: 4, outcome: 'playing' })
})

it('starts a player who has no files from what the class was given', () => {
  const ada = launchOnFixture().storage.player(ADA)
  expect([ada.settings.value.lives, ada.session.value.listIds]).toEqual([9, [TOWN]])
})

it('opens the lock with its PIN alone', () => {
  const lock = launchOnFixture().storage.lock.value as StoredLock
  expect([opens('1234', lock), opens('1235', lock)]).toEqual([true, false])
})

it('undoes the reset that it holds', async () => {
  const first = firstPlayerOf(launchOnFixture().storage)
  const reset = latestReset(await first.log.read(), Date.now())
  expect(reset).toEqual({ id: '9a579a42f649', at: 1798285804335, rounds: 1 })
  await first.log.add([{ kind: 'undo-reset', ...happeningNow(), resetId: '9a579a42f649' }])
  const { score, answers } = await first.results()
  expect([score.wins, score.losses, answers.map(({ word }) => word)]).toEqual([
    2,
    2,
    ['quill', 'le vélo', 'le vélo', 'butter'],
  ])
})

it('has the test that was taken as a mark', async () => {
  const { timeline } = await firstPlayerOf(launchOnFixture().storage).results()
  expect(testsIn(timeline)).toMatchObject([
    { test: { size: 1 }, answers: [{ won: false, typed: ['le vélau'] }] },
  ])
})

it('has the same library', async () => {
  const { filledLibrary, lists, played } = launchOnFixture()
  const library = await filledLibrary()
  expect(library).toMatchObject({
    recent: [{ title: 'Handout', state: 'unavailable' }],
    deleted: [{ title: 'Old words' }],
  })
  expect((await played(TOWN))?.entries).toMatchObject([
    { word: 'le vélo', clue: 'bicycle', note: 'm', also: ['la bicyclette'], section: 'Rouler' },
  ])
  expect(await played(FRUIT)).toMatchObject({ language: 'ko', entries: [{ word: '사과', clue: 'apple' }] })
  const restored = valueOf(await lists.restore(library.deleted[0]?.id ?? ''))
  expect((await played(restored))?.entries).toEqual([{ word: 'quill' }])
})
