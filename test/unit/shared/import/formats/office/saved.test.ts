import { strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import type { Block } from '../../../../../../shared/import/document'
import { blocksOf, linesOf, problemOf, saved, shown, zipOf } from './files'

const ENDINGS = ['docx', 'doc', 'odt', 'rtf', 'xlsx', 'xls', 'ods', 'pptx', 'odp']
const LOCKED = { code: 'foreign', kind: 'encrypted' }

const partsOf = (blocks: Block[]) => [...new Set(blocks.map(({ part }) => part))]

describe('files that an office program saved', () => {
  it.each(ENDINGS)('reads a plain list as .%s, by its content', async (ending) => {
    expect(await linesOf(saved(`words.${ending}`))).toEqual(['apple', 'banana', 'cherry'])
  })

  it.each(['docx', 'doc', 'odt', 'rtf'])('reads the same handout from .%s', async (ending) => {
    const blocks = await blocksOf(saved(`layout.${ending}`))
    const body = blocks.filter(({ marks }) => !marks.margin)
    expect(body.map(shown)).toEqual([
      'Animals <heading1>',
      'chien → dog <item>',
      'chiot <indent1 item>',
      'puppy <afterBreak indent1 italic>',
      'кошка\t猫 œuf <item>',
      'hippopotamus link <afterGap>',
      // LibreOffice leaves the mark of a header row out of RTF.
      ending === 'rtf' ? 'Topic|Word|Clue <bold>' : 'Topic|Word|Clue <bold header>',
      'Farm|cow|moos\ngives milk',
      'Farm|hen|',
      'Wild||roars',
      'Between',
      'Beside',
      'owl|hoots',
      'bee|hums',
      'The end',
      'Boxed',
    ])
    expect(partsOf(body).map(({ kind }) => kind)).toEqual(['lines', 'table', 'lines', 'table', 'lines'])
    expect(blocks.filter(({ marks }) => marks.margin).flatMap(({ cells }) => cells)).toEqual([
      'Hill School',
      'Class 4',
    ])
    expect(blocks.map(({ line }) => line)).toEqual(blocks.map((_, index) => index + 1))
  })

  it.each(['xlsx', 'xls', 'ods'])('reads the same sheets from .%s', async (ending) => {
    const blocks = await blocksOf(saved(`sheets.${ending}`))
    expect(blocks.map((block) => `${block.line} ${shown(block)}`)).toEqual([
      ending === 'xls' ? '1 Word|Id|Clue' : '1 Word|Id|Clue <bold>',
      '2 half|a|50%',
      '3 Noël|b|25/12/2026 <hidden>',
      '60004 bank|c|of a river\nor a lake <afterGap>',
      '60005 bank|d|for money',
      '1 кошка <hidden>',
    ])
    expect(partsOf(blocks)).toEqual([
      { kind: 'table', sheet: 0, columns: [{}, { hidden: true }, {}] },
      { kind: 'table', sheet: 1, name: 'Spare' },
    ])
  })

  it.each(['pptx', 'odp'])('reads the same slides from .%s, without the notes', async (ending) => {
    const blocks = await blocksOf(saved(`slides.${ending}`))
    expect(partsOf(blocks).map((part) => blocks.filter((block) => block.part === part).map(shown))).toEqual([
      ['Fruit <heading1>', 'apple <item>', 'pear <item>', 'poire <afterBreak>'],
      ['Birds <heading1>'],
      ['owl|hoots', 'hen|clucks'],
      ['spare <hidden>'],
    ])
  })
})

describe('files that cannot be read', () => {
  it.each(ENDINGS)('calls a .%s file damaged wherever it is cut off', async (ending) => {
    const bytes = saved(`words.${ending}`)
    for (const share of [0.1, 0.3, 0.5, 0.7, 0.9]) {
      const problem = await problemOf(bytes.slice(0, bytes.length * share), `words.${ending}`)
      expect(problem, `at ${share}`).toEqual({ code: 'damaged' })
    }
  })

  it.each([
    ['xlsx', 'xl/worksheets/sheet1.xml'],
    ['xlsx', 'xl/sharedStrings.xml'],
    ['pptx', 'ppt/slides/slide1.xml'],
    ['odt', 'content.xml'],
  ])('calls a .%s file damaged that lacks %s or half of it', async (ending, name) => {
    const { [name]: part = strToU8(''), ...others } = unzipSync(saved(`words.${ending}`))
    expect(await problemOf(zipSync(others))).toEqual({ code: 'damaged' })
    expect(await problemOf(zipSync({ ...others, [name]: part.slice(0, part.length / 2) }))).toEqual({
      code: 'damaged',
    })
  })

  it('tells a locked OpenDocument file from a damaged one', async () => {
    const file = zipOf({
      mimetype: 'application/vnd.oasis.opendocument.text',
      'content.xml': 'scrambled',
      'META-INF/manifest.xml': '<m:manifest><m:file-entry><m:encryption-data/></m:file-entry></m:manifest>',
    })
    expect(await problemOf(file)).toEqual(LOCKED)
  })

  it('tells a locked .doc file, and one of Word 95, from a damaged one', async () => {
    const bytes = saved('words.doc')
    const header = Buffer.from(bytes).indexOf(Uint8Array.of(0xec, 0xa5))
    expect(await problemOf(bytes.with(header + 11, (bytes[header + 11] ?? 0) | 1))).toEqual(LOCKED)
    expect(await problemOf(bytes.with(header, 0xdc))).toEqual({ code: 'foreign', kind: 'document' })
  })

  it('does not call a binary workbook damaged', async () => {
    const file = zipOf({ 'xl/workbook.bin': '', 'xl/theme/theme1.xml': '' })
    expect(await problemOf(file)).toEqual({ code: 'foreign', kind: 'document' })
  })
})
