import { readFile } from 'node:fs/promises'
import { describe, expect, it } from 'vitest'
import { docx, paragraph, readBytes, shown, wordTable, xlsx } from './reading'

const column = (...words: string[]) => words.map((word) => [word])

describe('a workbook', () => {
  it('reads shared, rich, computed and truth values, without errors or reading aids', async () => {
    const strings =
      '<x:sst><x:si><x:r><x:t>ca</x:t></x:r><x:r><x:t>t &amp; co_x000D_</x:t></x:r></x:si><x:si/>' +
      '<x:si><x:t>猫</x:t><x:rPh><x:t>ネコ</x:t></x:rPh></x:si></x:sst>'
    const cells = [
      '<c t="s"><v>0</v></c><c t="e"><v>#N/A</v></c>',
      '<c t="s"><v>2</v></c><c><v>7</v></c>',
      '<c t="str"><f>LOWER(B9)</f><v>dog</v></c><c t="s"/>',
      '<c t="b"><v>1</v></c>',
      '<!-- <c> --><c t="inlineStr"><is><t><![CDATA[a<b]]></t></is></c>',
    ]
    const book = xlsx(
      { A: cells.map((row) => `<row>${row}</row>`).join('') },
      { 'xl/sharedStrings.xml': strings },
    )
    expect(shown(await readBytes(book))).toEqual(['cat & co', '猫 → 7', 'dog', 'TRUE', 'a<b'])
  })

  it('drops a header over one column, and numbers typed into cells', async () => {
    expect(shown(await readBytes(xlsx({ A: column('Words', '1. cat', '2. dog') })))).toEqual(['cat', 'dog'])
  })

  it('passes over notes and empty sheets without a doubt', async () => {
    const book = xlsx({ 'Read me': column('Made in May'), Empty: [], 'Pets & co': column('cat', 'dog') })
    const list = await readBytes(book)
    expect([shown(list), list.doubts]).toEqual([['cat', 'dog'], []])
    expect(list.layout).toEqual({
      isText: false,
      columns: [''],
      wordColumn: 0,
      clueColumn: null,
      sheets: ['Read me', 'Empty', 'Pets & co'],
      sheet: 2,
    })
  })

  it.each([
    [{}, 'cat', ['sheet']],
    [{ sheet: 1 }, 'red', []],
    [{ sheet: 9 }, 'cat', ['sheet']],
  ])('with two lists and the choices %j starts at %s', async (choices, word, doubts) => {
    const book = xlsx({ Pets: column('cat', 'dog', 'fish'), Colours: column('red', 'blue', 'pink') })
    const list = await readBytes(book, 'a.xlsx', choices)
    expect([shown(list)[0], list.doubts]).toEqual([word, doubts])
  })
})

describe('a Word document', () => {
  const PETS = ['cat', 'dog', 'fish']
  const styles = {
    'word/styles.xml':
      '<w:styles><w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style>' +
      '<w:style w:styleId="Puces"><w:name w:val="List Bullet"/><w:numPr><w:numId w:val="2"/></w:numPr></w:style></w:styles>',
  }
  const styled = (text: string, style: string) => paragraph(text, `<w:pStyle w:val="${style}"/>`)
  const heading = styled('Pets', 'Titre1')
  const each = (make: (word: string) => string) => PETS.map((word) => make(word)).join('')
  const numbered = (word: string) =>
    paragraph(word, '<w:tabs><w:tab/></w:tabs><w:numPr><w:numId w:val="1"/></w:numPr>')

  it.each<[string, string, string[]]>([
    ['paragraphs', heading + each(paragraph), PETS],
    ['soft line breaks', heading + paragraph('cat\ndog\nfish'), PETS],
    [
      'a numbered list under plain lines',
      paragraph('Pets') + paragraph('Learn these by Friday.') + each(numbered),
      PETS,
    ],
    ['a list style', paragraph('Pets') + each((word) => styled(word, 'Puces')), PETS],
    ['later headings', heading + paragraph('cat\ndog') + styled('Wet', 'Heading2') + paragraph('fish'), PETS],
    [
      'typed clues',
      heading + paragraph('cat – it purrs') + paragraph('dog\tit barks') + paragraph('owl – it hoots'),
      ['cat → it purrs', 'dog → it barks', 'owl → it hoots'],
    ],
    ['one line of words', heading + paragraph('cat, dog, fish, owl'), [...PETS, 'owl']],
    [
      'a table under instructions',
      heading +
        paragraph('Learn these.') +
        wordTable([
          ['Cat', 'It\npurrs'],
          ['Dog', '"Woof"'],
        ]),
      ['Cat → It purrs', 'Dog → "Woof"'],
    ],
    ['a table of one column', heading + wordTable(column('Word', ...PETS)), PETS],
    [
      'a table that sets a list in columns',
      heading + wordTable([['cat\ndog\nfish', 'owl\nrat\ncow']]),
      [...PETS, 'owl', 'rat', 'cow'],
    ],
    [
      'a table of numbered words',
      heading +
        wordTable([
          ['1. cat', '3. fish'],
          ['2. dog', '4. owl'],
        ]),
      ['cat', 'fish', 'dog', 'owl'],
    ],
    [
      'tracked changes',
      `${heading}<w:p><w:del><w:r><w:delText>b</w:delText><w:br/></w:r></w:del><w:ins><w:r><w:t>c</w:t></w:r></w:ins><w:r><w:t>at</w:t></w:r></w:p>`,
      ['cat'],
    ],
    [
      'a text box',
      `${heading}<w:p><mc:Choice>${paragraph('cat')}</mc:Choice><mc:Fallback>${paragraph('cat')}</mc:Fallback></w:p>`,
      ['cat'],
    ],
  ])('may have %s', async (_, body, entries) => {
    const list = await readBytes(docx(body, styles))
    expect(shown(list)).toEqual(entries)
    expect(list).toMatchObject({ title: 'Pets', skipped: [], doubts: [], layout: { isText: false } })
  })
})

describe('a whole file with styles and themes, as openpyxl and python-docx write it', () => {
  it.each([
    ['weather.xlsx', 'Le temps', 'fr', ['pluie → rain', 'éclair → lightning', 'arc-en-ciel → rainbow']],
    ['planets.docx', 'Planets', 'en', ['Mars → The red one', 'Saturn → It has rings', 'Venus → The hottest']],
    ['garden.docx', 'Garden', 'en', ['spade', 'seed', 'watering can']],
  ])('reads %s', async (name, title, language, entries) => {
    const list = await readBytes(
      await readFile(new URL(`../../../fixtures/files/${name}`, import.meta.url)),
      name,
    )
    expect(shown(list)).toEqual(entries)
    expect(list).toMatchObject({ title, language, skipped: [], doubts: [] })
  })
})
