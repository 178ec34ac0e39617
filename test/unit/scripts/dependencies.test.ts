import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { outdatedPackages } from '../../../scripts/setup/dependencies.mjs'
import { ROOT } from '../../../scripts/setup/paths.mjs'
import { folderWith } from './folder'

const here = { optional: true, os: [process.platform], cpu: [process.arch] }

test.each([
  { what: 'at its locked version', locked: {}, installed: '1.0.0', outdated: false },
  { what: 'at another version', locked: {}, installed: '1.0.1', outdated: true },
  { what: 'that is missing', locked: {}, outdated: true },
  { what: 'that is optional and missing', locked: { optional: true }, outdated: false },
  { what: "with this platform's binary, missing", locked: here, outdated: true },
  { what: "with another platform's binary, missing", locked: { ...here, os: ['aix'] }, outdated: false },
])('a package $what is outdated: $outdated', ({ locked, installed, outdated }) => {
  const path = 'node_modules/a/node_modules/b'
  const root = folderWith({
    'package-lock.json': { packages: { '': { version: '9.0.0' }, [path]: { version: '1.0.0', ...locked } } },
    ...(installed && { [`${path}/package.json`]: { version: installed } }),
  })
  expect(outdatedPackages(root)).toEqual(outdated ? [path] : [])
})

test('the lock file names no registry, so it installs from whichever the user has', () => {
  expect(readFileSync(join(ROOT, 'package-lock.json'), 'utf8').match(/"resolved":.*/g)).toBeNull()
})

test('no required package is tied to a platform, which would stop the install on the others', () => {
  const lock = readFileSync(join(ROOT, 'package-lock.json'), 'utf8')
  const packages: Record<string, { optional?: boolean; os?: string[] }> = JSON.parse(lock).packages
  expect(Object.keys(packages).filter((path) => packages[path]?.os && !packages[path].optional)).toEqual([])
})
