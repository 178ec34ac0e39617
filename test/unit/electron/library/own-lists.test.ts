import { appendFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { inspect } from '../../../../electron/library/open-list'
import type { ListFile } from '../../../../electron/library/registry'
import type { NewList } from '../../../../shared/ipc/contract'
import { fail, ok } from '../../../../shared/result'
import { valueOf } from '../../shared/engine/rounds'
import { filesIn, launch, newFolder, refuseWrites } from '../storage/data-folder'

const PETS: NewList = {
  title: 'Pets',
  language: 'en',
  accents: 'strict',
  lives: 9,
  entries: [{ word: 'cat', clue: 'It purrs' }, { word: 'dog' }],
}
const FISH: NewList = { ...PETS, entries: [{ word: 'fish' }] }

/** The app with one saved list, as the editor would hold it. */
async function withPets() {
  const app = launch()
  const id = valueOf(await app.lists.create(PETS))
  const file = (await app.registry.find(id)) as ListFile
  const names = (): string[] => readdirSync(app.registry.ownFolder).sort()
  return { ...app, id, names, path: file.path, original: { id, stamp: (await inspect(file))?.stamp ?? '' } }
}

describe('saving', () => {
  it.each([
    ['../x', 'x.txt'],
    ['CON', 'CON list.txt'],
    ['a/b\\c: d?', 'a b c d.txt'],
    ['动物', '动物.txt'],
    ['...', 'list.txt'],
  ])('takes %s only as a title, and reads it back after a restart', async (title, name) => {
    const { folder, lists } = launch()
    const id = valueOf(await lists.create({ ...PETS, title }))
    expect(Object.keys(filesIn(folder))).toEqual(['library.json', 'library.json.bak', `lists/${name}`])
    expect(await launch(folder).lists.contentsOf(id)).toMatchObject({ ...PETS, title })
  })

  it('reads back entries that look like remarks, clues or numbering', async () => {
    const { lists } = launch()
    const entries = [{ word: '#hashtag' }, { word: 'this | that', clue: 'a | b' }, { word: '1. first' }]
    const id = valueOf(await lists.create({ ...PETS, entries }))
    expect((await lists.contentsOf(id))?.entries).toEqual(entries)
  })

  it('keeps apart lists of one title, even when they are saved at once', async () => {
    const { lists, names } = await withPets()
    const ids = (await Promise.all([lists.create({ ...PETS, title: 'PETS' }), lists.create(FISH)])).map(
      valueOf,
    )
    expect(names()).toEqual(['PETS (2).txt', 'Pets (3).txt', 'Pets.txt'])
    expect(await Promise.all(ids.map((id) => lists.contentsOf(id)))).toMatchObject([{ title: 'PETS' }, FISH])
  })

  it('replaces a list in place', async () => {
    const { lists, registry, id, original, names } = await withPets()
    expect(await lists.replace(FISH, original)).toEqual(ok(id))
    expect([await lists.contentsOf(id), names(), await registry.deleted()]).toMatchObject([
      FISH,
      ['Pets.txt'],
      [],
    ])
  })

  it('does not overwrite a change made on disk', async () => {
    const { lists, registry, path, original } = await withPets()
    appendFileSync(path, 'hamster\n')
    const before = filesIn(registry.ownFolder)
    expect(await lists.replace(FISH, original)).toEqual(fail('changed-on-disk'))
    expect(filesIn(registry.ownFolder)).toEqual(before)
  })

  it('saves anew a list whose file has gone', async () => {
    const { lists, path, original } = await withPets()
    rmSync(path)
    expect(await lists.contentsOf(valueOf(await lists.replace(FISH, original)))).toMatchObject(FISH)
  })

  it('says when it cannot write, and saves once it can', async () => {
    const { folder, lists } = launch()
    const allowWrites = refuseWrites(folder)
    expect(await lists.create(PETS)).toEqual(fail('cannot-write'))
    allowWrites()
    expect(await lists.create(PETS)).toMatchObject({ ok: true })
  })
})

describe('renaming', () => {
  it('moves the file and keeps the id, and so the progress', async () => {
    const { folder, lists, id, names } = await withPets()
    await lists.rename(id, 'Animals')
    expect(names()).toEqual(['Animals.txt'])
    expect(await launch(folder).lists.contentsOf(id)).toMatchObject({ ...PETS, title: 'Animals' })
  })

  it('writes a file edited elsewhere as the player reads it, and keeps the original', async () => {
    const { lists, registry, id, path } = await withPets()
    writeFileSync(path, '# A remark\nchat\n')
    registry.update({ choices: { [id]: { language: 'pt' } } })
    await lists.rename(id, 'Bichos')
    expect([(await lists.contentsOf(id))?.language, registry.places.choices]).toEqual(['pt', {}])
    expect(Object.values(filesIn(registry.deletedFolder))).toEqual(['# A remark\nchat\n'])
  })

  it('loses no clues when the list is being played without them', async () => {
    const { lists, registry, id, path } = await withPets()
    const text = '# title: Pets\n# language: en\n# accents: relaxed\ncat | It purrs\n'
    writeFileSync(path, text)
    registry.update({ choices: { [id]: { clueColumn: null } } })
    await lists.rename(id, 'PETS')
    expect((await lists.contentsOf(id))?.entries).toEqual([{ word: 'cat', clue: 'It purrs' }])

    registry.update({ choices: { [id]: { clueColumn: null } } })
    const { stamp } = await inspect(await registry.find(id))
    await lists.replace(await lists.contentsOf(id), { id, stamp })
    expect(Object.values(filesIn(registry.deletedFolder))).toEqual([text.replace('Pets', 'PETS')])
  })

  it('treats a new file with the old name as another list', async () => {
    const { lists, registry } = launch()
    const path = join(registry.ownFolder, 'a.txt')
    mkdirSync(registry.ownFolder)
    writeFileSync(path, 'cat\n')
    const { id } = registry.adopt(path)
    await lists.rename(id, 'b')
    writeFileSync(path, 'dog\n')
    expect((await registry.own()).map((file) => file.id === id)).toEqual([false, true])
  })
})

describe('deleting', () => {
  it('has a way back, also after a restart', async () => {
    const { folder, lists, id, names, settled } = await withPets()
    const kept = valueOf(await lists.delete(id))
    await settled()
    expect(names()).toEqual([])
    const next = launch(folder)
    expect(await next.lists.restore(kept)).toEqual(ok(id))
    expect([await next.lists.contentsOf(id), await next.registry.deleted()]).toMatchObject([PETS, []])
    expect(await next.lists.restore(kept)).toEqual(fail('cannot-read'))
  })

  it('does not mix a deleted list up with a new one of the same name', async () => {
    const { lists, id, names } = await withPets()
    await lists.delete(id)
    const other = valueOf(await lists.create(FISH))
    expect(await lists.contentsOf(id)).toBeUndefined()
    await lists.restore(id)
    expect(names()).toEqual(['Pets (2).txt', 'Pets.txt'])
    expect([await lists.contentsOf(id), await lists.contentsOf(other)]).toMatchObject([PETS, FISH])
  })
})

it('copies a file that was merely opened, and never changes it', async () => {
  const [{ lists, registry }, elsewhere] = [launch(), newFolder()]
  writeFileSync(join(elsewhere, 'words.txt'), 'fish\n')
  const file = registry.adopt(join(elsewhere, 'words.txt'))
  expect([await lists.rename(file.id, 'x'), await lists.delete(file.id)]).toEqual(
    Array(2).fill(fail('cannot-read')),
  )
  await lists.replace(PETS, { id: file.id, stamp: (await inspect(file))?.stamp ?? '' })
  expect(await lists.contentsOf(valueOf(await lists.copy(file.id, 'Mine')))).toMatchObject({
    title: 'Mine',
    entries: FISH.entries,
  })
  expect(filesIn(elsewhere)).toEqual({ 'words.txt': 'fish\n' })
})
