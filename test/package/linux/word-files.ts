import { strToU8, zipSync } from 'fflate'

const SHEET = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main'
const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006/relationships'

/** A list of over 256 KiB whose entries all have the same letters, so that the same keys win any of them. */
export function largeList(title: string, word: string) {
  const entries = Array.from({ length: 50_000 }, (_, index) => `${word} ${index}`)
  return [`# title: ${title}`, ...entries].join('\n')
}

/** An Excel workbook with one word in it. */
export function workbook(word: string) {
  const link = (type: string, target: string) =>
    `<Relationships xmlns="${PACKAGE}"><Relationship Id="a" Type="${OFFICE}/${type}" Target="${target}"/></Relationships>`
  const parts = {
    '_rels/.rels': link('officeDocument', 'xl/workbook.xml'),
    'xl/_rels/workbook.xml.rels': link('worksheet', 'worksheets/sheet1.xml'),
    'xl/workbook.xml': `<workbook xmlns="${SHEET}" xmlns:r="${OFFICE}"><sheets><sheet name="Sheet1" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/worksheets/sheet1.xml': `<worksheet xmlns="${SHEET}"><sheetData><row r="1"><c r="A1" t="inlineStr"><is><t>${word}</t></is></c></row></sheetData></worksheet>`,
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])))
}

/** A `.hangman` file that holds one own list. */
export function backup(title: string, word: string): Uint8Array {
  const list = {
    id: `own-${'0'.repeat(20)}`,
    kind: 'own',
    title,
    fileName: `${title}.txt`,
    part: 'lists/0.txt',
  }
  return zipSync({
    'manifest.json': strToU8(JSON.stringify({ format: 'hangman', version: 1, madeAt: 0, lists: [list] })),
    [list.part]: strToU8(`# title: ${title}\n# format: hangman\n${word}\n`),
  })
}
