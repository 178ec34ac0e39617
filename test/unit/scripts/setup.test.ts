import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { exitCodeOf, outputOf } from '../../../scripts/setup/commands.mjs'
import { verifySha256 } from '../../../scripts/setup/conda.mjs'
import { hasDisplay } from '../../../scripts/setup/display.mjs'
import { sandboxFlags } from '../../../scripts/setup/electron.mjs'
import { installAdvice } from '../../../scripts/setup/system.mjs'
import { folderWith } from './folder'

afterEach(() => void vi.unstubAllGlobals())

test.each([
  ['linux', {}, false],
  ['linux', { DISPLAY: '' }, false],
  ['linux', { DISPLAY: ':0' }, true],
  ['linux', { WAYLAND_DISPLAY: 'wayland-0' }, true],
  ['darwin', {}, true],
  ['win32', {}, true],
] as const)('%s with %j has a display: %s', (platform, env, expected) => {
  expect(hasDisplay(env, platform)).toBe(expected)
})

test.each([
  { who: 'root', getuid: () => 0, flags: ['--no-sandbox'] },
  { who: 'an ordinary user', getuid: () => 1000, flags: [] },
  { who: 'a Windows user', getuid: undefined, flags: [] },
])('$who starts Electron with $flags', ({ getuid, flags }) => {
  vi.stubGlobal('process', { ...process, getuid })
  expect(sandboxFlags()).toEqual(flags)
})

test('a download is accepted only with its SHA-256', () => {
  const root = folderWith({ good: 'abc', bad: 'abd' })
  const sha256 = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad'
  expect(() => verifySha256(join(root, 'good'), sha256)).not.toThrow()
  expect(() => verifySha256(join(root, 'bad'), sha256)).toThrow('bad was not used')
})

test('the advice on missing packages is a command to paste', () => {
  const command = 'sudo apt-get update && sudo apt-get install -y --no-install-recommends xvfb openbox'
  expect(installAdvice(['xvfb', 'openbox'], true)).toContain(`\n  ${command}\n`)
  expect(installAdvice(['xvfb'], false)).toContain('equivalents')
})

test("a command's exit code is passed on, and a missing program is named", async () => {
  expect(await exitCodeOf([process.execPath, '-e', 'process.exit(3)'])).toBe(3)
  await expect(exitCodeOf(['no-such-program'])).rejects.toThrow('Could not start no-such-program')
})

test('a hidden command that fails shows what it said', () => {
  const script = 'console.error("disk", "full"); process.exit(1)'
  expect(() => outputOf([process.execPath, '-e', script])).toThrow('disk full')
})
