import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { reasonIn, withoutEmpty } from '../../../scripts/package/builder.mjs'
import { debianVersion } from '../../../scripts/package/deb.mjs'
import { chooseTargets, makeEach } from '../../../scripts/package/targets.mjs'
import { Failure } from '../../../scripts/setup/commands.mjs'
import { ROOT } from '../../../scripts/setup/paths.mjs'
import { WORD_FILE_EXTENSIONS } from '../../../shared/import/word-list'

test.each([
  ['win32', [], ['nsis', 'portable']],
  ['darwin', [], ['dmg']],
  ['linux', [], ['deb', 'AppImage']],
  ['linux', ['AppImage'], ['AppImage']],
] as const)('%s, asked for %j, builds %j', (platform, names, expected) => {
  expect(chooseTargets([...names], platform).map(({ name }) => name)).toEqual(expected)
})

test("another system's target is refused by name", () => {
  expect(() => chooseTargets(['dmg'], 'linux')).toThrow('"dmg" is not built on this system')
})

test('a target that fails is named with its reason, and the next is still made', async () => {
  const outcomes = await makeEach([
    { name: 'first', platform: 'linux', make: () => Promise.reject(new Failure('no tool')) },
    { name: 'second', platform: 'linux', make: () => undefined },
  ])
  expect(outcomes).toEqual([
    { built: false, line: 'Not built: first: no tool' },
    { built: true, line: 'Built: second' },
  ])
})

test.each([
  ['  • packaging\n  ⨯ icon is too small  failedTask=build stackTrace=Error\n    at x', 'icon is too small'],
  ['  \x1b[31m⨯\x1b[39m fetch failed\r\n', 'electron-builder could not download its tools (fetch failed)'],
  [
    '  ⨯ failed to build AppImage  error=Response code 404',
    'electron-builder could not download its tools (Response code 404)',
  ],
  ['starting\nKilled\n', 'Killed'],
])("the reason is found in electron-builder's log: %j", (log, reason) => {
  expect(reasonIn(log)).toBe(reason)
})

test('a secret that is not set is not passed on as an empty path', () => {
  expect(withoutEmpty({ CSC_LINK: '', APPLE_ID: 'set' })).toEqual({ APPLE_ID: 'set' })
})

test("a pre-release gets Debian's tilde", () => {
  expect(debianVersion('1.1.0-beta.2')).toBe('1.1.0~beta.2')
})

test('macOS offers the game for every kind of word file', () => {
  const config = readFileSync(join(ROOT, 'electron-builder.yml'), 'utf8')
  expect(/ext:\s*\[(.*?)\]/s.exec(config)?.[1].match(/\w+/g)).toEqual(WORD_FILE_EXTENSIONS)
})
