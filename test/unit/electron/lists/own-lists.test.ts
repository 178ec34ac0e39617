import { appendFileSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import type { OwnLists } from '../../../../electron/lists/own-lists'
import type { ListFile } from '../../../../electron/lists/registry'
import type { NewList } from '../../../../shared/ipc/contract'
import { fail, ok } from '../../../../shared/result'
import type { Draft } from '../../../../shared/lists/draft'
import { valueOf } from '../../shared/game/rounds'
import { filesIn, launch, newFolder, refuseWrites } from '../storage/data-folder'

const PETS: NewList = {
  title: 'Pets',
  language: 'en',
  accents: 'strict',
  lives: 9,
  text: 'cat | It purrs\ndog',
}
const FISH: NewList = { ...PETS, text: 'fish' }

/** A list as the editor shows it. */
async function typedIn(lists: OwnLists, id: string): Promise<Draft | undefined> {
  const read = await lists.draftOf(id)
  return read.ok ? read.value : undefined
}

/** The app with a file that was put in the lists folder by hand, and the way to edit it. */
function withFile(contents: string | Buffer) {
  const app = launch()
  const path = join(app.registry.ownFolder, 'Mine.txt')
  mkdirSync(app.registry.ownFolder)
  writeFileSync(path, contents)
  const { id } = app.registry.adopt(path)
  async function addLine(line: string): Promise<void> {
    const { original, title, language, accents, text } = valueOf(await app.lists.draftOf(id))
    const list = { title, language: language ?? 'en', accents: accents ?? 'relaxed', text: text + line }
    valueOf(await app.lists.replace(list, original ?? { id, stamp: '' }))
  }
  const kept = (): string[] =>
    existsSync(app.registry.deletedFolder) ? Object.values(filesIn(app.registry.deletedFolder)) : []
  return { ...app, id, addLine, kept, texts: () => Object.values(filesIn(app.registry.ownFolder)) }
}

/** The app with one saved list, as the editor would hold it. */
async function withPets() {
  const app = launch()
  const id = valueOf(await app.lists.create(PETS))
  const file = (await app.registry.find(id)) as ListFile
  const names = (): string[] => readdirSync(app.registry.ownFolder).sort()
  return {
    ...app,
    id,
    names,
    path: file.path,
    original: { id, stamp: (await app.registry.stampOf(file)) ?? '' },
  }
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
    expect(Object.keys(filesIn(folder)).filter((name) => !/^(players|settings)/.test(name))).toEqual([
      'library.json',
      'library.json.bak',
      `lists/${name}`,
    ])
    expect(await typedIn(launch(folder).lists, id)).toMatchObject({ ...PETS, title })
  })

  it.each([
    ['Paris\n\nLondon\nRome', ['Paris', 'London', 'Rome']],
    ['\n# A remark\ncat | gato | noun\n  cat  \n1984\n\n\n', ['cat']],
    ['# lives: 3\ncat - gato\ndog - perro\n', ['cat - gato', 'dog - perro']],
  ])('keeps %j exactly as typed', async (text, words) => {
    const { lists, played } = launch()
    const id = valueOf(await lists.create({ ...PETS, lives: undefined, text }))
    expect((await played(id))?.entries.map(({ word }) => word)).toEqual(words)
    expect((await typedIn(lists, id))?.text).toBe(text)
  })

  it('keeps the title field above a title line that was typed', async () => {
    const { lists, played } = launch()
    const id = valueOf(
      await lists.create({ ...PETS, text: '# format: hangman\n# title: Other\n# language: fr\ncat\n' }),
    )
    expect(await played(id)).toMatchObject({ title: 'Pets', language: 'en' })
  })

  it('keeps the chosen sections and corrections, and shows every section for editing', async () => {
    const { lists, registry, id, addLine } = withFile(
      '# format: hangman\n# section: A\ncat\n# section: B\ndog\nox\n',
    )
    const choices = { sections: ['B'], corrections: [{ text: 'ox', play: false }] }
    registry.update({ choices: { [id]: { ...choices, language: 'fr' } } })
    await addLine('hen')
    expect(await typedIn(lists, id)).toMatchObject({
      language: 'fr',
      text: '# section: A\ncat\n# section: B\ndog\nox\nhen',
    })
    expect(registry.record.choices[id]).toEqual(choices)
  })

  it('edits a list with no format line as it stands', async () => {
    const head = '# title: Mine\n# language: en\n# accents: relaxed\n'
    const body = '"Paris"\n# A remark\n\ncat | It purrs\n'
    const { addLine, texts, kept } = withFile(head + body)
    await addLine('dog')
    expect([texts(), kept()]).toEqual([[`${head}# format: hangman\n${body}dog`], []])
  })

  it('retypes a foreign text so that it plays the same, and keeps the original', async () => {
    const handout = 'Name: __________\n\n1. cat - gato\n2. dog - perro\n3. hen - gallina\n4. 1984\n'
    const { id, addLine, played, texts, kept } = withFile(handout)
    const before = (await played(id))?.entries ?? []
    await addLine('ox')
    expect([before.length, (await played(id))?.entries]).toEqual([3, [...before, { word: 'ox' }]])
    expect(texts()[0]).toMatch(/Name: _+\n[^]*1984/)
    expect(kept()).toEqual([handout])
  })

  it('keeps apart lists of one title, even when they are saved at once', async () => {
    const { lists, names } = await withPets()
    const ids = (await Promise.all([lists.create({ ...PETS, title: 'PETS' }), lists.create(FISH)])).map(
      valueOf,
    )
    expect(names()).toEqual(['PETS (2).txt', 'Pets (3).txt', 'Pets.txt'])
    expect(await Promise.all(ids.map((id) => typedIn(lists, id)))).toMatchObject([{ title: 'PETS' }, FISH])
  })

  it('replaces a list in place', async () => {
    const { lists, registry, id, original, names } = await withPets()
    expect(await lists.replace(FISH, original)).toEqual(ok(id))
    expect([await typedIn(lists, id), names(), await registry.deleted()]).toMatchObject([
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
    expect(await typedIn(lists, valueOf(await lists.replace(FISH, original)))).toMatchObject(FISH)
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
    expect(await typedIn(launch(folder).lists, id)).toMatchObject({ ...PETS, title: 'Animals' })
  })

  it.each([
    [
      '# title: A\r\n# format: hangman\r\n\r\ncat\r\ncat',
      '# title: B\r\n# format: hangman\r\n\r\ncat\r\ncat',
    ],
    ['# format: hangman\n# A remark\ncat\n', '# format: hangman\n# title: B\n# A remark\ncat\n'],
    ['1. cat - gato\n2. dog - perro\n', '# title: B\n1. cat - gato\n2. dog - perro\n'],
  ])('changes only the title of %j', async (before, after) => {
    const { lists, id, texts, kept } = withFile(before)
    await lists.rename(id, 'B')
    expect([texts(), kept()]).toEqual([[after], []])
  })

  it('retypes a file that a title line would spoil, and keeps the original', async () => {
    const cards = '["cat", "dog", "hen"]\n'
    const { lists, id, played, kept } = withFile(cards)
    const before = await played(id)
    await lists.rename(id, 'B')
    expect([await played(id), kept()]).toMatchObject([{ title: 'B', entries: before?.entries }, [cards]])
  })

  it('loses no clues when the list is being played without them', async () => {
    const { lists, registry, id } = await withPets()
    registry.update({ choices: { [id]: { clueColumn: null } } })
    await lists.rename(id, 'PETS')
    expect((await typedIn(lists, id))?.text).toBe(PETS.text)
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
    expect([await typedIn(next.lists, id), await next.registry.deleted()]).toMatchObject([PETS, []])
    expect(await next.lists.restore(kept)).toEqual(fail('cannot-read'))
  })

  it('does not mix a deleted list up with a new one of the same name', async () => {
    const { lists, id, names } = await withPets()
    await lists.delete(id)
    const other = valueOf(await lists.create(FISH))
    expect(await typedIn(lists, id)).toBeUndefined()
    await lists.restore(id)
    expect(names()).toEqual(['Pets (2).txt', 'Pets.txt'])
    expect([await typedIn(lists, id), await typedIn(lists, other)]).toMatchObject([PETS, FISH])
  })
})

it('copies a file that was merely opened, and never changes it', async () => {
  const { lists, registry } = launch()
  const elsewhere = newFolder()
  writeFileSync(join(elsewhere, 'words.txt'), 'fish\n')
  const file = registry.adopt(join(elsewhere, 'words.txt'))
  expect([await lists.rename(file.id, 'x'), await lists.delete(file.id)]).toEqual(
    Array(2).fill(fail('cannot-read')),
  )
  await lists.replace(PETS, { id: file.id, stamp: (await registry.stampOf(file)) ?? '' })
  expect(await typedIn(lists, valueOf(await lists.copy(file.id, 'Mine')))).toMatchObject({
    title: 'Mine',
    text: 'fish\n',
  })
  expect(filesIn(elsewhere)).toEqual({ 'words.txt': 'fish\n' })
})

it('copies and exports notes, other forms and every section', async () => {
  const { lists, registry, played } = launch()
  const elsewhere = newFolder()
  const lines = '# section: A\nbark (verb) | ladrar\n# section: B\nbike / bicycle | bici\n'
  writeFileSync(join(elsewhere, 'words.txt'), `# format: hangman\n${lines}`)
  const { id } = registry.adopt(join(elsewhere, 'words.txt'))
  registry.update({ choices: { [id]: { sections: ['B'] } } })
  expect((await played(valueOf(await lists.copy(id, 'Mine'))))?.entries).toMatchObject([
    { word: 'bark', note: 'verb', section: 'A' },
    { word: 'bike', also: ['bicycle'], section: 'B' },
  ])
  expect((await lists.exported(id))?.text).toContain(lines)
})
