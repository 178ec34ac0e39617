import { cpSync, existsSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { MOST_COPIED_WORDS } from '../../../../electron/lists/copies'
import { openAsRemembered } from '../../../../electron/lists/open-list'
import { entriesOf } from '../../../../shared/lists/packed-list'
import { valueOf } from '../../shared/game/rounds'
import { filesIn } from '../storage/data-folder'
import { handout, withDocuments } from './played-lists'

const CHOICES = { sections: ['B'], corrections: [{ text: 'goat | cabra', play: false }] }
const WEEK_B = ['duck', 'horse', 'sheep', 'mouse']
const wordsOf = (list: Parameters<typeof entriesOf>[0]): string[] => entriesOf(list).map(({ word }) => word)

/** The app after the handout has been played with a section chosen and a correction made. */
async function withHandout() {
  const app = withDocuments()
  const path = app.write('Animals.txt')
  const { id } = app.registry.adopt(path)
  app.registry.setChoices(id, CHOICES)
  await app.play(path)
  const texts = () => (existsSync(app.registry.copiesFolder) ? filesIn(app.registry.copiesFolder) : {})
  return { ...app, path, id, texts }
}

describe('a file in a new place', () => {
  it.each([
    ['moved', 0, true],
    ['copied', 0, false],
    ['moved and corrected', 2, true],
  ])('is the same list if it was %s, also after a restart', async (_, changed, isGone) => {
    const { folder, documents, path, id } = await withHandout()
    if (isGone) rmSync(path)
    const next = withDocuments(folder, documents)
    const list = await next.play(next.write('stick/Week 1.txt', handout(changed)))
    expect([list.id, list.lookAlike, wordsOf(list)]).toEqual([id, undefined, WEEK_B])
    expect(next.registry.record).toMatchObject({ recent: [id], files: { [id]: next.at('stick/Week 1.txt') } })
  })

  it.each([
    ['nearly the same as a file that is still there', 1, false],
    ['unlike one that has gone', 7, true],
  ])('is a new list if it is %s', async (_, changed, isGone) => {
    const { path, id, play, write } = await withHandout()
    if (isGone) rmSync(path)
    const list = await play(write('Week 2.txt', handout(changed)))
    expect([list.id === id, list.lookAlike, list.count]).toEqual([false, undefined, 10])
  })

  it.each([
    ['half of the words', handout(4)],
    ['the same words with other clues', handout().replaceAll(' | ', ' | le ')],
  ])('brings a question if it has %s of one that has gone', async (_, text) => {
    const { path, id, play, write } = await withHandout()
    rmSync(path)
    const list = await play(write('Week 2.txt', text))
    expect(list.lookAlike).toEqual({ id, title: 'Animals', fileName: 'Animals.txt' })
  })

  it.each([true, false])('takes the answer %s, and does not ask again', async (isSame) => {
    const { folder, documents, path, id, play, playId, write, recogniser } = await withHandout()
    rmSync(path)
    const moved = write('Week 2.txt', handout(4))
    const settled = await recogniser.settle((await play(moved)).id, isSame ? id : null)
    await playId(settled)
    const list = await withDocuments(folder, documents).play(moved)
    expect([list.id, list.id === id, list.lookAlike]).toEqual([settled, isSame, undefined])
  })

  it('needs no second look at what was accepted in a preview', async () => {
    const { path, id, at, play, registry } = await withHandout()
    const accepted = { stamp: registry.known(id)?.stamp ?? '', doubts: [], lines: [] }
    registry.setChoices(id, { encoding: 'windows-1252', accepted })
    cpSync(path, at('Copy.txt'))
    expect(await play(at('Copy.txt'))).toMatchObject({ id, encoding: 'windows-1252', doubts: [] })
  })

  it('still opens by an id that it had before it was recognised', async () => {
    const { id, write, registry, recogniser, importer } = await withHandout()
    const old = registry.adopt(write('Copy.txt')).id
    const list = valueOf(await recogniser.read(old, importer))
    expect([list.id, registry.resolve(old), wordsOf(list)]).toEqual([old, id, WEEK_B])
  })

  it('becomes a list of its own when a copy is given other words', async () => {
    const { path, id, write, play, registry } = await withHandout()
    await play(write('Week 2.txt'))
    const list = await play(write('Week 2.txt', handout(10)))
    expect([list.id === id, wordsOf(list)[0], registry.record.files[id]]).toEqual([false, 'othera', path])
  })

  it('leaves its old name free for another list', async () => {
    const { path, id, at, write, play } = await withHandout()
    renameSync(path, at('Week 1.txt'))
    await play(at('Week 1.txt'))
    expect((await play(write('Animals.txt', handout(10)))).id).not.toBe(id)
  })

  it('shows as that list in an added folder, before it is opened', async () => {
    const { path, id, at, documents, registry, catalogue, told } = await withHandout()
    renameSync(path, at('Week 1.txt'))
    registry.update({ folders: [documents] })
    await catalogue.open()
    const row = { id, fileName: 'Week 1.txt', contents: { count: 4 } }
    await expect
      .poll(() => told.at(-1), { timeout: 20_000 })
      .toMatchObject({ recent: [row], folders: [{ lists: [row] }] })
  })

  it('is read once, if no choices were made for the list', async () => {
    const { write, play, importer } = withDocuments()
    const read = vi.spyOn(importer, 'read')
    const { id } = await play(write('Animals.txt'))
    expect([(await play(write('Copy.txt'))).id, read.mock.calls.length]).toEqual([id, 2])
  })
})

describe('the copy', () => {
  it('plays with the corrections, in any section, until the file is back', async () => {
    const { path, id, open, write, registry, importer } = await withHandout()
    rmSync(path)
    const list = await open(id)
    expect([list.isCopy, list.title, wordsOf(list)]).toEqual([true, 'Animals', WEEK_B])
    registry.setChoices(id, { ...CHOICES, sections: undefined })
    expect(valueOf(await openAsRemembered(id, registry, importer)).count).toBe(9)
    write('Animals.txt')
    expect((await open(id)).isCopy).toBeUndefined()
  })

  it('holds the words as last read, and only those', async () => {
    const { write, play, texts } = await withHandout()
    await play(write('Animals.txt', handout(1)))
    expect(Object.values(texts())).toEqual([expect.stringContaining('othera')])
  })

  it('is in the library, and goes when the list is forgotten', async () => {
    const { path, id, registry, recogniser, importer, filledLibrary, texts, copies } = await withHandout()
    rmSync(path)
    expect((await filledLibrary()).recent).toMatchObject([
      { id, title: 'Animals', fileName: 'Animals.txt', state: 'ready', isCopy: true },
    ])
    registry.forget(id)
    await copies.sweep()
    expect([texts(), (await recogniser.open(id, importer)).ok]).toEqual([{}, false])
  })

  it('is not kept of a list over the limit, which is recognised all the same', async () => {
    const { write, play, registry, at } = withDocuments()
    const letters = (number: number) =>
      number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[+digit] ?? '')
    const words = Array.from({ length: MOST_COPIED_WORDS + 1 }, (_, number) => `a${letters(number)}`)
    const { id } = await play(write('Long.txt', ['# format: hangman', '# language: en', ...words].join('\n')))
    renameSync(at('Long.txt'), at('Moved.txt'))
    expect([registry.copyOf(id), (await play(at('Moved.txt'))).id]).toEqual([undefined, id])
  })
})

describe('an own list', () => {
  async function withOwn() {
    const app = withDocuments()
    const list = { title: 'Pets', language: 'en', accents: 'relaxed', text: 'cat\ndog\n' } as const
    const id = valueOf(await app.lists.create(list))
    await app.playId(id)
    return { ...app, id, path: join(app.registry.ownFolder, 'Pets.txt') }
  }

  it('is found again when it was renamed by hand', async () => {
    const { id, path, open, registry } = await withOwn()
    renameSync(path, join(registry.ownFolder, 'Mine.txt'))
    expect([(await open(id)).isCopy, registry.record.own]).toEqual([undefined, { 'Mine.txt': id }])
  })

  it('is the same list when it was moved out of its folder', async () => {
    const { id, path, at, play } = await withOwn()
    renameSync(path, at('Pets.txt'))
    expect(await play(at('Pets.txt'))).toMatchObject({ id, origin: 'file' })
  })

  it('stays in My lists when its export is opened, and does not hide a change to that', async () => {
    const { id, path, at, play } = await withOwn()
    cpSync(path, at('Pets.txt'))
    expect(await play(at('Pets.txt'))).toMatchObject({ id, origin: 'own' })
    writeFileSync(at('Pets.txt'), 'cat\ndog\nhen\n')
    expect(await play(at('Pets.txt'))).toMatchObject({ count: 3, origin: 'file' })
  })

  it('is another list than its copy in the app', async () => {
    const { id, lists, playId } = await withOwn()
    expect((await playId(valueOf(await lists.copy(id, 'Twin')))).id).not.toBe(id)
  })

  it('does not play on once it is deleted in the app', async () => {
    const { id, lists, recogniser, importer } = await withOwn()
    await lists.delete(id)
    expect(await recogniser.open(id, importer)).toMatchObject({ problem: { name: 'Pets.txt' } })
  })
})
