import { expect, test } from 'vitest'
import { chooseFile } from '../../../../electron/terminal/find-file'
import { printableJson } from '../../../../electron/terminal/printable'
import { playOnce, run, scriptedTerminal } from './harness'

const CONTROL = /(?!\n)[\p{Cc}\u202e]/u

test.each([
  [false, '? a\n'],
  [true, '? '],
])('input is echoed only if a terminal has not done so (terminal: %s)', async (isTTY, wanted) => {
  const { terminal, shown } = scriptedTerminal(['a\r'], isTTY)
  expect(await terminal.ask('? ')).toBe('a')
  expect(shown()).toBe(wanted)
})

test('control characters in input and arguments are not shown', async () => {
  const shown = await playOnce('cat', ['\x1b[2J\x07\x9b\u202e'])
  expect(shown).toContain('\ufffd[2J')
  expect(shown).not.toMatch(CONTROL)
  expect((await run(['\x1b[31m\nmissing'])).stderr).toMatch(/^hangman: \P{Cc}*\n$/u)
})

test('a file name stays on its own line of the chooser', async () => {
  const { terminal, shown } = scriptedTerminal()
  expect(await chooseFile(['a\nb\x1b.txt'], terminal)).toBeUndefined()
  expect(shown()).toContain('1. a\ufffdb\ufffd.txt\n')
})

test('JSON keeps control characters, escaped', () => {
  const text = 'a\x1b\x7f\x9b\u202eb'
  expect(printableJson(text)).not.toMatch(CONTROL)
  expect(JSON.parse(printableJson(text))).toBe(text)
})
