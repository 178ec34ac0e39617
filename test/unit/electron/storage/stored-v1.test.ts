// Players have folders like this one. When a test here fails, change the code and never the fixture.
import { cpSync } from 'node:fs'
import { expect, it } from 'vitest'
import type { Document } from '../../../../electron/storage/document'
import { viewOf, type Round } from '../../../../shared/game/round'
import { boardOf, valueOf } from '../../shared/game/rounds'
import { filesIn, launch, newFolder, setAsideIn } from './data-folder'
import { tallyOf } from '../../../../shared/results/progress'
import { openListOf } from '../../shared/lists/lists'

const FIXTURE = 'test/fixtures/stored-v1'
const OWN = 'own-0123456789abcdef0123'
const files = filesIn(FIXTURE)
const dataOf = (name: string): object => (JSON.parse(files[`${name}.json`] ?? '') as { data: object }).data

function launchOnFixture() {
  const folder = newFolder()
  cpSync(FIXTURE, folder, { recursive: true })
  return launch(folder)
}

it('opens every value of version 1, with no notice and nothing set aside', async () => {
  const { folder, storage, notices, settled } = launchOnFixture()
  const { draft, library, placement: window } = storage
  const { settings } = storage.player()
  const documents = { settings, draft, library, window }
  for (const [name, { value }] of Object.entries(documents)) expect(value, name).toMatchObject(dataOf(name))
  expect((await storage.player().results()).answers).toMatchObject([
    { word: 'chat', won: true, misses: 2, lives: 9, listId: OWN, at: Date.UTC(2027, 0, 31, 9, 1) },
    { word: 'hibou', won: false, listTitle: 'Les animaux' },
    { word: 'acorn', mode: 'daily' },
  ])
  await settled()
  expect([notices, setAsideIn(folder)]).toEqual([[], []])
})

it('opens the game as a session, in which the daily word waits', async () => {
  const { daily, score, ...game } = dataOf('game') as { daily: { date: string; play: object }; score: object }
  const player = launchOnFixture().storage.player()
  expect((await player.results()).score).toEqual(score)
  expect(player.session.value).toMatchObject({
    ...game,
    waiting: [{ mode: { kind: 'daily', date: daily.date }, play: daily.play }],
  })
})

it('writes each document under its own version, and reads it back the same', async () => {
  const { folder, storage, settled } = launchOnFixture()
  const documentsOf = (opened: typeof storage): Record<string, Document<unknown>> => ({
    settings: opened.player().settings,
    game: opened.player().session,
    draft: opened.draft,
    library: opened.library,
    window: opened.placement,
  })
  const documents = Object.entries(documentsOf(storage))
  for (const [, document] of documents) document.set(document.value)
  await settled()
  const written = { ...filesIn(folder), ...filesIn(storage.player().folder) }
  expect(documents.map(([name]) => JSON.parse(written[`${name}.json`] ?? '').version)).toEqual([
    3, 3, 2, 3, 1,
  ])
  const again = documentsOf(launch(folder).storage)
  for (const [name, { value }] of documents) expect(again[name]?.value, name).toEqual(value)
})

it('derives the standings and the pass from the rounds', async () => {
  const list = { ...openListOf(['chat', 'éléphant', 'hibou'], OWN), language: 'fr' }
  const progress = (await launchOnFixture().storage.player().results()).progressIn(list)
  expect(tallyOf(progress, 3)).toEqual({ known: 0, learning: 1, missed: 1, notMet: 1 })
  expect([...progress.pass]).toEqual([
    ['chat', 'won'],
    ['hibou', 'missed'],
  ])
})

it('shows the round as it was left', () => {
  const round = launchOnFixture().storage.player().session.value.play?.round as Round
  expect(boardOf(round)).toBe('é_ép____')
  expect(viewOf(round)).toMatchObject({
    misses: ['z'],
    wrongWords: ['élégante'],
    livesLeft: 6,
    outcome: 'playing',
  })
})

it('has the same library', async () => {
  const { filledLibrary, lists, played } = launchOnFixture()
  const library = await filledLibrary()
  expect(library).toMatchObject({
    own: [{ id: OWN, title: 'Les animaux', contents: { language: 'fr', count: 3, known: 0 } }],
    recent: [{ title: 'week 3', state: 'unavailable' }],
    folders: [{ name: 'spelling', state: 'unavailable' }],
    deleted: [{ title: 'Old words' }],
  })
  expect(await played(OWN)).toMatchObject({
    lives: 8,
    entries: [
      { word: 'chat' },
      { word: 'éléphant', clue: 'Il a une trompe' },
      { word: 'hibou', clue: 'Il chasse la nuit' },
    ],
  })
  expect(valueOf(await lists.draftOf(OWN)).text).toBe(
    'chat\néléphant | Il a une trompe\nhibou | Il chasse la nuit\n',
  )
  const restored = valueOf(await lists.restore(library.deleted[0]?.id ?? ''))
  expect((await played(restored))?.entries).toEqual([{ word: 'quill' }, { word: 'scroll' }])
})
