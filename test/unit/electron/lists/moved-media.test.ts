import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { assert, describe, expect, it, vi } from 'vitest'
import { DiskMedia } from '../../../../electron/lists/disk/read-medium'
import { openAsRemembered } from '../../../../electron/lists/open-list'
import { Previewer } from '../../../../electron/lists/previewer'
import { Previews } from '../../../../electron/lists/previews'
import { readPacked } from '../../../../electron/lists/read-packed'
import { moveMedium } from '../../../../shared/import/preview/choosing'
import { entriesOf } from '../../../../shared/lists/packed-list'
import { valueOf } from '../../shared/game/rounds'
import { links } from '../../shared/import/formats/office/files'
import { zipOf } from '../../shared/import/opening'
import { launch } from '../storage/data-folder'

/** A word, and what the picture beside it holds. */
type Row = [word: string, picture: string]

const FARM = ['cat', 'dog', 'duck', 'horse'].map((word): Row => [word, word])
const WITH_GOAT: Row[] = [['goat', 'goat'], ...FARM]

/** As Word does, it numbers the pictures from the top. */
function docx(rows: Row[]): Uint8Array {
  const cell = (run: string): string => `<tc><p><r>${run}</r></p></tc>`
  const table = rows.map(([word]) => `<tr>${cell(`<blip r:embed="${word}"/>`)}${cell(`<t>${word}</t>`)}</tr>`)
  return zipOf({
    'word/document.xml': `<document><tbl>${table.join('')}</tbl></document>`,
    'word/_rels/document.xml.rels': links(
      ...rows.map(([word], at): [string, string, string] => [word, 'image', `media/image${at + 1}.png`]),
    ),
    ...Object.fromEntries(rows.map(([, picture], at) => [`word/media/image${at + 1}.png`, picture])),
  })
}

function html(rows: Row[]): string {
  const row = ([word, picture]: Row) =>
    `<tr><td><img src="data:image/png;base64,${btoa(picture)}"><td>${word}`
  return `<html><table>${rows.map(row).join('')}</table>`
}

describe.each([
  ['farm.docx', docx],
  ['farm.html', html],
])('pictures that were moved and removed in %s', (name, write) => {
  async function movedInPreview() {
    const { folder, registry, importer } = launch()
    const previewer = new Previewer()
    vi.spyOn(importer, 'look').mockImplementation((job) => previewer.look(job))
    vi.spyOn(importer, 'read').mockImplementation((job) => readPacked(job))
    vi.spyOn(importer, 'readMedium').mockImplementation((job) => new DiskMedia().read(job))
    const { id, path } = registry.adopt(join(folder, name))
    const save = (rows: Row[]): void => writeFileSync(path, write(rows))
    const previews = new Previews(registry, importer)
    async function look() {
      const page = await previews.look(id, null, { filter: 'all', page: 0 })
      assert(page)
      return { choices: page.choices, words: page.lines.flatMap(({ words }) => words) }
    }
    async function pairOf({ word, picture }: { word: string; picture?: string | undefined }) {
      const read = picture && (await new DiskMedia().read({ path, stamp: '', medium: picture }))
      return read ? `${word}=${Buffer.from(valueOf(read)).toString()}` : word
    }
    async function played() {
      const list = valueOf(await openAsRemembered(id, registry, importer))
      return { pairs: await Promise.all(entriesOf(list).map(pairOf)), doubts: list.doubts }
    }
    save(FARM)
    const [cat, dog, duck] = (await look()).words
    const swapped = moveMedium({}, { kind: 'picture', name: cat?.picture ?? '' }, cat, dog)
    await previews.remember(id, moveMedium(swapped, { kind: 'picture', name: duck?.picture ?? '' }, duck))
    return { id, previews, save, look, pairOf, played }
  }

  it('stay so when the file is saved with its pictures numbered afresh', async () => {
    const { save, played } = await movedInPreview()
    const moved = ['cat=dog', 'dog=cat', 'duck', 'horse=horse']
    expect(await played()).toEqual({ pairs: moved, doubts: [] })
    save(WITH_GOAT)
    expect(await played()).toEqual({ pairs: ['goat=goat', ...moved], doubts: [] })
  })

  it('show in the preview, and can be moved on from there', async () => {
    const { id, previews, save, look, pairOf, played } = await movedInPreview()
    save(WITH_GOAT)
    const { choices, words } = await look()
    const [goat, cat] = words
    expect(cat && (await pairOf(cat))).toBe('cat=dog')
    await previews.remember(id, moveMedium(choices, { kind: 'picture', name: cat?.picture ?? '' }, cat, goat))
    save([['hen', 'hen'], ...WITH_GOAT])
    expect((await played()).pairs).toEqual([
      'hen=hen',
      'goat=dog',
      'cat=goat',
      'dog=cat',
      'duck',
      'horse=horse',
    ])
  })

  it('are asked about when one of them has left the file', async () => {
    const { save, played } = await movedInPreview()
    save(FARM.with(1, ['dog', 'a better dog']))
    expect((await played()).doubts).toEqual(['pictures'])
  })
})
