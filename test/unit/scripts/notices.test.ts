import { expect, test } from 'vitest'
import { packageFolderOf } from '../../../scripts/notices/bundled.mjs'
import { noticesFor } from '../../../scripts/notices/text.mjs'
import { folderWith } from './folder'

test.each([
  ['/p/node_modules/vue/dist/vue.js', '/p/node_modules/vue'],
  ['/p/node_modules/a/node_modules/@b/c/index.js', '/p/node_modules/a/node_modules/@b/c'],
  ['C:\\p\\node_modules\\@b\\c\\font.woff2', 'C:/p/node_modules/@b/c'],
  ['/p/shared/engine/round.ts', undefined],
])('%s belongs to %s', (file, folder) => {
  expect(packageFolderOf(file)).toBe(folder)
})

test("a notice quotes the package's own licence", () => {
  const folder = folderWith({ 'package.json': { name: 'a', license: 'ISC' }, 'LICENSE.md': 'Some\r\nterms' })
  expect(noticesFor([folder])).toMatch(/\na \(ISC\)\n=+\n\nSome\nterms\n$/)
})

test('a bundled package without a licence file stops the notices', () => {
  expect(() => noticesFor([folderWith({ 'package.json': { name: 'a' } })])).toThrow('a is bundled')
})
