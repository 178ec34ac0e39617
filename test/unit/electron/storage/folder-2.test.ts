import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { migrationOf } from '../../../../electron/storage/migrations/folder-2'
import { markOf, testsIn } from '../../../../shared/results/marks'
import { latestReset } from '../../../../shared/results/timeline'
import { openListOf } from '../../shared/lists/lists'
import { filesIn, firstPlayerOf, launch, newFolder, refuseWrites } from './data-folder'

const TOWN = 'own-de6a740999759e29d1c9'

function copyOf(version: number): string {
  const folder = newFolder()
  cpSync(`test/fixtures/stored-v${version}`, folder, { recursive: true })
  return folder
}

function rewrite(folder: string, name: string, change: (text: string) => string): void {
  for (const path of [name, `${name}.bak`].map((each) => join(folder, each)))
    writeFileSync(path, change(readFileSync(path, 'utf8')))
}

const editGame = (folder: string, change: (game: object) => object) =>
  rewrite(folder, 'game.json', (text) => JSON.stringify({ version: 2, data: change(JSON.parse(text).data) }))

/** All that is known of the players, without the ids that a migration makes up. */
async function contentsOf({ storage }: ReturnType<typeof launch>) {
  const all = storage.roster.players.map(async ({ id, name }) => {
    const { log, session } = storage.player(id)
    const events = (await log.read()).map((event) => ({ ...event, computer: '' }))
    return [name, storage.players.settingsOf(id), session.value, events]
  })
  return Promise.all(all)
}

describe.each([1, 2])('a migration from format %i', (version) => {
  const count = migrationOf(`test/fixtures/stored-v${version}`)?.steps.length ?? 0
  const stops = [...Array(count + 1).keys()].filter((taken) => version === 2 || taken % 5 === 0)
  let expected: Awaited<ReturnType<typeof contentsOf>> | undefined

  it.each(stops)('comes through a kill after %i steps', async (taken) => {
    expect(count).toBeGreaterThan(15)
    expected ??= await contentsOf(launch(copyOf(version)))
    const folder = copyOf(version)
    for (const step of migrationOf(folder)?.steps.slice(0, taken) ?? []) await step()
    const next = launch(folder)
    await next.settled()
    expect([await contentsOf(launch(folder)), next.notices, migrationOf(folder)]).toEqual([
      expected,
      [],
      undefined,
    ])
  })
})

it('keeps the old files as they were, and nothing of them elsewhere', async () => {
  const folder = copyOf(2)
  const before = filesIn(folder)
  await launch(folder).settled()
  const kept = filesIn(join(folder, 'before-format-3'))
  expect(before).toMatchObject(kept)
  expect(Object.keys(kept)).toEqual(
    Object.keys(before).filter((name) => /^(game|hist|play|prog|rese|sett)/.test(name)),
  )
  expect(
    Object.keys(filesIn(folder)).filter((name) => /^(?!before).*(progress|history|resets)/.test(name)),
  ).toEqual([])
})

it('gives two computers’ first players different ids', () => {
  const [here, there] = [2, 2].map(
    (version) => firstPlayerOf(launch(copyOf(version)).storage).profile.value?.player.id,
  )
  expect(here).not.toBe(there)
})

it('opens whole on a disk that takes no write, and migrates when it does', async () => {
  const expected = await contentsOf(launch(copyOf(2)))
  const folder = copyOf(2)
  const app = launch(folder)
  const allowWrites = refuseWrites(folder)
  await app.settled()
  expect([await contentsOf(app), app.notices]).toEqual([expected, ['cannot-write']])
  allowWrites()
  app.storage.draft.set(null)
  await app.settled()
  expect(await contentsOf(launch(folder))).toEqual(expected)
})

it('changes nothing if any old file is from a newer release', async () => {
  const folder = copyOf(2)
  rewrite(folder, 'history.jsonl', (text) => `${text}{"version":7}\n`)
  const before = filesIn(folder)
  const { notices, settled } = launch(folder)
  await settled()
  expect([filesIn(folder), notices]).toEqual([before, ['newer']])
})

it('keeps the rounds of players whose roster was lost', async () => {
  const folder = copyOf(2)
  rewrite(folder, 'players.json', () => 'torn')
  const app = launch(folder)
  expect((await contentsOf(app)).map(([name, , , events]) => [name, (events as []).length > 0])).toEqual([
    ['', true],
    ['#2', true],
  ])
  expect(app.notices).toEqual(['set-aside'])
})

it('counts once a round and its stars that a kill had left in the session', async () => {
  const folder = copyOf(2)
  const [record] = readFileSync(join(folder, 'history.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const finished = (id: string) => ({
    record: { ...record, id },
    award: { id: `${id} stars`, listId: TOWN, stars: 2 },
  })
  editGame(folder, (game) => ({ ...game, unrecorded: [finished(record.id), finished('late')] }))
  const results = await firstPlayerOf(launch(folder).storage).results()
  expect([results.answers.length, results.progressIn(openListOf([], TOWN)).stars]).toEqual([4, 3 + 2])
})

it('counts once what a reset that was cut short had left in both places', async () => {
  const folder = copyOf(2)
  rewrite(
    folder,
    'history.jsonl',
    (text) => readFileSync(join(folder, 'resets/9a579a42f649.jsonl'), 'utf8') + text,
  )
  const first = firstPlayerOf(launch(folder).storage)
  expect([
    (await first.results()).answers.length,
    latestReset(await first.log.read(), Date.now())?.rounds,
  ]).toEqual([4, 0])
})

it('joins a test that was waiting to the answers that it had', async () => {
  const folder = copyOf(2)
  const rules = { lives: 1, language: 'fr', accents: 'strict', capitals: false, edition: 2 }
  const answered = [{ kind: 'typed', secret: 'le vélo', rules, moves: [{ kind: 'word', text: 'le vélau' }] }]
  const left = [{ listId: TOWN, language: 'fr', entry: { word: 'le bus' } }]
  editGame(folder, (game) => ({
    ...game,
    mode: { kind: 'spelling', test: { left, answered, isEnded: false } },
    waiting: [],
  }))
  const first = firstPlayerOf(launch(folder).storage)
  const [mark] = testsIn((await first.results()).timeline).map(markOf)
  expect(mark).toMatchObject({ right: 0, answered: 1, size: 2 })
  expect(first.session.value.mode).toMatchObject({ test: { tag: { id: mark?.id } } })
})

it('counts a word of format 1 under the spelling that it has now', async () => {
  const folder = copyOf(1)
  rewrite(folder, 'history.jsonl', (text) =>
    text.replace('"chat"', '"chat (m)"').replace('"hibou"', '"hibou / chouette"'),
  )
  const { answers } = await launch(folder).storage.player().results()
  expect(answers.map(({ word }) => word)).toEqual(['chat', 'hibou', 'acorn'])
})

it('keeps the first player in their team', () => {
  const folder = copyOf(2)
  mkdirSync(join(folder, 'browser'))
  rewrite(folder, 'classroom.json', (text) => text.replace('"members":[]', '"members":["first"]'))
  const { storage } = launch(folder)
  expect(storage.teaching.value.plan?.teams[0]?.members).toEqual([
    firstPlayerOf(storage).profile.value?.player.id,
  ])
})
