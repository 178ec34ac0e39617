import { appendFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { makeLog } from '../../../../electron/storage/history-log'
import { recordNumber } from '../../shared/results/records'
import { filesIn, launch, newFolder, refuseWrites, setAsideIn } from './data-folder'

const rounds = (count: number) => Array.from({ length: count }, (_, at) => recordNumber(at))
const linesOf = (count: number): string => makeLog(rounds(count))

/** The app on a folder that has so many rounds in both copies of its history. */
function launchWith(count: number) {
  const folder = newFolder()
  const path = join(folder, 'history.jsonl')
  for (const copy of [path, `${path}.bak`]) writeFileSync(copy, linesOf(count))
  const app = launch(folder)
  return { ...app, path, history: app.storage.player().history }
}

it('keeps only the last result of a round that was finished twice', async () => {
  const { history } = launchWith(2)
  history.add(recordNumber(1, { won: false }))
  expect(await history.read()).toEqual([recordNumber(0), recordNumber(1, { won: false })])
})

it.each<[string, (path: string) => void, string[], number]>([
  ['a torn last line', (path) => appendFileSync(path, '{"version":1,"id":"ro'), ['restored'], 1],
  ['a line cut short', (path) => truncateSync(path, linesOf(3).length - 9), ['restored'], 1],
  ['a file of zeros', (path) => writeFileSync(path, '\0'.repeat(linesOf(3).length)), ['restored'], 1],
  ['an emptied file', (path) => truncateSync(path), [], 0],
  ['a missing file', (path) => rmSync(path), [], 0],
  ['a second copy that fell behind', (path) => truncateSync(`${path}.bak`, linesOf(2).length), [], 0],
  ['a torn second copy', (path) => appendFileSync(`${path}.bak`, '{"ver'), [], 1],
])('loses no round to %s, and mends both copies', async (_name, damage, told, setAside) => {
  const { folder, path, history, notices, settled } = launchWith(3)
  damage(path)
  history.add(recordNumber(3))
  expect(await history.read()).toEqual(rounds(4))
  await settled()
  expect(filesIn(folder)).toMatchObject({ 'history.jsonl': linesOf(4), 'history.jsonl.bak': linesOf(4) })
  expect([notices, setAsideIn(folder).length]).toEqual([told, setAside])
})

it('keeps a round that ends while the damage is being read', async () => {
  const { folder, path, history, settled } = launchWith(5000)
  appendFileSync(path, 'torn')
  const reading = history.read()
  await new Promise(setImmediate)
  history.add(recordNumber(5000))
  await reading
  await settled()
  expect(await launch(folder).storage.player().history.read()).toHaveLength(5001)
})

it.each(['add', 'remove'])('does not %s when the history is from a newer release', async (action) => {
  const { folder, path, history, notices, settled } = launchWith(1)
  appendFileSync(path, `{"version":2}\n${linesOf(1)}`)
  const before = filesIn(folder)
  if (action === 'add') history.add(recordNumber(1))
  else history.remove(rounds(1))
  await settled()
  expect([filesIn(folder), notices]).toEqual([before, ['newer']])
})

it('makes a removal that the disk refused before it adds the next round', async () => {
  const { folder, history } = launchWith(3)
  const allowWrites = refuseWrites(folder)
  history.remove(rounds(3))
  expect(await history.isStored()).toBe(false)
  allowWrites()
  history.add(recordNumber(9))
  expect(await history.read()).toEqual([recordNumber(9)])
})

it('neither reads nor rewrites 100,000 rounds to launch and add one', async () => {
  const { folder, path } = launchWith(100_000)
  const damaged = readFileSync(path, 'utf8').replace('{', '!')
  writeFileSync(path, damaged)
  const { storage, notices, settled } = launch(folder)
  storage.player().history.add(recordNumber(100_000))
  await settled()
  expect(notices).toEqual([])
  expect(readFileSync(path, 'utf8') === damaged + makeLog([recordNumber(100_000)])).toBe(true)
  expect(await storage.player().history.read()).toHaveLength(100_001)
})
