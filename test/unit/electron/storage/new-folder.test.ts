import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { isNewFolder } from '../../../../electron/storage/new-folder'
import { newFolder } from './data-folder'

it('takes a folder as new while it is missing or holds only what Chromium puts there', () => {
  const folder = newFolder()
  mkdirSync(join(folder, 'browser'))
  writeFileSync(join(folder, 'SingletonLock'), '')
  expect([isNewFolder(folder), isNewFolder(join(folder, 'missing'))]).toEqual([true, true])
})

it.each(['game.json', 'settings.json.bak', 'history.jsonl', 'lists'])(
  'knows a used folder by its %s',
  (name) => {
    const folder = newFolder()
    writeFileSync(join(folder, name), '')
    expect(isNewFolder(folder)).toBe(false)
  },
)
