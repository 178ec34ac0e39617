import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { links } from './formats/office/files'
import { makePdf } from './formats/pages/make-pdf'
import { docx, paragraph, readBytes, readText, rowsXml, shown, xlsx } from './reading'

const formula = '<row r="2"><c r="A2"><f>UPPER(A1)</f></c></row>'
const webPage = { 'word/_rels/document.xml.rels': links(['r1', 'aFChunk', 'page.html']) }

it.each([
  ['a scanned page', makePdf([['cat', 72, 200]], 'scan')],
  ['a formula with no result', xlsx({ A: rowsXml([['cat']]) + formula })],
  ['a web page inside a document', docx(paragraph('cat'), webPage)],
])('%s leaves a doubt that words are missing', async (_, bytes) => {
  const list = await readBytes(bytes)
  expect([shown(list), list.doubts]).toEqual([['cat'], ['partial']])
})

it('a blank page leaves no doubt', async () => {
  const list = await readBytes(makePdf([['cat', 72, 200]], []))
  expect([shown(list), list.doubts]).toEqual([['cat'], []])
})

const DICTIONARY = readFileSync('resources/lists/en/dictionary.txt', 'utf8').match(/^[a-z]+$/gm) ?? []
const MANY = DICTIONARY.filter((_, at) => at % 100 === 0)

it.each([
  ['words.csv', MANY.join(',')],
  ['words.tsv', MANY.join('\t')],
  ['words.html', `<html><table><tr><td>${MANY.join('<td>')}</table>`],
])('every word of one long row in %s is played', async (name, text) => {
  const list = await readText(text, name)
  expect(list.entries.length).toBeGreaterThan(150)
  expect([shown(list), list.doubts]).toEqual([MANY, []])
})

it.each([
  [100, false],
  [101, true],
])('a table of %i columns leaves a doubt that words are missing: %s', async (width, isPartial) => {
  const rows = ['', 's', 'ed'].map((end) => MANY.slice(0, width).map((word) => word + end))
  const list = await readText(rows.map((row) => `${row.join(',')},,`).join('\n'), 'words.csv')
  expect(list.doubts.includes('partial')).toBe(isPartial)
})
