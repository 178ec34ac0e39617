import iconv from 'iconv-lite'
import { describe, expect, it } from 'vitest'
import { parseWordFile } from '../../../../shared/wordfile/parse'
import { MOST_FILE_BYTES, type FileProblem, type ForeignKind } from '../../../../shared/wordfile/word-list'
import { docx, paragraph, readBytes, shown, xlsx, zip } from './reading'

const raw = (text: string) => Buffer.from(text, 'latin1')
const lines = (words: string) => words.replaceAll(' ', '\r\n')

describe('the encoding', () => {
  it.each([
    ['windows-1252', 'château forêt bœuf crème'],
    ['windows-1252', 'mañana árbol ratón'],
    ['windows-1252', 'Größe Tür Käse'],
    ['windows-1252', 'don’t we’ll'],
    ['windows-1252', 'blåbær smør æble'],
    ['windows-1250', 'żółw gęś źrebię łoś'],
    ['windows-1250', 'kočka medvěd kůň řeka'],
    ['windows-1251', 'школа учитель книга'],
    ['windows-1251', 'ШКОЛА УЧИТЕЛЬ КНИГА'],
    ['windows-1251', 'їжак кіт ведмідь'],
    ['windows-1253', 'γάτα σκύλος θάλασσα'],
    ['windows-1254', 'ağaç kuş balık ışık'],
    ['macintosh', 'château forêt crème été'],
    ['macintosh', 'mañana árbol ratón día'],
    ['utf-8', 'été кот 猫'],
    ['utf-16le', 'cat'],
    ['utf-16be', 'été cat'],
    ['utf-16le', 'кошка'],
    ['utf-16be', 'кошка собака'],
    ['utf-16le', '苹果 香蕉 上海'],
    ['utf-16be', 'ねこ いぬ'],
  ])('%s is found from "%s"', async (encoding, words) => {
    const list = await readBytes(iconv.encode(lines(words), encoding))
    expect([shown(list), list.encoding, list.doubts]).toEqual([words.split(' '), encoding, []])
  })

  it.each(['utf-8', 'utf-16le', 'utf-16be'])('%s is known by its mark', async (encoding) => {
    const list = await readBytes(iconv.encode('猫', encoding, { addBOM: true }))
    expect([shown(list), list.encoding]).toEqual([['猫'], encoding])
  })

  it('stays UTF-8 despite a stray zero', async () => {
    expect(shown(await readBytes(raw('cat\0\ndog\nfish\n\x1a')))).toEqual(['cat', 'dog', 'fish'])
  })

  it.each([
    ['one that the game does not know', iconv.encode(lines('苹果 香蕉 樱桃 西瓜'), 'gbk')],
    ['UTF-8 with a broken character', Buffer.concat([Buffer.from('été\nforêt\ncaf'), raw('\xe9')])],
  ])('is doubted for %s', async (_, bytes) => {
    expect((await readBytes(bytes)).doubts).toEqual(['encoding'])
  })

  it('may be chosen', async () => {
    const list = await readBytes(raw('ni\xf1o'), 'a.txt', { encoding: 'windows-1250' })
    expect([shown(list), list.encoding, list.doubts]).toEqual([['nińo'], 'windows-1250', []])
  })
})

describe('a refusal', () => {
  const oldOffice = (stream: string) =>
    Buffer.concat([raw('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'), Buffer.from(`${stream}\0`, 'utf16le')])

  it.each<[ForeignKind, Uint8Array]>([
    ['pdf', raw('%PDF-1.7\n')],
    ['rtf', raw('{\\rtf1 cat}')],
    ['doc', oldOffice('WordDocument')],
    ['xls', oldOffice('Workbook')],
    ['xls', zip({ 'xl/workbook.bin': '' })],
    ['encrypted', oldOffice('EncryptedPackage')],
    ['opendocument-text', zip({ mimetype: 'application/vnd.oasis.opendocument.text' })],
    ['opendocument-sheet', zip({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet' })],
    ['apple-iwork', zip({ 'Index/Document.iwa': '' })],
    ['slides', zip({ 'ppt/presentation.xml': '' })],
    ['web-page', raw('\n<!DOCTYPE html><p>cat')],
    ['picture', raw('\xff\xd8\xff\xe0')],
    ['picture', raw('GIF89a')],
    ['picture', raw('<?xml version="1.0"?><svg xmlns="a"/>')],
    ['archive', zip({ 'words.txt': 'cat' })],
    ['archive', raw('\x1f\x8b\x08')],
    ['binary', Uint8Array.from({ length: 999 }, (_, index) => index * 37)],
    ['binary', new Uint8Array(64)],
  ])('names %s, whatever the file is called', async (kind, bytes) => {
    expect(await parseWordFile(bytes, { name: 'words.txt' })).toEqual({
      ok: false,
      problem: { code: 'foreign', kind },
    })
  })

  const book = xlsx({ A: [['cat']] })

  it.each<[string, () => Uint8Array, FileProblem]>([
    ['no bytes', () => raw(''), { code: 'empty-file' }],
    ['only a mark', () => raw('\xef\xbb\xbf'), { code: 'empty-file' }],
    ['an empty sheet', () => xlsx({ A: [] }), { code: 'no-words', skipped: [] }],
    ['half a workbook', () => book.subarray(0, book.length / 2), { code: 'damaged' }],
    ['a workbook of zeros', () => new Uint8Array(500), { code: 'damaged' }],
    ['a sheet with broken XML', () => xlsx({ A: '<row><c>' }), { code: 'damaged' }],
    ['a document without its text', () => zip({ 'word/styles.xml': '<a/>' }), { code: 'damaged' }],
    ['broken XML', () => raw('<kvtml>\r\n<e>\r\n<o>cat</e>\r\n</kvtml>'), { code: 'broken-xml', line: 3 }],
    ['other XML', () => raw('<?xml version="1.0"?><recipe/>'), { code: 'no-words' }],
    ['too many bytes', () => new Uint8Array(MOST_FILE_BYTES + 1), { code: 'too-large' }],
    [
      'too many bytes unpacked',
      () => docx(paragraph('cat'), { big: ' '.repeat(MOST_FILE_BYTES) }),
      { code: 'too-large' },
    ],
  ])('is given for %s', async (_, bytes, problem) => {
    expect(await parseWordFile(bytes(), { name: 'words.xlsx' })).toEqual({ ok: false, problem })
  })

  it.each(['BMW', 'PKU test', 'MM', 'ID3 tag', '<html> tag | it opens a page'])(
    'is not given for the word %s',
    async (line) => {
      expect((await readBytes(raw(`${line}\ncat`))).entries).toHaveLength(2)
    },
  )
})

describe('progress', () => {
  const words = Array.from({ length: 40_000 }, (_, index) => `word${index}`)

  it.each([
    ['text', () => raw(words.join('\n'))],
    ['a workbook', () => xlsx({ A: words.map((word) => [word]) })],
  ])('through %s rises to 1', async (_, bytes) => {
    const fractions: number[] = []
    await parseWordFile(bytes(), { name: 'a', onProgress: (fraction) => fractions.push(fraction) })
    expect(fractions.length).toBeGreaterThan(2)
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b))
    expect(fractions.at(-1)).toBe(1)
  })
})
