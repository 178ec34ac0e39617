import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { filesIn, launch } from './data-folder'

it('sweeps away only what an interrupted write left', async () => {
  const { folder, storage, settled } = launch()
  const kept = ['game.json.damaged-2027', 'lists/a.tmp-1.txt']
  const leftovers = ['game.json', `players/${storage.roster.currentId}/game.json`, 'lists/a.txt'].map(
    (name) => `${name}.tmp-1234567890abcdef`,
  )
  for (const path of [...kept, ...leftovers].map((name) => join(folder, name))) {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, '')
  }
  storage.sweep()
  await settled()
  expect(Object.keys(filesIn(folder)).filter((name) => !/json(\.bak)?$/.test(name))).toEqual(kept)
})
