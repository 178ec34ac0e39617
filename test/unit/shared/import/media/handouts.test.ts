import { zipSync } from 'fflate'
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { inMemory, type FileBytes } from '../../../../../shared/import/bytes/file'
import { choicesFor } from '../../../../../shared/import/choices'
import { openDocument } from '../../../../../shared/import/open'
import { moveMedium } from '../../../../../shared/import/preview/choosing'
import { MOST_FILE_BYTES } from '../../../../../shared/import/word-list'
import { links } from '../formats/office/files'
import { rowsIn, zipOf } from '../opening'
import { withMedia } from './reading'

const WORDS = ['cat', 'dog', 'duck', 'horse', 'rabbit', 'sheep']
const ALL_RIGHT = WORDS.map((word) => `${word}=${word}`)
const saved = (name: string): Uint8Array => readFileSync(`test/fixtures/media/${name}`)

const img = (subject: string, more = ''): string =>
  `<img ${more} src="data:image/png;base64,${btoa(`is ${subject}`)}">`
const each = (write: (word: string) => string): string => WORDS.map(write).join('')
const table = (rows: string[][]): string =>
  `<table>${rows.map((row) => `<tr><td>${row.join('<td>')}`).join('')}</table>`
const inRows = (width: number): string[][] =>
  WORDS.flatMap((_, at) => (at % width ? [] : [WORDS.slice(at, at + width)]))
const pictured = (words: string[]): string[] => words.map((word) => img(word))
const page = (body: string) => withMedia(`<html><p>${img('logo')}<h1>Farm animals</h1>${body}`, 'page.html')

describe('a picture', () => {
  it.each(['words-below.docx', 'words-above.odt', 'grid.pptx', 'grid.odp'])(
    'finds its word in %s, and a logo finds none',
    async (name) => {
      expect(await withMedia(saved(name), name)).toMatchObject({
        pairs: ALL_RIGHT,
        doubts: [],
        spareMedia: [{ kind: 'picture' }],
      })
    },
  )

  it.each([
    ['its cell', table(inRows(2).map((row) => row.map((word) => `${img(word)}<br>${word}`)))],
    ['its row', table(WORDS.map((word) => [word, `An animal of ${word.length} letters`, img(word)]))],
    ['the cell below', table(inRows(3).flatMap((row) => [pictured(row), row]))],
    ['the cell above', table(inRows(2).flatMap((row) => [row, pictured(row)]))],
    ['the cell to its left', table(inRows(2).map((row) => row.flatMap((word) => [word, img(word)])))],
    ['the cell to its right', table(inRows(3).map((row) => row.flatMap((word) => [img(word), word])))],
    ['its line, past a bullet', each((word) => `<p>${img('bullet')} ${word} ${img(word)}`)],
    [
      'its caption, past a rule',
      each(
        (word) =>
          `<figure>${img(word)}${img(`rule${word}`, 'width=600 height=9')}<figcaption>${word}</figure>`,
      ),
    ],
    ['the line above', each((word) => `<p>${word}<p>${img(word)}`)],
  ])('belongs to the word in %s', async (_, body) => {
    expect(await page(body)).toMatchObject({ pairs: ALL_RIGHT, doubts: [] })
  })

  it('leaves a gap where one word has none', async () => {
    const rows = [[img('cat'), '', img('duck')], WORDS.slice(0, 3), pictured(WORDS.slice(3)), WORDS.slice(3)]
    expect((await page(table(rows))).pairs).toEqual(ALL_RIGHT.with(1, 'dog'))
  })

  it('belongs to no word above or below a plain list', async () => {
    expect(await page(`<p>${img('barn')}${each((word) => `<p>${word}`)}<p>${img('fence')}`)).toMatchObject({
      pairs: WORDS,
      doubts: [],
    })
  })

  it('is asked about where it could belong to the word on either side, or where many have none', async () => {
    expect((await page(`${each((word) => `<p>${img(word)}<p>${word}`)}<p>${img('fence')}`)).doubts).toEqual([
      'pictures',
    ])
    expect(
      (await page(`<p>${each((word) => img(word))}<h2>Word bank</h2>${each((word) => `<p>${word}`)}`)).doubts,
    ).toEqual(['pictures'])
  })

  it('is moved and removed, until an office program numbers the pictures afresh', async () => {
    const name = 'words-below.docx'
    const { entries } = await withMedia(saved(name), name)
    const [cat, dog, duck] = WORDS.map((of) => ({
      ...entries.find(({ word }) => word === of),
      word: of,
      of,
      cell: 0,
      isPlayed: true,
    }))
    const swapped = moveMedium({}, { kind: 'picture', name: cat?.picture ?? '' }, cat, dog)
    const choices = moveMedium(swapped, { kind: 'picture', name: duck?.picture ?? '' }, duck)
    const { pairs, spareMedia } = await withMedia(saved(name), name, choices)
    expect(pairs).toEqual(['cat=dog', 'dog=cat', 'duck', ...ALL_RIGHT.slice(3)])
    expect(spareMedia).toContainEqual({ kind: 'picture', name: duck?.picture })
    const kept = { ...choices, accepted: { stamp: 'old', doubts: [], lines: [] } }
    expect([choicesFor(kept, 'old'), choicesFor(kept, 'new')]).toEqual([choices, {}])
  })
})

describe('what is left out', () => {
  it.each([
    ['rows.pdf', 'in-pdf'],
    ['rows.doc', 'in-document'],
    ['rows.rtf', 'in-document'],
  ])('is said of %s', async (name, reason) => {
    expect(await withMedia(saved(name), name)).toMatchObject({
      pairs: WORDS,
      doubts: [],
      leftOut: [{ reason, count: 7 }],
    })
  })

  it('is said with its word, for a link, a missing part and a format that cannot be shown', async () => {
    const row = (word: string) =>
      `<tr><tc><p><r><blip r:embed="${word}"/></r></p></tc><tc><p><r><t>${word}</t></r></p></tc></tr>`
    const targets = [
      'media/a.png',
      '../../outside.png" TargetMode="External',
      'media/gone.png',
      'media/b.heic',
      'media/c.emf',
    ]
    const file = zipOf({
      'word/document.xml': `<document><tbl>${each(row)}</tbl></document>`,
      'word/_rels/document.xml.rels': links(
        ...targets.map((to, at): [string, string, string] => [WORDS[at] ?? '', 'image', to]),
      ),
      ...{
        'word/media/a.png': 'is cat',
        'word/media/b.heic': '',
        'word/media/c.emf': '',
        'outside.png': 'is outside',
      },
    })
    const { pairs, leftOut = [], doubts } = await withMedia(file, 'a.docx')
    expect([pairs, doubts]).toEqual([WORDS.with(0, 'cat=cat'), ['left-out']])
    expect(leftOut.map(({ reason, words }) => `${words.join()} ${reason}`)).toEqual([
      'dog linked',
      'duck missing',
      'horse heic',
      'rabbit picture-format',
    ])
  })
})

describe('the limit on size', () => {
  /** A file with a long run of one letter in its midst, and the longest stretch that was read of it. */
  function padded(before: string, after: string) {
    const head = Buffer.from(before)
    const tail = Buffer.from(after)
    const size = head.length + MOST_FILE_BYTES + tail.length
    const seen = { longest: 0 }
    const read: FileBytes['read'] = (start, wanted) => {
      const bytes = Buffer.alloc(Math.min(wanted, size - start), 'A')
      seen.longest = Math.max(seen.longest, bytes.length)
      if (start < head.length) head.copy(bytes, 0, start)
      const inTail = start - (size - tail.length)
      if (inTail + bytes.length > 0) tail.copy(bytes, Math.max(0, -inTail), Math.max(0, inTail))
      return bytes
    }
    return { file: { size, read }, seen }
  }

  it.each([
    ['a.html', '<html><p>cat<p><img src="data:image/png;base64,', '"><p>dog'],
    ['a.rtf', '{\\rtf1 cat\\par{\\pict\\pngblip\n', '}dog\\par}'],
  ])('does not count the pictures of %s, which is never held whole', async (name, before, after) => {
    const { file, seen } = padded(before, after)
    const read = await openDocument(file, { name })
    expect(read.ok && rowsIn(read.value)).toEqual(['cat', 'dog'])
    expect(seen.longest).toBeLessThan(100_000)
  })

  it('counts the text of a web page, and not the pictures of a zip', async () => {
    expect(await openDocument(padded('<html><p>', '<p>dog').file, { name: 'a.html' })).toEqual({
      ok: false,
      problem: { code: 'too-large' },
    })
    const parts = {
      'word/media/a.png': new Uint8Array(MOST_FILE_BYTES),
      'word/document.xml': Buffer.from('<p><r><t>cat</t></r></p>'),
    }
    const read = await openDocument(inMemory(zipSync(parts, { level: 0 })), { name: 'a.docx' })
    expect(read.ok && rowsIn(read.value)).toEqual(['cat'])
  })
})
