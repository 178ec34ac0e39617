import fc from 'fast-check'
import iconv from 'iconv-lite'
import { expect, it } from 'vitest'
import { explainFileProblem } from '../../../../shared/locales/explain'
import { letterMove } from '../../../../shared/game/guess'
import { startRound, viewOf, withMove } from '../../../../shared/game/round'
import { lettersOf } from '../../../../shared/letters/graphemes'
import { keyboardFor } from '../../../../shared/letters/keyboard'
import { LANGUAGES, parseLanguageTag } from '../../../../shared/letters/languages'
import { ENGLISH } from '../../../../shared/locales/english'
import { cleanText, cleanWord } from '../../../../shared/import/entry'
import { makeWordFile } from '../../../../shared/import/make'
import { parseWordFile } from '../../../../shared/import/parse'
import { parseText } from '../../../../shared/import/list'
import { ENCODINGS, SEPARATORS, type Entry, type WordList } from '../../../../shared/import/word-list'
import { docx, paragraph, readBytes, wordTable, xlsx } from './reading'

/** `PROPERTY_SCALE=100` searches a hundred times as far. */
const runs = (count: number) => ({ numRuns: count * Number(process.env.PROPERTY_SCALE ?? 1) })

const MARKS = [
  ...'#|",;:=-–•*\\<`\t ()[]/',
  ' / ',
  ' | ',
  ' - ',
  ', ',
  ': ',
  '1. ',
  '2 ',
  'a) ',
  '---',
  '```',
  'sep=',
]
const WORDS = [
  'cat',
  'Dog',
  'word',
  'Clue',
  'Week 1',
  'French',
  'title',
  'é',
  'ß',
  'İ',
  'ı',
  'ς',
  'œ',
  '猫',
  'कि',
  'ם',
]
const tricky = (...more: string[]) =>
  fc.string({ unit: fc.constantFrom(...MARKS, ...WORDS, ...more), maxLength: more.length > 0 ? 40 : 6 })
const anyText = fc
  .oneof(tricky(), fc.string({ unit: 'grapheme' }), fc.string({ unit: 'binary' }))
  // This character is what a wrong encoding leaves, so it rightly raises a doubt.
  .filter((text) => !text.includes('\ufffd'))

const cleanTexts = fc.oneof(tricky(), anyText).map(cleanText)
const cleanWords = cleanTexts.filter((word) => cleanWord(word).ok)
const filledTexts = cleanTexts.filter(Boolean)

const anyEntry: fc.Arbitrary<Entry> = fc
  .record(
    {
      word: cleanWords,
      clue: filledTexts,
      note: filledTexts,
      also: fc.uniqueArray(cleanWords, { minLength: 1, maxLength: 3 }),
      section: fc.oneof(fc.constant('Unit 1'), filledTexts),
    },
    { requiredKeys: ['word'] },
  )
  .filter(({ word, also }) => !also?.includes(word))

const entryLists = fc.uniqueArray(anyEntry, {
  minLength: 1,
  maxLength: 6,
  selector: ({ word }) => word.replace(/[İIı]/g, 'i').toLowerCase(),
})

const SAMPLES = [
  xlsx({
    A: [
      ['Word', 'Clue'],
      ['cat', 'it purrs'],
    ],
  }),
  docx(paragraph('Pets') + wordTable([['cat', 'it purrs']])),
  Buffer.from('<?xml version="1.0"?><kvtml><e><o r="a">cat</o><t>b</t></e></kvtml>'),
  Buffer.from('#separator:comma\n#html:true\n#tags column:3\n"<b>cat</b>",&#99;,x\n'),
]

const damaged = fc
  .tuple(fc.constantFrom(...SAMPLES), fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 }))
  .map(([sample, changes]) => {
    const bytes = Uint8Array.from(sample)
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte
    return bytes
  })

const anyChoices = fc.record(
  {
    encoding: fc.constantFrom(...ENCODINGS),
    separator: fc.constantFrom(...SEPARATORS),
    wordColumn: fc.nat(2),
    clueColumn: fc.option(fc.nat(2)),
    sheet: fc.nat(1),
  },
  { requiredKeys: [] },
)

function expectSound({ entries, language, layout }: WordList): void {
  expect(entries.length).toBeGreaterThan(0)
  expect(parseLanguageTag(language)).toBe(language)
  expect(layout.wordColumn).toBeLessThan(layout.columns.length)
  for (const { word, clue = '' } of entries) {
    expect(cleanWord(word)).toEqual({ ok: true, value: word })
    expect(cleanText(clue)).toBe(clue)
  }
}

it('gives a list or a named problem for any bytes', async () => {
  const texts = tricky('\n', '\n', '\n', '\n\n', '\r').map((text) => Buffer.from(text))
  const bytes = fc.oneof(fc.uint8Array({ maxLength: 200 }), texts, damaged)
  const names = fc.constantFrom('a.txt', 'a.md', 'a.csv', 'a.xlsx')
  const property = fc.asyncProperty(
    bytes,
    names,
    fc.oneof(fc.constant({}), anyChoices),
    async (content, name, choices) => {
      const read = await parseWordFile(content, { name, choices })
      if (read.ok) expectSound(read.value)
      else expect(explainFileProblem(read.problem, name, ENGLISH)).not.toContain('undefined')
    },
  )
  await fc.assert(property, runs(400))
})

function winsOnScreen(entry: Entry, { language, accents, letters }: WordList): boolean {
  const keys = keyboardFor({
    spelling: { language, accents },
    listLetters: letters,
    secret: entry.word,
    seed: 1,
  })
  const start = startRound(entry, { language, accents, lives: 1 })
  const moves = keys
    .map((key) => letterMove(start, key, keys))
    .flatMap((move) => (move.ok ? [move.value] : []))
  const hits = moves.filter((move) => viewOf(withMove(start, move)).livesLeft === 1)
  return viewOf(start).outcome === 'playing' && viewOf(hits.reduce(withMove, start)).outcome === 'won'
}

it('loads only entries that the on-screen keys can win', async () => {
  const spelling = fc.record(
    { language: fc.constantFrom(...Object.keys(LANGUAGES)), accents: fc.constant('strict' as const) },
    { requiredKeys: [] },
  )
  const property = fc.asyncProperty(fc.array(anyText, { maxLength: 3 }), spelling, async (lines, choices) => {
    const read = await parseText(lines.join('\n'), { name: 'a.txt', choices })
    fc.pre(read.ok)
    const list = read.value
    expect(list.entries.filter((entry) => !winsOnScreen(entry, list))).toEqual([])
    expect(new Set(list.letters)).toEqual(new Set(list.entries.flatMap(({ word }) => lettersOf(word))))
  })
  await fc.assert(property, runs(60))
})

it('reads back whatever it writes', async () => {
  const property = fc.asyncProperty(entryLists, anyText, async (entries, text) => {
    const list = {
      title: cleanText(text) || 'List',
      language: 'de',
      accents: 'strict',
      lives: 3,
      entries,
    } as const
    const { entries: read, ...rest } = await readBytes(Buffer.from(makeWordFile(list)), 'a.txt')
    expect(read.map((entry) => ({ ...entry, written: undefined }))).toEqual(entries)
    expect({ ...rest, entries }).toMatchObject({ ...list, skipped: [], doubts: [] })
  })
  await fc.assert(property, runs(300))
})

it('reads a list the same however it is saved', async () => {
  const words = fc.shuffledSubarray(
    ['été', 'forêt', 'crème brûlée', 'arc-en-ciel', 'garçon', 'l’école', 'maison'],
    { minLength: 5 },
  )
  const saves = fc.record({
    layout: fc.constantFrom(
      ['txt', '\t'],
      ['txt', ' | '],
      ['txt', ' - '],
      ['txt', ': '],
      ['md', ' = '],
      ['csv', ','],
      ['csv', ';'],
      ['tsv', '\t'],
    ),
    end: fc.constantFrom('\n', '\r\n', '\r'),
    encoding: fc.constantFrom('utf-8', 'utf-16le', 'utf-16be', 'windows-1252'),
    addBOM: fc.boolean(),
    above: fc.constantFrom(
      [],
      [['Les mots'], ['']],
      [['Word', 'Clue']],
      [['Les mots'], [''], ['Word', 'Clue']],
    ),
  })
  const property = fc.asyncProperty(
    words,
    saves,
    async (list, { layout: [extension, mark], end, encoding, addBOM, above }) => {
      const entries = list.map((word, index) => ({ word, clue: `indice numéro ${index}` }))
      const rows = [...above, ...entries.map(({ word, clue }) => [word, clue])]
      const bytes = iconv.encode(rows.map((cells) => cells.join(mark)).join(end), encoding, {
        addBOM: addBOM || encoding.startsWith('utf-16'),
      })
      const read = await readBytes(bytes, `mots.${extension}`)
      expect(read).toMatchObject({ entries, language: 'fr', skipped: [] })
      expect(read.doubts).toEqual(encoding.startsWith('utf') ? [] : ['encoding'])
    },
  )
  await fc.assert(property, runs(200))
})
