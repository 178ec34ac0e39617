import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { bin, name } from '../../../../package.json'
import { fileWith } from './harness'

// The built program as npm installs it: away from the checkout, with no node_modules.
const root = mkdtempSync(join(tmpdir(), 'hangman-package-'))
const program = join(root, bin.hangman)
const MANY = Array.from({ length: 50_000 }, (_, index) => `word${index}`)

beforeAll(async () => {
  for (const path of ['package.json', 'resources/lists']) cpSync(path, join(root, path), { recursive: true })
  const outDir = join(root, 'out', 'terminal')
  await build({ configFile: 'vite.terminal.config.ts', logLevel: 'silent', build: { outDir } })
}, 60_000)
afterAll(() => rmSync(root, { recursive: true }))

const node = (args: string[], input = '') =>
  spawnSync(process.execPath, args, { cwd: root, input, encoding: 'utf8', maxBuffer: Infinity })

function start(args: string[]) {
  const child = spawn(process.execPath, [program, ...args])
  onTestFinished(() => void child.kill())
  const errors: Buffer[] = []
  child.stderr.on('data', (chunk: Buffer) => errors.push(chunk))
  const ended = once(child, 'close').then(([status, signal]) => ({ status, signal, stderr: errors.join('') }))
  return { child, ended }
}

test('finds its bundled lists', () => {
  expect(node([program])).toMatchObject({ status: 0, stdout: expect.stringContaining('Word: _'), stderr: '' })
})

test('is a library under the name of the package', () => {
  const script = `import { playHangman } from '${name}'; await playHangman('quick-try', 2)`
  expect(node(['--input-type=module', '-e', script]).stdout).toContain('Incorrect guesses left: **\n')
})

test('ends with status 2 on a bad argument', () => {
  expect(node([program, '--lives', '99'])).toMatchObject({ status: 2, stdout: '' })
})

test('sends long JSON through a pipe whole', () => {
  const { stdout } = node([program, 'check', fileWith(MANY.join('\n')), '--json'])
  expect(JSON.parse(stdout).entries).toHaveLength(MANY.length)
})

test('ends quietly when the reader of its output goes away', async () => {
  const { child, ended } = start(['check', fileWith(MANY.join('\n')), '--json'])
  child.stdout.destroy()
  expect(await ended).toMatchObject({ status: 0, stderr: '' })
})

test('ends after its rounds though input stays open', async () => {
  const { child, ended } = start([fileWith('ox'), '--rounds', '1'])
  child.stdin.write('o\nx\n')
  expect(await ended).toMatchObject({ status: 0, stderr: '' })
})

test('ends quietly on Ctrl+C', async () => {
  const { child, ended } = start([])
  await once(child.stdout, 'data')
  child.kill('SIGINT')
  expect(await ended).toMatchObject({ signal: 'SIGINT', stderr: '' })
})
