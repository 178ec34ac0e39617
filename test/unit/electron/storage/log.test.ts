import { appendFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { makeLog, parseLog } from '../../../../electron/storage/log-text'
import { NEW_SESSION } from '../../../../shared/game/session/session'
import type { NewEvent } from '../../../../shared/results/events'
import { statisticsOf } from '../../../../shared/results/statistics'
import { TestApp } from '../../shared/game/session/test-app'
import { answerAt, logOf, START, when } from '../../shared/results/events'
import { filesIn, launch, refuseWrites, setAsideIn } from './data-folder'

const rounds = (count: number) => Array.from({ length: count }, (_, at) => answerAt(at))
const idsOf = (events: readonly { id: string }[]) => events.map(({ id }) => id).sort()

/** The app on a folder whose player has so many rounds. */
async function launchWith(count: number, damage: (path: string) => void = () => undefined) {
  const first = launch()
  await first.storage.player().log.add(rounds(count))
  const path = join(first.storage.player().folder, 'log.jsonl')
  damage(path)
  const app = launch(first.folder)
  return { ...app, path, log: app.storage.player().log }
}

it.each<[string, (path: string) => void, string[], number]>([
  ['a torn last line', (path) => appendFileSync(path, '{"version":1,"sum":"ro'), ['restored'], 1],
  ['a line cut short', (path) => truncateSync(path, readFileSync(path).length - 9), ['restored'], 1],
  ['a file of zeros', (path) => writeFileSync(path, '\0'.repeat(readFileSync(path).length)), ['restored'], 1],
  [
    'a changed field',
    (path) => writeFileSync(path, readFileSync(path, 'utf8').replace('true', '"no"')),
    ['restored'],
    1,
  ],
  ['an emptied file', (path) => truncateSync(path), [], 0],
  ['a missing file', (path) => rmSync(path), [], 0],
  ['a second copy that fell behind', (path) => truncateSync(`${path}.bak`), [], 0],
  ['a torn second copy', (path) => appendFileSync(`${path}.bak`, '{"ver'), [], 1],
])('loses no round to %s, and mends both copies', async (_name, damage, told, setAside) => {
  const { folder, path, log, notices, settled } = await launchWith(3, damage)
  void log.add([answerAt(3)])
  expect(idsOf(await log.read())).toEqual(idsOf(rounds(4)))
  await settled()
  for (const copy of [path, `${path}.bak`]) {
    const { events, state } = await parseLog(readFileSync(copy, 'utf8'))
    expect([state, events.map(({ order }) => order).sort()]).toEqual(['good', [0, 1, 2, 3]])
  }
  expect([notices, setAsideIn(folder).length]).toEqual([told, setAside])
})

it('reads a line with no checksum by its schema', async () => {
  const [event] = logOf(rounds(1))
  expect(await parseLog(JSON.stringify({ version: 1, data: event }))).toEqual({
    state: 'good',
    events: [event],
  })
  expect(await parseLog(makeLog(logOf(rounds(1))))).toEqual({ state: 'good', events: [event] })
})

it('adds nothing to a log from a newer release', async () => {
  const { folder, log, notices } = await launchWith(1, (path) => appendFileSync(path, '{"version":2}\n'))
  const before = filesIn(folder)
  expect([await log.add([answerAt(1)]), filesIn(folder), notices]).toEqual([false, before, ['newer']])
})

it('keeps what the disk refused, and writes it when it can', async () => {
  const { folder, log, notices } = await launchWith(1)
  await log.read()
  const allowWrites = refuseWrites(folder)
  expect([await log.add([answerAt(1)]), notices]).toEqual([false, ['cannot-write']])
  allowWrites()
  await log.add([answerAt(2)])
  expect(await launch(folder).storage.player().log.read()).toMatchObject(rounds(3))
})

it('takes from another log only what it lacks', async () => {
  const { path, log } = await launchWith(2)
  const other = logOf(rounds(4), 'laptop')
  await log.merge(other)
  const text = readFileSync(path, 'utf8')
  await log.merge(other)
  expect([readFileSync(path, 'utf8'), text.match(/\n/g)?.length]).toEqual([text, 4])
})

it('writes no answer before the session that led up to it', async () => {
  const { folder, storage, settled } = launch()
  const { session, log } = storage.player()
  const seen: unknown[] = []
  for (const number of [1, 2]) {
    session.set({ ...NEW_SESSION, listIds: [`list-${number}`] })
    void log.add([answerAt(number)])
    storage.writer.queue(`look ${number}`, async () => {
      const text = Object.values(filesIn(folder)).join()
      seen.push([/list-\d/.exec(text)?.[0], text.match(/roundId/g)?.length])
    })
  }
  await settled()
  expect(seen).toEqual([
    ['list-1', 2],
    ['list-2', 4],
  ])
})

it('gives the move that ended a round, when a kill left it in the log alone', async () => {
  const { folder, storage } = launch()
  const app = new TestApp().type('z')
  storage.player().session.set(app.session)
  await storage.player().log.add(app.lose().log)
  expect(launch(folder).storage.player().ending).toEqual({ kind: 'give-up' })
})

it('has the same figures after every cache is deleted', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(5), fc.nat(50), fc.boolean()), { maxLength: 8 }),
      async (steps) => {
        const figuresOf = async ({ storage }: ReturnType<typeof launch>) => {
          const { answers, knowledge, score } = await storage.player().results()
          return [storage.roster, score, statisticsOf(answers, knowledge)]
        }
        const app = launch()
        for (const [index, [kind, hours, won]] of steps.entries()) {
          const at = START + hours * 3_600_000
          const event: NewEvent = kind === 0 ? { kind: 'reset', ...when(at) } : answerAt(at, { won })
          void app.storage.player().log.add([{ ...event, id: `${index}` }])
          await figuresOf(app)
        }
        await app.settled()
        for (const name of ['players.json', 'players.json.bak']) rmSync(join(app.folder, name))
        const again = launch(app.folder)
        expect(await figuresOf(again)).toEqual(await figuresOf(app))
        await again.settled()
      },
    ),
    { numRuns: 12 },
  ))
