import { renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { unlessFresh } from '../../../scripts/setup/build.mjs'
import { folderWith, writeFiles } from './folder'

function project() {
  const root = folderWith({ 'src/deep/a.ts': 'a', 'src/b.ts': 'b' })
  const make = vi.fn(async () => writeFiles(root, { 'out/app/main.js': 'built' }))
  const build = () => unlessFresh(root, { name: 'app', inputs: ['src'], outputs: ['out/app'] }, make)
  return { root, make, build }
}

test.each<[string, number, (root: string) => void]>([
  ['nothing', 1, () => undefined],
  ['a file that is no input', 1, (root) => writeFiles(root, { 'README.md': 'new' })],
  ['an edited source', 2, (root) => writeFiles(root, { 'src/deep/a.ts': 'edited' })],
  ['a new source', 2, (root) => writeFiles(root, { 'src/c.ts': 'c' })],
  ['a deleted source', 2, (root) => rmSync(join(root, 'src/b.ts'))],
  ['a renamed source', 2, (root) => renameSync(join(root, 'src/b.ts'), join(root, 'src/c.ts'))],
  ['a deleted output', 2, (root) => rmSync(join(root, 'out/app/main.js'))],
  ['an output that the dev server wrote', 2, (root) => writeFiles(root, { 'out/app/main.js': 'dev' })],
])('two runs with %s between them build %i time(s)', async (_, builds, change) => {
  const { root, make, build } = project()
  await build()
  change(root)
  await build()
  expect(make).toHaveBeenCalledTimes(builds)
})

test('a failed build is tried again', async () => {
  const { make, build } = project()
  make.mockRejectedValueOnce(new Error('syntax error'))
  await expect(build()).rejects.toThrow('syntax error')
  await build()
  expect(make).toHaveBeenCalledTimes(2)
})

test('a source saved during a build is built next time', async () => {
  const { root, make, build } = project()
  make.mockImplementationOnce(async () => writeFiles(root, { 'src/b.ts': 'saved meanwhile' }))
  await build()
  await build()
  expect(make).toHaveBeenCalledTimes(2)
})
