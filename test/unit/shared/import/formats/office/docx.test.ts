import { describe, expect, it } from 'vitest'
import { linesOf, links, zipOf } from './files'

const run = (text: string, look = ''): string => `<w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r>`
const bare = (content: string): string => `<w:r>${content}</w:r>`
const p = (content: string, properties = ''): string => `<w:p><w:pPr>${properties}</w:pPr>${content}</w:p>`
const styled = (text: string, id: string, more = ''): string =>
  p(run(text), `<w:pStyle w:val="${id}"/>${more}`)
const cell = (text: string, span = 1): string =>
  `<w:tc><w:tcPr><w:gridSpan w:val="${span}"/></w:tcPr>${p(run(text))}</w:tc>`
const row = (cells: string, properties = ''): string => `<w:tr><w:trPr>${properties}</w:trPr>${cells}</w:tr>`
const table = (...rows: string[]): string => `<w:tbl>${rows.join('')}</w:tbl>`
const field = (type: string): string => bare(`<w:fldChar w:fldCharType="${type}"/>`)
const list = (id: number): string => `<w:numPr><w:numId w:val="${id}"/></w:numPr>`
const control = (properties: string, content: string): string =>
  `<w:sdt><w:sdtPr>${properties}</w:sdtPr><w:sdtContent>${content}</w:sdtContent></w:sdt>`
const either = (choice: string, fallback: string): string =>
  bare(
    `<mc:AlternateContent><mc:Choice>${choice}</mc:Choice><mc:Fallback>${fallback}</mc:Fallback></mc:AlternateContent>`,
  )
const box = `<w:txbxContent>${p(run('boxed'))}</w:txbxContent>`

const STYLES = `<w:styles>
  <w:style w:styleId="Titre2"><w:name w:val="heading 2"/></w:style>
  <w:style w:styleId="Unit"><w:basedOn w:val="Titre2"/></w:style>
  <w:style w:styleId="Bullet"><w:pPr>${list(1)}</w:pPr></w:style>
  <w:style w:styleId="Word"><w:basedOn w:val="Bullet"/><w:rPr><w:b/></w:rPr></w:style>
  <w:style w:styleId="Answer"><w:basedOn w:val="Answer"/><w:rPr><w:vanish/></w:rPr></w:style>
</w:styles>`

const docx = (body: string): Uint8Array =>
  zipOf({
    '_rels/.rels': links(['a', 'officeDocument', '/word/document2.xml']),
    'word/document2.xml': `<w:document><w:body>${body}</w:body></w:document>`,
    'word/_rels/document2.xml.rels': links(['a', 'styles', 'looks.xml'], ['b', 'diagramData', 'art.xml']),
    'word/looks.xml': STYLES,
    'word/art.xml': '<d:dataModel><a:p/><a:p><a:r><a:t>drawn</a:t></a:r></a:p></d:dataModel>',
  })

describe('a Word document', () => {
  it.each<[string, string, string[]]>([
    ['hidden text', p(run('cat') + run('!', '<w:vanish/>') + run('s', '<w:vanish w:val="0"/>')), ['cats']],
    ['text hidden by its style', p(run('cat') + run('chat', '<w:rStyle w:val="Answer"/>')), ['cat']],
    [
      'content controls',
      p(control('<w:showingPlcHdr/>', run('Click here')) + run('a')) + control('', p(run('b'))),
      ['a', 'b'],
    ],
    [
      'symbols',
      p(run('a') + bare('<w:sym w:font="Wingdings" w:char="F0E8"/><w:sym w:font="Symbol" w:char="F0AB"/>')),
      ['a→↔'],
    ],
    ['letters in a symbol font', p(run('à', '<w:rFonts w:ascii="Wingdings"/>') + run('à')), ['→à']],
    ['emoji', p(either('<w16se:symEx w16se:char="1F436"/>', '<w:t>🐶</w:t>')), ['🐶']],
    [
      'tabs, but not tab stops',
      p(run('a') + bare('<w:ptab/>') + run('b'), '<w:tabs><w:tab/></w:tabs>'),
      ['a\tb'],
    ],
    [
      'breaks',
      p(bare('<w:t>a</w:t><w:br/><w:t>b</w:t><w:br w:type="column"/><w:t>c</w:t>')),
      ['a', 'b <afterBreak>', 'c'],
    ],
    ['a text box', p(either(box, box) + run('anchor')) + p(run('next')), ['anchor', 'boxed', 'next']],
    ['a diagram', p(bare('<w:drawing><d:relIds r:dm="b"/></w:drawing>')), ['drawn']],
    [
      'ruby',
      p(bare(`<w:ruby><w:rt>${run('ねこ')}</w:rt><w:rubyBase>${run('猫')}</w:rubyBase></w:ruby>`)),
      ['猫(ねこ)'],
    ],
    [
      'a field',
      p(
        field('begin') +
          bare('<w:instrText>IF</w:instrText>') +
          field('begin') +
          field('separate') +
          run('1') +
          field('end') +
          field('separate') +
          run('yes') +
          field('end'),
      ),
      ['yes'],
    ],
    [
      'tracked changes',
      p(`<w:moveFrom>${run('x')}</w:moveFrom><w:ins>${run('new')}</w:ins><w:del>${bare('<w:tab/>')}</w:del>`),
      ['new'],
    ],
    ['a deleted paragraph mark', p(run('rain'), '<w:rPr><w:del/></w:rPr>') + p(run('bow')), ['rainbow']],
    [
      'a former style',
      p(run('a'), '<w:pPrChange><w:pPr><w:pStyle w:val="Unit"/></w:pPr></w:pPrChange>'),
      ['a'],
    ],
    ['a style based on a heading', styled('Unit 1', 'Unit'), ['Unit 1 <heading2>']],
    [
      'numbering through styles',
      styled('a', 'Word') + styled('b', 'Bullet', list(0)),
      ['a <bold item>', 'b'],
    ],
    [
      'bold only where all words are',
      p(run('a', '<w:b/>') + run(':')) + p(run('a', '<w:b/>') + run(' b')),
      ['a: <bold>', 'a b'],
    ],
    [
      'a row that starts late',
      table(row(cell('1') + cell('a') + cell('b')), row(cell('c') + cell('d'), '<w:gridBefore w:val="1"/>')),
      ['1|a|b', '|c|d'],
    ],
    ['uneven borders', table(row(cell('a', 2) + cell('b')), row(cell('c') + cell('d', 2))), ['a|b', 'c|d']],
    ['a deleted row', table(row(cell('a')), row(cell(''), '<w:del/>'), row(cell('b'))), ['a', 'b']],
    [
      'a table whose rows all repeat',
      table(row(cell('a'), '<w:tblHeader/>'), row(cell('b'), '<w:tblHeader/>')),
      ['a', 'b'],
    ],
  ])('reads %s', async (_, body, lines) => {
    expect(await linesOf(docx(body))).toEqual(lines)
  })
})

it('joins a dropped capital to its word', async () => {
  const body = p(run('H'), '<w:framePr w:dropCap="drop" w:lines="3"/>') + p(run('arvest')) + p(run('wheat'))
  expect(await linesOf(docx(body))).toEqual(['Harvest', 'wheat'])
})
