import { execFile, execSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { outputOf } from '../../scripts/setup/commands.mjs'
import { readManifest } from '../../scripts/setup/manifest.mjs'
import { ROOT } from '../../scripts/setup/paths.mjs'
import { npm } from '../../scripts/setup/tools.mjs'
import { WORD_FILE_EXTENSIONS } from '../../shared/import/word-list'
import { commitWorkingTree, shellEnvironment } from './checkout'
import { SAMPLES } from './samples'

const scratch = mkdtempSync(join(tmpdir(), 'hangman-terminal-'))
const repository = join(scratch, 'repository')
const cache = join(scratch, 'cache')

/** Stands in for Electron's download site, to see whether anything asks for the binary. */
const downloads: (string | undefined)[] = []
const mirror = createServer((request, response) => {
  downloads.push(request.url)
  response.writeHead(404).end()
})

async function runNpm(args: string[], cwd: string) {
  const env = {
    ...shellEnvironment(),
    ELECTRON_MIRROR: `http://127.0.0.1:${(mirror.address() as AddressInfo).port}/`,
    XDG_CACHE_HOME: cache,
  }
  const [program = '', ...script] = npm()
  await promisify(execFile)(program, [...script, ...args, '--no-audit', '--no-fund'], { cwd, env })
}

async function packedTarball() {
  await runNpm(['pack', '--pack-destination', scratch], repository)
  const { name, version } = readManifest(ROOT)
  return join(scratch, `${name}-${version}.tgz`)
}

beforeAll(async () => {
  await once(mirror.listen(0, '127.0.0.1'), 'listening')
  commitWorkingTree(repository)
})

afterAll(() => {
  mirror.close()
  rmSync(scratch, { recursive: true, force: true })
})

describe.each([
  { from: 'npm pack', source: packedTarball },
  { from: 'a git URL', source: async () => `git+${pathToFileURL(repository).href}` },
])('the terminal game, installed from $from', ({ from, source }) => {
  const home = join(scratch, from)
  const hangman = (args: string, input = '') =>
    execSync(`"${join(home, 'node_modules', '.bin', 'hangman')}" ${args}`, {
      cwd: home,
      input,
      encoding: 'utf8',
    })

  beforeAll(async () => {
    mkdirSync(home)
    writeFileSync(join(home, 'package.json'), '{}')
    writeFileSync(join(home, 'words.txt'), 'zebra\n')
    await runNpm(['install', await source()], home)
  })

  test('wins a round on a word file', () => {
    expect(hangman('words.txt --rounds 1', 'z\ne\nb\nr\na\n')).toMatch(/You win!\s+The word was: zebra/)
  })

  test.each(WORD_FILE_EXTENSIONS)('reads a .%s file', (ending) => {
    const { contents, words } = SAMPLES[ending as keyof typeof SAMPLES]
    writeFileSync(join(home, `sample.${ending}`), contents)
    const { entries } = JSON.parse(hangman(`check sample.${ending} --json`))
    expect(entries.map(({ word }: { word: string }) => word)).toEqual(words)
  })

  test('finds its bundled lists', () => {
    expect(hangman('--rounds 1')).toMatch(/Word: _+/)
  })

  test('can be imported by a program', () => {
    const program = "import { readWords } from 'hangman-desktop'; console.log(typeof readWords)"
    expect(outputOf([process.execPath, '--input-type=module', '-e', program], { cwd: home })).toBe(
      'function\n',
    )
  })

  test('guesses a letter from its own dictionary', () => {
    const program =
      "import { nextGuess } from 'hangman-desktop'; console.log(await nextGuess({ shown: 'oxy_en', wrong: [] }))"
    expect(outputOf([process.execPath, '--input-type=module', '-e', program], { cwd: home })).toBe('g\n')
  })

  test('brings its notices and no other package', () => {
    const modules = join(home, 'node_modules')
    expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['hangman-desktop'])
    expect(readdirSync(join(modules, 'hangman-desktop/resources/licenses'))).toContain('bundled-packages.txt')
  })

  test('does not fetch Electron', () => {
    expect(downloads).toEqual([])
    expect(existsSync(join(cache, 'hangman-desktop'))).toBe(false)
  })
})
