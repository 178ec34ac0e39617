import { mkdir, mkdtemp, rm, truncate, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { listNestedWordFiles, listWordFiles } from '../../../../../electron/lists/disk/list-word-files'
import { readWordFile } from '../../../../../electron/lists/disk/read-word-file'
import { MOST_FILE_BYTES } from '../../../../../shared/import/word-list'

const root = await mkdtemp(join(tmpdir(), 'hangman-disk-'))
afterAll(() => rm(root, { recursive: true }))

async function write(name: string, text = ''): Promise<string> {
  const path = join(root, name)
  await mkdir(dirname(path), { recursive: true })
  await writeFile(path, text)
  return path
}

describe('reading a word file', () => {
  it('names the list after the file, and passes choices on', async () => {
    const read = await readWordFile(await write('Größe 2.csv', 'cat,gato'), { choices: { wordColumn: 1 } })
    expect(read).toMatchObject({ value: { title: 'Größe 2', entries: [{ word: 'gato', clue: 'cat' }] } })
  })

  it.each([
    ['not-found', async () => join(root, 'gone.txt')],
    ['not-found', async () => join(await write('file.txt'), 'inside.txt')],
    ['not-a-file', async () => root],
    ['empty-file', () => write('empty.txt')],
  ])('gives %s', async (code, path) => {
    expect(await readWordFile(await path())).toEqual({ ok: false, problem: { code } })
  })

  it('refuses a file over the limit before any of it is parsed', async () => {
    const path = await write('large.txt')
    const fractions = [] as number[]
    await truncate(path, MOST_FILE_BYTES + 1)
    const read = await readWordFile(path, { onProgress: (fraction) => fractions.push(fraction) })
    expect([read, fractions]).toEqual([{ ok: false, problem: { code: 'too-large' } }, []])
  })
})

describe('listing', () => {
  it('gives the word files of a folder in natural order', async () => {
    const names = [
      'week 10.txt',
      'week 2.XLSX',
      '.hidden.txt',
      '~$lock.docx',
      'photo.png',
      'old.txt/inner.txt',
    ]
    await Promise.all(names.map((name) => write(join('class', name))))
    const paths = await listWordFiles(join(root, 'class'))
    expect(paths.map((path) => relative(join(root, 'class'), path))).toEqual(['week 2.XLSX', 'week 10.txt'])
  })

  it('gives the bundled lists, language by language', async () => {
    const paths = [await write('lists/de/tiere.txt'), await write('lists/en/animals.txt')]
    await write('lists/readme.md')
    expect(await listNestedWordFiles(join(root, 'lists'))).toEqual(paths)
  })
})
