import { strFromU8, strToU8, zipSync } from 'fflate'
import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { listsInFolder } from '../../../../../electron/lists/disk/list-word-files'
import { DiskMedia } from '../../../../../electron/lists/disk/read-medium'
import { readWordFile } from '../../../../../electron/lists/disk/read-word-file'
import { makeWordFile } from '../../../../../shared/import/make'
import { MOST_MEDIUM_BYTES } from '../../../../../shared/import/media/medium'
import { MOST_BYTES_WITH_MEDIA } from '../../../../../shared/import/word-list'
import { entriesOf, packList } from '../../../../../shared/lists/packed-list'

const scratch = mkdtempSync(join(tmpdir(), 'hangman-media-'))
const media = new DiskMedia()
afterAll(() => rmSync(scratch, { recursive: true }))

function saved(name: string, contents: string | Uint8Array): string {
  writeFileSync(join(scratch, name), contents)
  return join(scratch, name)
}

async function textOf(path: string, medium: string): Promise<string> {
  const read = await media.read({ path, stamp: '1', medium })
  return read.ok ? strFromU8(read.value) : read.problem.code
}

it('gives a picture of a handout by its name, but no other part and none past the limit', async () => {
  const parts = {
    'word/document.xml': strToU8('<document/>'),
    'word/media/image1.png': strToU8('first'),
    'word/media/image2.png': new Uint8Array(MOST_MEDIUM_BYTES + 1),
  }
  const path = saved('handout.docx', zipSync(parts, { level: 0 }))
  expect(await textOf(path, 'image2.png')).toBe('too-large')
  expect(await textOf(path, 'image1.png')).toBe('first')
  expect(await textOf(path, 'document.xml')).toBe('not-found')
})

it('gives a file of a folder, and nothing from outside it', async () => {
  const folder = join(scratch, 'Animals')
  mkdirSync(folder)
  saved('Animals/cat.jpg', 'cat')
  saved('Animals/notes.txt', 'notes')
  saved('outside.jpg', 'outside')
  expect(await textOf(folder, 'cat.jpg')).toBe('cat')
  for (const name of ['../outside.jpg', 'notes.txt', 'dog.jpg'])
    expect(await textOf(folder, name)).toBe('not-found')
})

it('keeps the names of media in a copy of a list, and on the way to the page', async () => {
  const entries = [
    { word: 'cat', picture: 'a cat.jpg', sound: 'cat.mp3' },
    { word: 'dog', clue: 'It barks' },
    { word: 'hen', sound: 'hen.mp3' },
  ]
  const copy = makeWordFile(
    { title: 'Farm', language: 'en', accents: 'relaxed', entries },
    { namesMedia: true },
  )
  const read = await readWordFile(saved('copy.txt', copy))
  expect(read.ok && entriesOf(packList(read.value))).toEqual(entries)
})

it('lists a folder of pictures, and those within it, beside its word files', async () => {
  const names = [
    'cat.jpg',
    'dog.jpg',
    'words.txt',
    'Food/egg.png',
    'Food/egg.mp3',
    'Logo/logo.png',
    'page_files/a.png',
    'page_files/b.png',
  ]
  const paths = names.map((name) => join('Term', name))
  for (const path of paths) mkdirSync(join(scratch, path, '..'), { recursive: true })
  for (const path of paths) saved(path, '')
  const lists = await listsInFolder(join(scratch, 'Term'))
  expect(lists).toEqual(['', 'words.txt', 'Food'].map((name) => join(scratch, 'Term', name)))
  const read = await readWordFile(join(scratch, 'Term', 'Food'))
  expect(read.ok && read.value.entries).toEqual([{ word: 'egg', picture: 'egg.png', sound: 'egg.mp3' }])
})

it('refuses a deck past the limit with its media', async () => {
  const path = saved('huge.apkg', 'PK\x03\x04')
  truncateSync(path, MOST_BYTES_WITH_MEDIA + 1)
  expect(await readWordFile(path)).toEqual({ ok: false, problem: { code: 'too-large' } })
})
