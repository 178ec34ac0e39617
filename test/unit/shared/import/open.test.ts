import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js'
import iconv from 'iconv-lite'
import { describe, expect, it } from 'vitest'
import { encodingName } from '../../../../electron/terminal/option-values'
import { FORMATS } from '../../../../shared/import/formats/formats'
import {
  ENCODINGS,
  MOST_FILE_BYTES,
  WORD_FILE_EXTENSIONS,
  type FileProblem,
  type ForeignKind,
} from '../../../../shared/import/word-list'
import { opened, problemOf, rowsIn, rowsOf, zipOf } from './opening'

const raw = (text: string) => Buffer.from(text, 'latin1')
const lines = (words: string) => words.replaceAll(' ', '\r\n')

describe('the table of formats', () => {
  it('has exactly the endings that are offered, each once', () => {
    expect(FORMATS.flatMap(({ endings }) => endings).sort()).toEqual(WORD_FILE_EXTENSIONS.toSorted())
  })

  it.each([
    ['cat,gato\ndog,perro', 'words.CSV', ['cat | gato', 'dog | perro']],
    ['cat,gato\ndog,perro', 'words.txt', ['cat,gato', 'dog,perro']],
    ['sep=;\ncat;gato', 'words.txt', ['cat | gato']],
    ['["cat", "dog"]', 'words.csv', ['cat', 'dog']],
    ['cat\ndog', 'words.docx', ['cat', 'dog']],
    ['[cat]\n[dog]', 'words', ['[cat]', '[dog]']],
    ['# format: hangman\ncat, dog', 'words.csv', ['# format: hangman', 'cat, dog']],
  ])('reads %j in %s by its content first', async (text, name, rows) => {
    expect(await rowsOf(text, name)).toEqual(rows)
  })
})

describe('the encoding', () => {
  it.each([
    ['windows-1252', 'château forêt bœuf crème'],
    ['windows-1252', 'mañana árbol ratón'],
    ['windows-1252', 'Größe Tür Käse'],
    ['windows-1252', 'tea café'],
    ['windows-1250', 'żółw gęś źrebię łoś'],
    ['windows-1251', 'школа учитель книга'],
    ['windows-1253', 'γάτα σκύλος θάλασσα'],
    ['windows-1254', 'ağaç kuş balık ışık'],
    ['windows-1255', 'שלום כלב חתול ספר מים ילדים'],
    ['windows-1256', 'كتاب مدرسة قلم شجرة'],
    ['gbk', '苹果 香蕉 学校 老师 朋友'],
    ['shift_jis', 'ねこ いぬ 学校 先生'],
    ['euc-kr', '사과 학교 선생님 친구'],
  ])('%s is guessed from "%s"', async (encoding, words) => {
    const read = await opened(iconv.encode(lines(words), encoding), 'a.txt')
    expect([rowsIn(read), read.encoding, read.isEncodingGuessed]).toEqual([words.split(' '), encoding, true])
  })

  it('is found from one accent far into a file', async () => {
    expect((await rowsOf(raw(`${'word\n'.repeat(50_000)}caf\xe9\n`), 'a.txt')).at(-1)).toBe('café')
  })

  it.each(['cat dog', 'été кот 猫', 'кошка '.repeat(9000)])('is no guess for UTF-8 (%#)', async (words) => {
    expect(await opened(lines(words), 'a.txt')).toMatchObject({ encoding: 'utf-8', isEncodingGuessed: false })
  })

  it.each(['utf-8', 'utf-16le', 'utf-16be'])(
    '%s is known by its mark, whatever was chosen',
    async (encoding) => {
      const read = await opened(iconv.encode('猫', encoding, { addBOM: true }), 'a.txt', { encoding: 'big5' })
      expect([rowsIn(read), read.encoding, read.isEncodingGuessed]).toEqual([['猫'], encoding, false])
    },
  )

  it.each([
    ['UTF-16 without a mark', iconv.encode('cat\ndog', 'utf-16le')],
    ['Cyrillic UTF-16 without a mark', iconv.encode('кошка\nсобака', 'utf-16be')],
    ['UTF-8 with a broken character', Buffer.concat([Buffer.from('\ufeffété\ncaf'), raw('\xe9\n')])],
  ])('is in doubt for %s', async (_, bytes) => {
    expect((await opened(bytes, 'a.txt')).isEncodingGuessed).toBe(true)
  })

  it.each([
    ['windows-1250', 'nińo'],
    ['macintosh', 'forêt'],
    ['utf-16be', 'кошка'],
    ['koi8-r', 'кот'],
    ['big5', '貓'],
  ] as const)('may be chosen as %s', async (encoding, word) => {
    const read = await opened(iconv.encode(word, encoding), 'a.txt', { encoding })
    expect([rowsIn(read), read.encoding, read.isEncodingGuessed]).toEqual([[word], encoding, false])
  })

  it('is offered under the names that the library and the flag know', () => {
    expect(ENCODINGS.map(normalizeEncoding)).toEqual(ENCODINGS)
    expect(ENCODINGS.map((name) => encodingName(name, '--encoding'))).toEqual(ENCODINGS)
  })

  it.each(
    Object.entries({
      UTF8: 'utf-8',
      utf16: 'utf-16le',
      latin1: 'windows-1252',
      'mac-roman': 'macintosh',
      cp1255: 'windows-1255',
      win1251: 'windows-1251',
      latin2: 'iso-8859-2',
      'Shift-JIS': 'shift_jis',
      gb2312: 'gbk',
      cp866: 'ibm866',
      cp949: 'euc-kr',
    }),
  )('may be typed as %s', (typed, name) => {
    expect(encodingName(typed, '--encoding')).toBe(name)
  })
})

describe('a refusal', () => {
  function oldOffice(stream: string): Uint8Array {
    const file = Buffer.alloc(1024)
    file.write('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1', 'latin1')
    file.set([file.write(`${stream}\0`, 512, 'utf16le'), 0, 2], 512 + 64)
    return file
  }

  it.each<[ForeignKind, Uint8Array]>([
    ['encrypted', oldOffice('EncryptedPackage')],
    ['slides', oldOffice('PowerPoint Document')],
    ['document', oldOffice('Quill')],
    ['document', zipOf({ mimetype: 'application/epub+zip' })],
    ['document', raw('<?xml version="1.0"?><office:document/>')],
    ['apple-iwork', zipOf({ 'Index/Document.iwa': '' })],
    ['shortcut', raw('{"doc_id": "1", "email": ""}')],
    ['picture', raw('\xff\xd8\xff\xe0')],
    ['picture', raw('GIF89a')],
    ['picture', raw('<?xml version="1.0"?><svg xmlns="a"/>')],
    ['archive', zipOf({ 'words.txt': 'cat' })],
    ['archive', raw('\x1f\x8b\x08')],
    ['binary', Uint8Array.from({ length: 999 }, (_, index) => index * 37)],
    ['binary', new Uint8Array(64)],
  ])('names %s, whatever the file is called (%#)', async (kind, bytes) => {
    expect(await problemOf(bytes, 'words.txt')).toEqual({ code: 'foreign', kind })
  })

  it.each<[string, () => Uint8Array, FileProblem]>([
    ['no bytes', () => raw(''), { code: 'empty-file' }],
    ['only a mark', () => raw('\xef\xbb\xbf'), { code: 'empty-file' }],
    ['half a zip file', () => zipOf({ 'collection.anki2': 'cat' }).subarray(0, 60), { code: 'damaged' }],
    ['a package of zeros', () => new Uint8Array(500), { code: 'damaged' }],
    ['a document without its text', () => zipOf({ 'word/styles.xml': '<a/>' }), { code: 'damaged' }],
    ['too many bytes', () => new Uint8Array(MOST_FILE_BYTES + 1), { code: 'too-large' }],
    ['one huge line', () => raw(`cat\r\n${'word'.repeat(30_000)}`), { code: 'huge-line', line: 2 }],
  ])('is given for %s', async (_, bytes, problem) => {
    expect(await problemOf(bytes(), 'words.apkg')).toEqual(problem)
  })

  it.each(['BMW', 'PKU test', 'MM', 'ID3 tag', 'cat\0', 'word, '.repeat(30_000)])(
    'is not given for a line that only looks odd (%#)',
    async (line) => {
      expect(await rowsOf(`${line}\ncat`, 'words.txt')).toHaveLength(2)
    },
  )
})
