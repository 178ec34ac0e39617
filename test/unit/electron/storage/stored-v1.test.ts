// Players have folders like this one. When a test here fails, change the code and never the fixture.
import { cpSync } from 'node:fs'
import { expect, it } from 'vitest'
import { viewOf, type Round } from '../../../../shared/engine/round'
import { boardOf, valueOf } from '../../shared/engine/rounds'
import { filesIn, launch, newFolder, setAsideIn } from './data-folder'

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
  const { settings, game, draft, places: library, placement: window } = storage
  const documents = { settings, game, draft, library, window, [`progress/${OWN}`]: storage.progress(OWN) }
  for (const [name, { value }] of Object.entries(documents)) expect(value, name).toMatchObject(dataOf(name))
  expect(await storage.history.read()).toMatchObject([
    { word: 'chat', won: true, misses: 2, lives: 9, listId: OWN, at: Date.UTC(2027, 0, 31, 9, 1) },
    { word: 'hibou', won: false, listTitle: 'Les animaux' },
    { word: 'acorn', mode: 'daily' },
  ])
  await settled()
  expect([notices, setAsideIn(folder)]).toEqual([[], []])
})

it('shows the round as it was left', () => {
  const round = launchOnFixture().storage.game.value.play?.round as Round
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
    own: [{ id: OWN, title: 'Les animaux', contents: { language: 'fr', count: 3, mastered: 1 } }],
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
