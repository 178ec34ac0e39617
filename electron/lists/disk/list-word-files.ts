import type { Dirent } from 'node:fs'
import { readdir, stat } from 'node:fs/promises'
import { extname, join } from 'node:path'
import type { FolderFile } from '../../../shared/import/formats/folder'
import { kindOfName } from '../../../shared/import/media/medium'
import { WORD_FILE_EXTENSIONS } from '../../../shared/import/word-list'

/** Hidden files, and the lock files that Office keeps beside an open document. */
const NOT_FOR_PEOPLE = /^(\.|~\$)/

/** What a browser saves beside a web page. */
const PAGE_PARTS = /[_-](files|fichiers|archivos|Dateien)$/
/** One picture among word files is a logo, and no list. */
const FEWEST_MEDIA = 2
const MOST_FOLDERS_LOOKED_INTO = 100

const isWordFile = (item: Dirent): boolean =>
  !item.isDirectory() && WORD_FILE_EXTENSIONS.includes(extname(item.name).slice(1).toLowerCase())
/** A link could lead out of the folder, so only a regular file counts. */
const isMedium = (item: Dirent): boolean => item.isFile() && kindOfName(item.name) !== undefined
const holdsMedia = (items: readonly Dirent[]): boolean => items.filter(isMedium).length >= FEWEST_MEDIA

/** What a folder holds, "week 2" before "week 10". Rejects if it cannot be read. */
async function itemsIn(folder: string): Promise<Dirent[]> {
  const items = await readdir(folder, { withFileTypes: true })
  const { compare } = new Intl.Collator('en', { numeric: true })
  return items.filter(({ name }) => !NOT_FOR_PEOPLE.test(name)).sort((a, b) => compare(a.name, b.name))
}

/** The paths of the word files directly in a folder. Rejects if it cannot be read. */
export const listWordFiles = async (folder: string): Promise<string[]> =>
  (await itemsIn(folder)).filter(isWordFile).map(({ name }) => join(folder, name))

/** The lists of a folder that the player has added: its own pictures, its word files, and its folders of pictures alone. */
export async function listsInFolder(folder: string): Promise<string[]> {
  const items = await itemsIn(folder)
  const names = items.filter(isWordFile).map(({ name }) => name)
  const folders = items.filter((item) => item.isDirectory() && !PAGE_PARTS.test(item.name))
  for (const { name } of folders.slice(0, MOST_FOLDERS_LOOKED_INTO)) {
    const inner = await itemsIn(join(folder, name)).catch(() => [])
    if (holdsMedia(inner) && !inner.some(isWordFile)) names.push(name)
  }
  return [...(holdsMedia(items) ? [folder] : []), ...names.map((name) => join(folder, name))]
}

/** The pictures and sounds directly in a folder. Rejects if it cannot be read. */
export async function mediaFilesIn(folder: string): Promise<FolderFile[]> {
  const files: FolderFile[] = []
  for (const { name } of (await itemsIn(folder)).filter(isMedium)) {
    const found = await stat(join(folder, name)).catch(() => undefined)
    if (found) files.push({ name, size: found.size })
  }
  return files
}

/** The paths of the word files in each folder under `root`, which is how bundled and deleted lists are kept. */
export async function listNestedWordFiles(root: string): Promise<string[]> {
  const folders = (await readdir(root, { withFileTypes: true })).filter((item) => item.isDirectory())
  const names = folders.map(({ name }) => name).sort()
  return (await Promise.all(names.map((name) => listWordFiles(join(root, name))))).flat()
}
