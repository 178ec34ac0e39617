import { stat } from 'node:fs/promises'
import { basename, dirname, join, parse } from 'node:path'
import { fileURLToPath } from 'node:url'
import { WORD_FILE_EXTENSIONS } from '../../shared/import/word-list'
import { listNestedWordFiles } from '../lists/disk/list-word-files'
import type { Terminal } from './terminal'

/** Two folders up is the package's root, from this source file and from the built program alike. */
const LISTS = join(dirname(fileURLToPath(import.meta.url)), '..', '..', 'resources', 'lists')

/** The list that is played when none is named. */
export const DEFAULT_FILE = join(LISTS, 'en', 'computer-science.txt')

/** The paths of the lists that come with the game. */
export const bundledFiles = (): Promise<string[]> => listNestedWordFiles(LISTS)

const statsOf = (path: string) => stat(path).catch(() => undefined)

/** Whether there is a folder at this path. */
export const isFolder = async (path: string): Promise<boolean> =>
  (await statsOf(path))?.isDirectory() ?? false

/** The file among these that has a name, with or without its extension. Case matters only in a tie. */
export function fileNamed(name: string, paths: readonly string[]): string | undefined {
  const folded = (text: string): string => text.normalize().toLowerCase()
  return (
    paths.find((path) => basename(path) === name) ??
    paths.find((path) => [basename(path), parse(path).name].map(folded).includes(folded(name)))
  )
}

/** The path that a name stands for: itself, itself with an extension, or else a bundled list. */
export async function findWordFile(name: string): Promise<string> {
  for (const path of [name, ...WORD_FILE_EXTENSIONS.map((extension) => `${name}.${extension}`)]) {
    if (await statsOf(path)) return path
  }
  return fileNamed(name, await bundledFiles()) ?? name
}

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
