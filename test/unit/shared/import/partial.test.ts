import { expect, it } from 'vitest'
import { links } from './formats/office/files'
import { makePdf } from './formats/pages/make-pdf'
import { docx, paragraph, readBytes, rowsXml, shown, xlsx } from './reading'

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
