import { appendFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { assert, expect, it } from 'vitest'
import { openAsRemembered } from '../../../../electron/lists/open-list'
import { Previews } from '../../../../electron/lists/previews'
import { entriesOf } from '../../../../shared/lists/packed-list'
import { correct, tickLine } from '../../../../shared/import/preview/choosing'
import type { LineFilter } from '../../../../shared/import/preview/view'
import type { ReadChoices } from '../../../../shared/import/word-list'
import { valueOf } from '../../shared/game/rounds'
import { launch } from '../storage/data-folder'

function present<Value>(value: Value | null | undefined): Value {
  assert(value)
  return value
}

function previewOf(contents: string | Buffer) {
  const { folder, registry, importer } = launch()
  const { id, path } = registry.adopt(join(folder, 'words.txt'))
  writeFileSync(path, contents)
  const previews = new Previews(registry, importer)
  const look = async (choices: ReadChoices | null = null, filter: LineFilter = 'all', page = 0) =>
    present(await previews.look(id, choices, { filter, page }))
  async function keep(choices: ReadChoices) {
    await look(choices)
    await previews.remember(id, choices)
  }
  const open = async () => valueOf(await openAsRemembered(id, registry, importer))
  return { path, look, keep, open, words: async () => entriesOf(await open()).map(({ word }) => word) }
}

const spell = (number: number): string =>
  `w${String(number).replace(/\d/g, (digit) => 'abcdefghij'.charAt(+digit))}`

it('serves any page of a long list, and the last for one past the end', async () => {
  const { look } = previewOf(Array.from({ length: 5250 }, (_, index) => spell(index)).join('\n'))
  const pages = [
    await look(),
    await look({}, 'all', 49),
    await look({}, 'all', 50),
    await look({}, 'all', 900),
  ]
  expect(pages.map(({ page, lines }) => [page, lines[0]?.line, lines.length])).toEqual([
    [0, 1, 100],
    [49, 4901, 100],
    [50, 5001, 100],
    [52, 5201, 50],
  ])
  expect(pages[0]?.outline).not.toHaveProperty('entries')
})

it('shows the lines set aside, and keeps a corrected one among them', async () => {
  const { look } = previewOf('cat\n123\ndog\nfox\nowl')
  const [number] = (await look({}, 'aside')).lines
  const { lines, outline } = await look(
    correct({}, present(number), undefined, { word: 'ant', clue: '' }),
    'aside',
  )
  expect([lines.map(({ text, role }) => [text, role]), outline?.count]).toEqual([[['123', 'word']], 5])
})

it('gives a word the clue that stands below it, so that it can be corrected there', async () => {
  const { look } = previewOf(
    'cat\n  A pet that purrs.\ndog\n  A pet that barks.\nowl\n  A bird that hoots.\n',
  )
  const [word, clue] = (await look()).lines
  expect([word?.words[0]?.clue, clue?.role]).toEqual(['A pet that purrs.', 'clue'])
})

it('keeps corrections through edits to the file', async () => {
  const { path, look, keep, words } = previewOf('cat\ndgo\nfox\n')
  const [cat, dog] = (await look()).lines
  await keep(correct(tickLine({}, present(cat), false), present(dog), 'dgo', { word: 'dog', clue: '' }))
  writeFileSync(path, 'owl\nfox\ndgo\ncat\n')
  expect(await words()).toEqual(['owl', 'fox', 'dog'])
})

it('shows a file that gives no words, which a correction puts right', async () => {
  const { look, keep, words } = previewOf('101\n202')
  const { problem, lines } = await look()
  expect([problem, lines.length]).toEqual([{ code: 'no-words' }, 2])
  await keep(correct({}, present(lines[0]), undefined, { word: 'lol', clue: '' }))
  expect(await words()).toEqual(['lol'])
})

it('asks about the encoding of each version of a file that is not Unicode', async () => {
  const { path, keep, open, words } = previewOf(Buffer.from('café\nthé\n', 'latin1'))
  expect((await open()).doubts).toContain('encoding')
  await keep({ encoding: 'windows-1252' })
  expect((await open()).doubts).toEqual([])
  appendFileSync(path, 'lait\n')
  expect((await open()).doubts).toContain('encoding')
  writeFileSync(path, 'café\nthé\n')
  expect([await words(), (await open()).doubts]).toEqual([['café', 'thé'], []])
})
