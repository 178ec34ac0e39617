import { listPackage, statFile } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { debPath } from '../../../scripts/package/deb.mjs'
import { outputOf } from '../../../scripts/setup/commands.mjs'
import { ROOT } from '../../../scripts/setup/paths.mjs'

const unpacked = mkdtempSync(join(tmpdir(), 'hangman-contents-'))
const app = join(unpacked, 'usr/lib/hangman-desktop')
const executable = join(app, 'hangman-desktop')
const asar = join(app, 'resources/app.asar')

const field = (name: string) => outputOf(['dpkg-deb', '--field', debPath(), name]).trim()

/** The installed packages that have a library of this name. */
function ownersOf(library: string) {
  const lines = outputOf(['dpkg-query', '--search', `*/${library}`])
    .trim()
    .split('\n')
  return lines.map((line) => line.split(':')[0])
}

beforeAll(() => void outputOf(['dpkg-deb', '--extract', debPath(), unpacked]))
afterAll(() => rmSync(unpacked, { recursive: true, force: true }))

test('the package leaves the name "hangman" to bsdgames, and recommends fonts and voices', () => {
  expect(field('Package')).toBe('hangman-desktop')
  expect(readdirSync(join(unpacked, 'usr/bin'))).toEqual(['hangman-desktop'])
  expect(field('Recommends').split(/[\s,]+/)).toEqual(
    expect.arrayContaining([
      'fonts-noto-color-emoji',
      'fonts-noto-core',
      'speech-dispatcher',
      'speech-dispatcher-espeak-ng',
      'espeak-ng',
    ]),
  )
})

test('it depends on the package of every library that the executable links to', () => {
  const depends = field('Depends').split(/[\s,|]+/)
  const linked = outputOf(['readelf', '--dynamic', executable]).match(/(?<=\(NEEDED\).*\[).+(?=\])/g) ?? []
  const fromSystem = linked.filter((library) => !existsSync(join(app, library)))
  expect(fromSystem).toContain('libgtk-3.so.0')
  expect(
    fromSystem.filter((library) => !ownersOf(library).some((name) => name && depends.includes(name))),
  ).toEqual([])
})

test('its desktop entries are valid', () => {
  const folder = join(unpacked, 'usr/share/applications')
  expect(outputOf(['desktop-file-validate', ...readdirSync(folder)], { cwd: folder })).toBe('')
})

test.each([16, 24, 32, 48, 64, 128, 256, 512])('it has an icon of %i pixels', (size) => {
  const png = readFileSync(join(unpacked, `usr/share/icons/hicolor/${size}x${size}/apps/hangman-desktop.png`))
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([size, size])
})

test('it carries the notices of the game, what it bundles, and Electron', () => {
  const notices = ['hangman.txt', ...readdirSync(join(ROOT, 'resources/licenses'))]
  expect(readdirSync(join(app, 'resources/licenses')).sort()).toEqual(notices.sort())
  expect(readdirSync(app)).toEqual(expect.arrayContaining(['LICENSE.electron.txt', 'LICENSES.chromium.html']))
  expect(readFileSync(join(unpacked, 'usr/share/doc/hangman-desktop/copyright'), 'utf8')).toContain(
    'MIT License',
  )
})

test('every typeface in app.asar has its licence in the notices', () => {
  const notices = readFileSync(join(app, 'resources/licenses/bundled-packages.txt'), 'utf8')
  const licensed = notices.match(/(?<=^@fontsource\/)\S+(?= \(OFL-1\.1\)$)/gm) ?? []
  const fonts = listPackage(asar, { isPack: false }).filter((path) => /\.(woff2?|[ot]tf)$/.test(path))
  expect(fonts).not.toEqual([])
  expect(fonts.filter((path) => !licensed.some((name) => path.includes(`/${name}-`)))).toEqual([])
})

test('app.asar holds only what runs, in 14 MiB or less', () => {
  const paths = listPackage(asar, { isPack: false }).map((path) => path.slice(1))
  const files = paths.filter((path) => !('files' in statFile(asar, path)))
  const runs =
    /^(package\.json|out\/(main|preload|renderer)\/.+(?<!\.map)|resources\/(lists\/.+\.txt|icons\/sizes\/128x128\.png))$/
  expect(files.filter((path) => !runs.test(path))).toEqual([])
  expect(files).toEqual(
    expect.arrayContaining(['resources/icons/sizes/128x128.png', 'resources/lists/en/phrases.txt']),
  )
  expect(statSync(asar).size).toBeLessThanOrEqual(14 * 2 ** 20)
  expect(readdirSync(join(app, 'resources')).sort()).toEqual(['app.asar', 'licenses'])
})

test('the fuses are set', async () => {
  const [off, on] = [...Buffer.from('01')]
  expect(await getCurrentFuseWire(executable)).toMatchObject({
    [FuseV1Options.RunAsNode]: off,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
    [FuseV1Options.EnableNodeCliInspectArguments]: off,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: off,
    [FuseV1Options.OnlyLoadAppFromAsar]: on,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: on,
  })
})
