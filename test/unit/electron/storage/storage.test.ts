import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { NO_PROGRESS } from '../../../../shared/state/progress'
import { DEFAULT_SETTINGS } from '../../../../shared/state/settings'
import { recordNumber } from '../../shared/progress/records'
import { filesIn, launch } from './data-folder'

it('resets the history and the progress of every list, and nothing else', async () => {
  const { folder, storage, settled } = launch()
  storage.settings.set({ ...DEFAULT_SETTINGS, lives: 3 })
  storage.progress('file-a').set({ ...NO_PROGRESS, rounds: 1 })
  storage.history.add(recordNumber(1))
  await settled()
  const second = launch(folder)
  expect(second.storage.progress('file-a').value.rounds).toBe(1)
  const third = launch(folder)
  await third.storage.resetStatistics()
  await third.settled()
  const { history, settings } = launch(folder).storage
  expect([await history.read(), settings.value.lives]).toEqual([[], 3])
  expect(launch(folder).storage.progress('file-a').value).toEqual(NO_PROGRESS)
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
