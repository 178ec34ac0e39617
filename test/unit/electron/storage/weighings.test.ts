import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { addWeighings, readWeighings } from '../../../../electron/storage/results/weighings'
import { Writer } from '../../../../electron/storage/writer'

it('keeps what was weighed for one release, and starts again from a damaged file', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-weighings-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const writer = new Writer(() => undefined)
  const round = { par: 2, language: 'en', choices: { tried: ['z'], best: ['e'], early: [], late: [] } }
  writeFileSync(join(folder, 'weighed.json'), '{"release')
  await Promise.all([
    addWeighings(folder, '3', { a: round }, writer),
    addWeighings(folder, '3', { b: null }, writer),
  ])
  expect(await readWeighings(folder, '3')).toEqual({ a: round, b: null })
  expect(await readWeighings(folder, '4')).toEqual({})
})
