import { readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { unzipSync, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { backUp } from '../../../../electron/archive/back-up'
import { openArchives } from '../../../../electron/archive/opening'
import { addArchive } from '../../../../electron/archive/restore'
import { writeTaskFiles } from '../../../../electron/archive/task-file'
import type { OpenList } from '../../../../shared/lists/library'
import { parseInFile } from '../../../../shared/lists/media/media'
import { entriesOf } from '../../../../shared/lists/packed-list'
import { fail, ok } from '../../../../shared/result'
import { valueOf } from '../../shared/game/rounds'
import { webp } from '../../shared/lists/media/webp'
import { taskWith } from '../../shared/players/tasks/tasks'
import { newFolder } from '../storage/data-folder'
import { withDocuments } from './played-lists'

const PETS = { title: 'Pets', language: 'en', accents: 'relaxed', text: 'cat\ndog\n' } as const

/** A list that names its pictures, as a document does. */
const named = (pictures: Record<string, string>): string =>
  `# format: hangman\n${Object.entries(pictures)
    .map(([word, name]) => `${word}\n# picture: ${name}\n`)
    .join('')}`

/** An app whose files hold these pictures by name. Scaling fails for one that says `broken`. */
function computer(inFile: Record<string, string> = {}) {
  const folder = newFolder()
  const warned: string[] = []
  const app = withDocuments(folder, newFolder(), {
    readFromFile: (_, name) =>
      Promise.resolve(name in inFile ? ok(Buffer.from(inFile[name] ?? '')) : fail({ code: 'not-found' })),
    scale: (bytes) => Promise.resolve(String(bytes) === 'broken' ? undefined : webp(String(bytes))),
    onBroken: (_, words) => warned.push(...words),
  })
  const { media, taker } = app
  const data = { storage: app.storage, registry: app.registry, keeping: app, ownLists: app.lists }
  async function textOf(picture = ''): Promise<string | undefined> {
    const place = parseInFile(picture)
    const bytes = place
      ? (await taker.read('picture', place))?.bytes
      : picture && (await media.store.read(picture))
    return bytes ? /[a-z]+(?=\0?$)/.exec(Buffer.from(bytes).toString('latin1'))?.[0] : undefined
  }
  const shown = (list: OpenList) =>
    Promise.all(entriesOf(taker.opened(list)).map(({ picture }) => textOf(picture)))
  const give = (id: string, word: string, text: string) =>
    media.storing(async (put) => {
      const stored = (await put('picture', webp(text))) ?? null
      await media.give(id, [...(media.records.get(id)?.added ?? []), { word, kind: 'picture', stored }])
    })
  async function save(): Promise<string> {
    await backUp(app.at('All.hangman'), data)
    return app.at('All.hangman')
  }
  return {
    ...app,
    ...{ data, warned, textOf, shown, give, save },
    picturesOf: async (id: string) => shown(await app.open(id)),
    count: () => readdirSync(join(folder, 'media', 'files')).length,
    add: (path: string) => addArchive(path, data, { answers: {}, guestName: 'Guest' }),
  }
}

describe("the pictures of a list's file", () => {
  it('are shown before they are taken, and stay when the file has gone', async () => {
    const app = computer({ 'a.png': 'tabby', 'b.png': 'broken', 'c.png': 'tabby' })
    const list = await app.play(app.write('Pets.txt', named({ cat: 'a.png', dog: 'b.png', kitten: 'c.png' })))
    expect((await app.shown(list))[0]).toBe('tabby')
    await app.taker.complete(list.id)
    expect([await app.picturesOf(list.id), app.warned, app.count()]).toEqual([
      ['tabby', undefined, 'tabby'],
      ['dog'],
      1,
    ])
    rmSync(app.at('Pets.txt'))
    expect(await app.picturesOf(list.id)).toEqual(['tabby', undefined, 'tabby'])
    expect((await app.shown(list))[0]).toBe('tabby')
  })

  it('follow an edit that gives their names to other pictures, and a round in hand keeps its own', async () => {
    const inFile = { 'a.png': 'tabby', 'b.png': 'poodle' }
    const app = computer(inFile)
    const list = await app.play(app.write('Pets.txt', named({ cat: 'a.png', dog: 'b.png' })))
    await app.taker.complete(list.id)
    Object.assign(inFile, { 'a.png': 'terrier', 'b.png': 'tabby' })
    utimesSync(app.write('Pets.txt', named({ dog: 'a.png', cat: 'b.png' })), 1, 1)
    expect([await app.shown(list), await app.picturesOf(list.id)]).toEqual([
      ['tabby', 'poodle'],
      ['terrier', 'tabby'],
    ])
    await app.taker.complete(list.id)
    expect(app.count()).toBe(2)
  })

  it('are tried again if the file could not be read', async () => {
    const inFile = {}
    const app = computer(inFile)
    const { id } = await app.play(app.write('Pets.txt', named({ cat: 'a.png' })))
    await app.taker.complete(id)
    Object.assign(inFile, { 'a.png': 'tabby' })
    await app.taker.complete(id)
    expect([app.warned, app.count()]).toEqual([[], 1])
  })

  it('give way to what the player adds', async () => {
    const app = computer({ 'a.png': 'tabby' })
    const { id } = await app.play(app.write('Pets.txt', named({ cat: 'a.png' })))
    await app.give(id, 'cat', 'ours')
    expect(await app.picturesOf(id)).toEqual(['ours'])
  })
})

it('keeps a picture until the last list that has it is erased', async () => {
  const app = computer()
  const first = valueOf(await app.lists.create(PETS))
  const second = valueOf(await app.lists.create(PETS))
  for (const id of [first, second]) await app.give(id, 'cat', 'tabby')
  await app.media.erase(first)
  expect([await app.picturesOf(first), await app.picturesOf(second)]).toEqual([
    [undefined, undefined],
    ['tabby', undefined],
  ])
  await app.media.erase(second)
  expect(app.count()).toBe(0)
})

describe('a .hangman file', () => {
  async function withTabby() {
    const app = computer()
    const id = valueOf(await app.lists.create(PETS))
    await app.give(id, 'cat', 'tabby')
    return { app, id }
  }

  it('adds the pictures that words lack, and replaces none', async () => {
    const { app, id } = await withTabby()
    const other = computer()
    valueOf(await other.add(await app.save()))
    await other.give(id, 'dog', 'poodle')
    await app.give(id, 'dog', 'terrier')
    await app.give('bundled-animals', 'fox', 'vixen')
    valueOf(await other.add(await app.save()))
    expect([await other.picturesOf(id), other.count()]).toEqual([['tabby', 'poodle'], 3])
  })

  it('is refused whole if a picture is not what its name says', async () => {
    const path = await (await withTabby()).app.save()
    const parts = unzipSync(readFileSync(path))
    for (const name of Object.keys(parts)) if (name.endsWith('.webp')) parts[name] = webp('other')
    writeFileSync(path, zipSync(parts))
    const other = computer()
    expect([await other.add(path), await other.registry.own()]).toEqual([fail('damaged'), []])
  })

  it('brings a task its pictures, which need no list', async () => {
    const app = computer({ 'a.png': 'tabby' })
    const list = app.taker.opened(await app.play(app.write('Pets.txt', named({ cat: 'a.png' }))))
    const entry = await app.media.storing((put) =>
      app.taker.detached(entriesOf(list)[0] ?? { word: '' }, put),
    )
    const task = taskWith()
    task.words = [{ listId: task.lists[0]?.id ?? '', entry }]
    const [path = ''] = await writeTaskFiles(app.at('Week.hangman'), app.data, task, false)
    const pupil = computer()
    await openArchives([{ id: path, path }], pupil.data)
    await pupil.media.sweep()
    expect(await pupil.textOf(pupil.storage.tasks[0]?.words[0]?.entry.picture)).toBe('tabby')
  })
})
