import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFailed, onTestFinished, test } from 'vitest'
import { outputOf } from '../../../scripts/setup/commands.mjs'
import { npm } from '../../../scripts/setup/tools.mjs'
import { commitWorkingTree, shellEnvironment } from '../checkout'
import { closeWindow, focusWindow } from './desktop'
import { processesIn } from './player'

// These tests run in order, in one clone: the first does the set-up that the others find done.

const SET_UP_MS = 480_000
const TITLE = 'Farm – Hangman'

const scratch = mkdtempSync(join(tmpdir(), 'hangman-clone-'))
const clone = join(scratch, 'my clone')
const words = join(scratch, 'words.txt')

/** Runs an npm script in the clone, on the word file, until its window closes or the test ends. */
function runScript(script: string) {
  const [program = '', ...args] = npm()
  args.push('run', script, '--', words, `--user-data-dir=${join(scratch, 'data')}`)
  const child = spawn(program, args, { cwd: clone, env: shellEnvironment(), detached: true })
  const group = child.pid
  if (group === undefined) throw new Error('npm did not start')
  const run = { log: '', exit: once(child, 'close') }
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (run.log += text))
  onTestFailed(() => console.error(run.log))
  onTestFinished(() => {
    if (processesIn(group).length > 0) process.kill(-group, 'SIGKILL')
  })
  return run
}

beforeAll(() => {
  commitWorkingTree(clone)
  writeFileSync(words, '# title: Farm\ngoat\n')
})

afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }))

test('`npm start` installs, builds and opens the window, and changes no tracked file', async () => {
  const run = runScript('start')
  await expect.poll(() => run.log, { timeout: SET_UP_MS }).toMatch(/Installing dependencies[^]*Building/)
  await closeWindow(TITLE)
  expect(await run.exit).toEqual([0, null])
  expect(outputOf(['git', 'status', '--porcelain'], { cwd: clone })).toBe('')
})

test('a second `npm start` skips the set-up', async () => {
  const run = runScript('start')
  await closeWindow(TITLE)
  expect(await run.exit).toEqual([0, null])
  expect(run.log).not.toMatch(/Installing|Downloading|Building/)
})

test('`npm run dev` swaps in an edited component, and reloads after any other edit', async () => {
  const run = runScript('dev')
  const window = await focusWindow(TITLE)
  const component = join(clone, 'renderer/app/GameWindow.vue')
  writeFileSync(component, readFileSync(component, 'utf8').replace('– Hangman', '– Edited'))
  expect(await focusWindow('Farm – Edited')).toBe(window)
  expect(run.log).toContain('hmr update')
  appendFileSync(join(clone, 'renderer/main.ts'), "setInterval(() => (document.title = 'Reloaded'), 50)\n")
  await closeWindow('Reloaded')
  expect(await run.exit).toEqual([0, null])
})
