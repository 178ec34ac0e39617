import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { NEW_SESSION, NO_SCORE } from '../../../../shared/game/session/session'
import { recordNumber } from '../../shared/results/records'
import { filesIn, launch } from './data-folder'

it('writes no record before the session that ended its round', async () => {
  const { folder, storage, settled } = launch()
  const { session, history } = storage.player()
  const seen: number[][] = []
  const look = async (): Promise<void> => {
    const files = filesIn(folder)
    const losses = /"losses":(\d)/.exec(files['game.json'] ?? '')?.[1]
    seen.push([Number(losses), files['history.jsonl']?.match(/\n/g)?.length ?? 0])
  }
  for (const losses of [1, 2]) {
    session.set({ ...NEW_SESSION, score: { ...NO_SCORE, losses } })
    history.add(recordNumber(losses))
    storage.writer.queue(`look ${losses}`, look)
  }
  await settled()
  expect(seen).toEqual([
    [1, 1],
    [2, 2],
  ])
})

it('sweeps away only what an interrupted write left', async () => {
  const { folder, storage, settled } = launch()
  const kept = ['game.json.damaged-2027', 'lists/a.tmp-1.txt']
  const leftovers = ['game.json', 'progress/a.json', 'lists/a.txt'].map(
    (name) => `${name}.tmp-1234567890abcdef`,
  )
  for (const path of [...kept, ...leftovers].map((name) => join(folder, name))) {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, '')
  }
  storage.sweep()
  await settled()
  expect(Object.keys(filesIn(folder))).toEqual(kept)
})
