import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { systemOf } from '../../../../electron/app/system'

const BUILDER = readFileSync('electron-builder.yml', 'utf8')

it('is the only file of main that asks for the platform', () => {
  const names = readdirSync('electron', { recursive: true, encoding: 'utf8' })
  const asks = (name: string) => /process\.platform/.test(readFileSync(join('electron', name), 'utf8'))
  expect(names.filter((name) => name.endsWith('.ts') && asks(name))).toEqual([join('app', 'system.ts')])
})

it.each([
  ['win32', ['js-flags']],
  ['darwin', ['js-flags']],
  ['linux', ['js-flags', 'enable-features', 'disable-features', 'enable-speech-dispatcher']],
] as const)('on %s, sets only %j, so that no service leaves a sandbox', (platform, names) => {
  expect(systemOf(platform).switches.map(([name]) => name)).toEqual(names)
})

it.each(['win32', 'darwin', 'linux'] as const)('on %s, compilers leave the page a thread', (platform) => {
  const flags = systemOf(platform).switches.find(([name]) => name === 'js-flags')?.[1] ?? ''
  const threadsOf = (compiler: string) =>
    flags.includes(`--no-concurrent-${compiler}`)
      ? 0
      : Number(new RegExp(`--concurrent-${compiler}-max-threads=([1-9])`).exec(flags)?.[1] ?? Infinity)
  expect(threadsOf('sparkplug') + threadsOf('maglev') + threadsOf('turbofan')).toBeLessThan(3)
})

it('agrees with the installers', () => {
  expect(BUILDER).toContain(`appId: ${systemOf('win32').taskbarId}\n`)
  expect(BUILDER).toContain(`- ${systemOf('linux').windowIcon}\n`)
  expect(BUILDER).toContain('resetAdHocDarwinSignature: true')
})

it.each([
  ['win32', '\\\\school\\staff\\words', '\\\\school'],
  ['win32', 'h:\\words', 'h:'],
  ['win32', 'C:\\Users\\Ada', undefined],
  ['darwin', '/Volumes/Staff/words', '/Volumes/Staff'],
  ['darwin', '/Users/ada/Library/CloudStorage/Box/words', '/Users/ada/Library/CloudStorage/Box'],
  ['darwin', '/Users/ada/Documents', undefined],
  [
    'linux',
    '/run/user/1000/gvfs/smb-share:server=school/words',
    '/run/user/1000/gvfs/smb-share:server=school',
  ],
  ['linux', '/media/ada/STICK/words', '/media/ada/STICK'],
  ['linux', '/mnt/staff/words', '/mnt/staff'],
  ['linux', '/home/ada', undefined],
] as const)('on %s, %s is on the drive %s', (platform, folder, drive) => {
  expect(systemOf(platform).drive.exec(folder)?.[0]).toBe(drive)
})

it.each([
  ['win32', 'C:\\School\\a.docx', 20_000, 0, 'cloud'],
  ['win32', 'C:\\Ada\\OneDrive\\a.docx', 20_000, 40, 'here'],
  ['win32', 'C:\\Ada\\OneDrive - School\\a.txt', 90, 0, 'unsure'],
  ['win32', 'C:\\Ada\\OneDrive\\empty.txt', 0, 0, 'here'],
  ['win32', 'C:\\Ada\\a.txt', 90, 0, 'here'],
  ['darwin', '/Users/ada/Documents/a.txt', 90, 0, 'cloud'],
  ['darwin', '/Users/ada/Documents/a.txt', 90, 8, 'here'],
  ['darwin', '/Users/ada/Documents/empty.txt', 0, 0, 'here'],
  ['linux', '/home/ada/a.txt', 20_000, 0, 'here'],
] as const)('on %s, %s of %i bytes in %i blocks is: %s', (platform, path, size, blocks, location) => {
  expect(systemOf(platform).location(path, { size, blocks })).toBe(location)
})
