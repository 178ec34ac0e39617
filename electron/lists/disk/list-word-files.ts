import { readdir } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { WORD_FILE_EXTENSIONS } from '../../../shared/import/word-list'

/** Hidden files, and the lock files that Office keeps beside an open document. */
const NOT_FOR_PEOPLE = /^(\.|~\$)/

const isWordFileName = (name: string): boolean =>
  !NOT_FOR_PEOPLE.test(name) && WORD_FILE_EXTENSIONS.includes(extname(name).slice(1).toLowerCase())

/** The paths of the word files directly in a folder, "week 2" before "week 10". Rejects if it cannot be read. */
export async function listWordFiles(folder: string): Promise<string[]> {
  const items = await readdir(folder, { withFileTypes: true })
  return items
    .filter((item) => !item.isDirectory() && isWordFileName(item.name))
    .map(({ name }) => name)
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((name) => join(folder, name))
}

/** The paths of the word files in each folder under `root`, which is how bundled and deleted lists are kept. */
export async function listNestedWordFiles(root: string): Promise<string[]> {
  const folders = (await readdir(root, { withFileTypes: true })).filter((item) => item.isDirectory())
  const names = folders.map(({ name }) => name).sort()
  return (await Promise.all(names.map((name) => listWordFiles(join(root, name))))).flat()
}
