import { basename } from 'node:path'
import { fileNamed } from './find-file'
import type { Terminal } from './terminal'

/** Lists files and asks for one by number or name. Gives nothing if input ends first. */
export async function chooseFile(paths: readonly string[], terminal: Terminal): Promise<string | undefined> {
  const width = String(paths.length).length + 2
  const menu = paths.map((path, index) => `${String(index + 1).padStart(width)}. ${basename(path)}`)
  terminal.print(['Word files:', ...menu, ''])
  for (;;) {
    const answer = (await terminal.ask('Choose a file by number or name: '))?.trim()
    if (answer === undefined) return undefined
    const numbered = /^\d+$/.test(answer) ? paths[Number(answer) - 1] : undefined
    const path = numbered ?? fileNamed(answer, paths)
    if (path) return path
    terminal.print([`Please enter a number from 1 to ${paths.length}, or one of the names.`])
  }
}
