import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { onTestFinished } from 'vitest'
import { main } from '../../../../electron/terminal/main'
import { openTerminal } from '../../../../electron/terminal/terminal'

/** A terminal on which these lines are typed, and all that it has shown. */
export function scriptedTerminal(lines: Iterable<string> = [], isTTY = false) {
  const written: string[] = []
  const input = Object.assign(Readable.from(Array.from(lines, (line) => `${line}\n`)), { isTTY })
  const terminal = openTerminal(input, { write: (text) => written.push(text) })
  return { terminal, shown: () => written.join('') }
}

/** Runs a command line with these lines as its input. */
export async function run(args: string[], lines: Iterable<string> = []) {
  const output = scriptedTerminal(lines)
  const errors = scriptedTerminal()
  const status = await main(args, output.terminal, errors.terminal)
  return { status, stdout: output.shown(), stderr: errors.shown() }
}

/** A folder with these files, removed when the test ends. */
export function folderWith(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-terminal-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
  return folder
}

/** The path of a word file with this content. */
export const fileWith = (content: string | Uint8Array): string =>
  join(folderWith({ 'words.txt': content }), 'words.txt')

/** Plays one round on a word file with this content, and gives all that was shown. */
export const playOnce = async (content: string, guesses: Iterable<string>, args: string[] = []) =>
  (await run([fileWith(content), '--rounds', '1', ...args], guesses)).stdout

/** The text of a file in the transcript fixtures. */
export const fixture = (name: string): string =>
  readFileSync(new URL(`../../../fixtures/transcripts/${name}`, import.meta.url), 'utf8')
