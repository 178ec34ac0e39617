import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { parseArguments, portableDataFolder } from '../../../../electron/app/arguments'

it.each<[string[], boolean, string[], string?]>([
  [[], false, []],
  [['a.txt', '', 'my words.csv'], false, ['a.txt', 'my words.csv']],
  [['--no-sandbox', '.', 'a.txt'], true, ['a.txt']],
  [['--user-data-dir=data', 'a.txt'], false, ['a.txt'], 'data'],
  [['--user-data-dir', 'data', '.', 'a.txt'], true, ['a.txt'], 'data'],
  [['-psn_0_1', '--user-data-dir'], false, []],
  [['.', '--', '-ing.txt'], true, ['-ing.txt']],
  [[pathToFileURL('été 1.txt').href], false, ['été 1.txt']],
])('reads %j', (rest, namesTheApp, files, folder) => {
  expect(parseArguments(['hangman', ...rest], namesTheApp)).toEqual({
    files: files.map((file) => resolve(file)),
    dataFolder: folder && resolve(folder),
  })
})

it('keeps the data of the portable build beside it, and of no other', () => {
  expect(portableDataFolder({ PORTABLE_EXECUTABLE_DIR: resolve('stick') })).toBe(
    join(resolve('stick'), 'Hangman data'),
  )
  expect(portableDataFolder({})).toBeUndefined()
})
