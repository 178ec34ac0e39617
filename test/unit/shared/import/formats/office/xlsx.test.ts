import { describe, expect, it } from 'vitest'
import { blocksOf, linesOf, links, problemOf, zipOf } from './files'

const PATTERNS = [0, 2, 9, 14, 20, 164, 165, 166]
const STYLES = `<styleSheet><numFmts>
  <numFmt numFmtId="164" formatCode="d\\ mmmm\\ yyyy"/><numFmt numFmtId="165" formatCode="000"/>
  <numFmt numFmtId="166" formatCode="[$-40C]mmmm"/></numFmts>
  <cellXfs>${PATTERNS.map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`

const xlsx = (rows: string, { name = 'Sheet1', book = '', table = '' } = {}): Uint8Array =>
  zipOf({
    'xl/workbook.xml': `<x:workbook>${book}<x:sheets><x:sheet name="${name}" r:id="a"/></x:sheets></x:workbook>`,
    'xl/_rels/workbook.xml.rels': links(
      ['a', 'worksheet', '/data/One.xml'],
      ['b', 'sharedStrings', '../texts.xml'],
      ['c', 'styles', 'looks.xml'],
    ),
    'data/one.xml': `<worksheet><dimension ref="A1:XFD1048576"/><sheetData>${rows}</sheetData></worksheet>`,
    'data/_rels/one.xml.rels': table ? links(['a', 'table', 'table.xml']) : links(),
    'data/table.xml': table,
    'texts.xml':
      '<sst><si><r><t>子</t></r><r><t>猫</t></r><rPh><t>コネコ</t></rPh></si><si><t>a_x000D_\nb</t></si></sst>',
    'xl/looks.xml': STYLES,
  })

const number = (value: number, id: number): string => `<c s="${PATTERNS.indexOf(id)}"><v>${value}</v></c>`
const ONE = `<row>${number(1, 0)}</row>`

describe('an Excel workbook', () => {
  it.each([
    [number(0.1 + 0.2, 0), '0.3'],
    [number(1 / 3, 2), '0.33'],
    [number(0.5, 9), '50%'],
    [number(46381, 14), '2026-12-25'],
    [number(0.75, 20), '18:00'],
    [number(46381, 164), '25 December 2026'],
    [number(7, 165), '007'],
    [number(46381, 166), 'décembre'],
    ['<c t="d" s="5"><v>2026-12-25T00:00:00Z</v></c>', '25 December 2026'],
    ['<c t="b"><v>1</v></c>', 'TRUE'],
    ['<c t="str"><f>A2</f><v>007</v></c>', '007'],
    ['<c t="inlineStr"><is><t>R&amp;D</t></is></c>', 'R&D'],
    ['<c t="s"><v>0</v></c>', '子猫'],
    ['<c t="s"><v>1</v></c>', 'a\nb'],
  ])('shows %s as Excel does', async (cell, text) => {
    expect(await linesOf(xlsx(`<row>${cell}</row>`))).toEqual([text])
  })

  it('counts days from 1904 where the workbook says so', async () => {
    const file = xlsx(`<row>${number(1, 14)}${number(1, 0)}</row>`, { book: '<workbookPr date1904="1"/>' })
    expect(await linesOf(file)).toEqual(['1904-01-02|1'])
  })

  it('places cells and rows with or without references', async () => {
    const blocks = await blocksOf(
      xlsx(`<row r="1048570"><c r="C1048570"><v>1</v></c><c><v>2</v></c></row>${ONE}`),
    )
    expect(blocks.map(({ line, cells }) => [line, cells])).toEqual([
      [1048570, ['', '', '1', '2']],
      [1048571, ['1']],
    ])
  })

  it('marks the header of a range that was made a table', async () => {
    expect(await linesOf(xlsx(ONE + ONE, { table: '<table ref="A1:A2"/>' }))).toEqual(['1 <header>', '1'])
    expect(await linesOf(xlsx(ONE, { table: '<table ref="A1:A2" headerRowCount="0"/>' }))).toEqual(['1'])
  })

  it('gives only the names of sheets that a person chose', async () => {
    const nameOf = async (name: string) => (await blocksOf(xlsx(ONE, { name })))[0]?.part.name
    for (const name of ['Sheet1', 'Tabelle1', 'Feuil2', 'Hoja 1', 'Лист1', 'Sheet1 (2)'])
      expect(await nameOf(name)).toBeUndefined()
    for (const name of ['Unit 1', 'List 2', 'Table manners']) expect(await nameOf(name)).toBe(name)
  })

  it('refuses rows that reach so far that they would fill the memory', async () => {
    const file = xlsx('<row><c r="XFD1"><v>1</v></c></row>'.repeat(2100))
    expect(await problemOf(file)).toEqual({ code: 'too-large' })
  })
})

it('finds a workbook at the root by its type, and makes a space of a symbol font’s', async () => {
  const type = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml'
  const bytes = zipOf({
    '[Content_Types].xml': `<Types><Override PartName="/book.xml" ContentType="${type}"/></Types>`,
    '_rels/.rels': links(['a', 'officeDocument', 'book.xml']),
    'book.xml': '<workbook><sheets><sheet name="Sheet1" r:id="a"/></sheets></workbook>',
    '_rels/book.xml.rels': links(['a', 'worksheet', 'one.xml']),
    'one.xml':
      '<worksheet><sheetData><row><c><is><t>ice\uf020cream</t></is></c></row></sheetData></worksheet>',
  })
  expect(await linesOf(bytes)).toEqual(['ice cream'])
})
