import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { inMemory } from '../../../../../../shared/import/bytes/file'
import { openDocument } from '../../../../../../shared/import/open'
import { makePdf, type Placed } from './make-pdf'
import { blocksIn, shown } from './shown'

const fixture = (name: string) =>
  readFileSync(new URL(`../../../../../fixtures/formats/${name}`, import.meta.url))
const open = (bytes: Uint8Array) => openDocument(inMemory(bytes), { name: 'words.pdf' })
const read = async (bytes: Uint8Array) => blocksIn(await open(bytes)).map(shown)

const column = (x: number, texts: string[], top = 150): Placed[] =>
  texts.map((text, at) => [text, x, top + 15 * at])
/** Columns that are drawn row by row, as a table is. */
const across = (...columns: Placed[][]): Placed[] => columns.flat().sort((a, b) => a[2] - b[2])

const PETS = ['dog', 'cat', 'rabbit', 'hen']
const FRENCH = ['chien', 'chat', 'lapin', 'poule']
const ROWS = ['[dog|chien]', '[cat|chat]', '[rabbit|lapin]', '[hen|poule]']
const SORTED = ['ant', 'bee', 'cow', 'doe', 'eel', 'fox', 'gnu', 'hog']
const NUMBERED = [...PETS, ...FRENCH].map((word, at) => `${at + 1}. ${word}`)
const DASHED = PETS.map((word, at) => `${word} - ${FRENCH[at]}`)

describe('the layout of a PDF', () => {
  it.each<[string, Placed[], string[]]>([
    ['words and meanings drawn as rows', across(column(70, PETS), column(200, FRENCH)), ROWS],
    ['words and meanings drawn as columns', [...column(70, PETS), ...column(200, FRENCH)], ROWS],
    [
      'an alphabet that goes on',
      across(column(70, SORTED.slice(0, 4)), column(200, SORTED.slice(4))),
      SORTED,
    ],
    [
      'numbers that go on',
      across(column(70, NUMBERED.slice(0, 4)), column(200, NUMBERED.slice(4))),
      NUMBERED,
    ],
    ['two columns of entries', across(column(70, DASHED), column(300, DASHED)), [...DASHED, ...DASHED]],
    ['columns on other baselines', [...column(70, PETS), ...column(200, FRENCH, 157)], [...PETS, ...FRENCH]],
    [
      'a second column that ends early',
      [...column(70, [...PETS, 'ox', 'ant']), ...column(200, FRENCH)],
      [...PETS, 'ox', 'ant', ...FRENCH],
    ],
    [
      'two tables side by side',
      [...across(column(70, PETS), column(150, FRENCH)), ...across(column(300, PETS), column(380, FRENCH))],
      [...ROWS, ...ROWS],
    ],
    [
      'a row of both halves at other stops',
      [
        ...across(column(70, PETS), column(110, FRENCH)),
        ...across(column(300, PETS), column(340, FRENCH)),
        ['guinea pig', 70, 210],
        ['cobaye', 150, 210],
        ['sea lion', 300, 210],
        ['otarie', 380, 210],
      ],
      [...ROWS, ...ROWS, '[guinea pig|cobaye]', '[sea lion|otarie]'],
    ],
    [
      'wrapped cells',
      [
        ...column(70, ['guinea', 'pig']),
        ...column(200, ['cochon', 'dinde']),
        ...across(column(70, PETS, 180), column(200, FRENCH, 180)),
      ],
      ['[guinea pig|cochon dinde]', ...ROWS],
    ],
    [
      'a short tab',
      [...across(column(70, PETS), column(120, FRENCH)), ['sea lions', 70, 210], ['otaries', 120, 210]],
      [...ROWS, '[sea lions|otaries]'],
    ],
    [
      'headings and bullets',
      [
        ['Pets', 70, 120, 18],
        ['\x95', 70, 150],
        ['cat', 88, 150],
        ['dog', 70, 165, 12, 'Bold'],
      ],
      ['Pets {heading=1}', 'cat {afterGap item}', 'dog {bold}'],
    ],
    [
      'bold terms',
      ['cat', 'dog', 'hen'].flatMap((word, at): Placed[] => [
        [word, 70, 150 + 15 * at, 12, 'Bold'],
        ['an animal', at === 0 ? 91 : 95, 150 + 15 * at],
      ]),
      ['cat\tan animal', 'dog\tan animal', 'hen\tan animal'],
    ],
  ])('reads %s', async (_, page, expected) => {
    expect(await read(makePdf(page))).toEqual(expected)
  })

  it('reads four columns one by one, and marks what stands on every page', async () => {
    const words = [PETS, FRENCH, SORTED.slice(4), SORTED.slice(0, 4)]
    const page = (number: number): Placed[] => [
      ['Hill School', 70, 70],
      ...words.flatMap((each, at) => column(70 + 120 * at, each)),
      [`${number}`, 290, 800],
    ]
    const expected = (number: number) => ['Hill School {margin}', ...words.flat(), `${number} {margin}`]
    expect(await read(makePdf(page(1), page(2)))).toEqual([...expected(1), ...expected(2)])
  })

  it('keeps a table whole across pages', async () => {
    const page = across(column(70, PETS), column(200, FRENCH))
    expect(new Set(blocksIn(await open(makePdf(page, page))).map((block) => block.part)).size).toBe(1)
  })
})

describe('a PDF saved by a word processor', () => {
  const RAIN = 'rain, which falls from the clouds on a grey day and makes all the streets and gardens wet'

  it('gives its lines, and leaves the bytes as they were', async () => {
    const bytes = fixture('words.pdf')
    expect(await read(bytes)).toEqual([
      'Pets {heading=1}',
      'cat – a small pet',
      'dog – a loyal pet',
      'rabbit – has long ears',
    ])
    expect(bytes).toEqual(fixture('words.pdf'))
  })

  it('gives the rows of a tagged table', async () => {
    expect((await read(fixture('tagged-table.pdf'))).slice(2, 5)).toEqual([
      '[2|le vent|wind]',
      `[3|la pluie|${RAIN}]`,
      '[4|le soleil|sun]',
    ])
  })

  it('gives rows for uneven tab stops', async () => {
    expect(await read(fixture('tab-stops.pdf'))).toEqual(
      expect.arrayContaining(['Hill School\tYear 4 {margin}', `[la pluie|${RAIN}]`, '[le gel|frost]']),
    )
  })

  it('gives right-to-left text as it is typed', async () => {
    expect((await read(fixture('right-to-left.pdf'))).slice(0, 7)).toEqual([
      'שלום עולם - hello world',
      'ספר (ז) - book',
      '1. כֶּלֶב - dog'.normalize(),
      'بيت كبير - big house',
      'سلام - peace',
      'good morning - בוקר טוב',
      'thanks - شكرا لك',
    ])
  })
})

describe('a PDF that cannot be read', () => {
  it.each<[string, Uint8Array, object]>([
    ['has no text', makePdf([], []), { code: 'foreign', kind: 'scanned-pdf' }],
    [
      'has only a scanner’s stamp',
      makePdf([['Scanned with a phone', 400, 820]]),
      { code: 'foreign', kind: 'scanned-pdf' },
    ],
    ['is locked', fixture('locked.pdf'), { code: 'foreign', kind: 'locked-pdf' }],
    ['is cut short', fixture('words.pdf').subarray(0, 3000), { code: 'damaged' }],
  ])('is named as one that %s', async (_, bytes, problem) => {
    expect(await open(bytes)).toEqual({ ok: false, problem })
  })
})

describe('the text of a PDF', () => {
  const turned = (degrees: number): Placed[] =>
    PETS.map((word, at) => {
      const radians = (degrees * Math.PI) / 180
      return [
        word,
        300 + 15 * at * Math.sin(radians),
        400 + 15 * at * Math.cos(radians),
        12,
        'Plain',
        degrees,
      ]
    })

  it.each<[string, Placed[], string[]]>([
    ['is in a Japanese font that is only named', [['\x94\x4c', 70, 150, 12, 'Mapped']], ['猫']],
    ['is one line at the very top', [['dog, cat, hen', 70, 30]], ['dog, cat, hen']],
    ['is all at the very bottom', column(70, ['dog', 'cat'], 810), ['dog', 'cat']],
    [
      'wraps onto a line with a sign of its own',
      column(70, [
        'Scale: How a length on a map compares with the true length on the ground, printed as',
        'Metres, 1 : 500.',
        'Mean: The average.',
      ]),
      [
        'Scale: How a length on a map compares with the true length on the ground, printed as Metres, 1 : 500.',
        'Mean: The average.',
      ],
    ],
    ['runs upwards', turned(90), PETS],
    ['is upside down', turned(180), PETS],
    ['is slanted', turned(33), PETS],
    [
      'is drawn twice, in other pieces',
      [
        ['dog', 70, 150],
        ['dog house', 70.3, 150.3],
      ],
      ['dog house'],
    ],
    [
      'has the mark of a footnote',
      [
        ['dog', 70, 150],
        ['1', 90, 145, 7],
      ],
      ['dog'],
    ],
    [
      'is a table with merged cells',
      across(
        column(70, ['dog', 'cat', 'hen', 'cow']),
        column(170, ['chien', 'chat']),
        column(270, ['Hund', 'Katze']),
        column(370, ['perro', 'gato']),
        [
          ['a bird that lays eggs on a farm', 170, 180],
          ['gallina', 370, 180],
        ],
        [
          ['an animal that gives us its milk', 170, 195],
          ['vaca', 370, 195],
        ],
      ),
      [
        '[dog|chien|Hund|perro]',
        '[cat|chat|Katze|gato]',
        '[hen|a bird that lays eggs on a farm||gallina]',
        '[cow|an animal that gives us its milk||vaca]',
      ],
    ],
  ])('is found where it %s', async (_, page, lines) => {
    expect(await read(makePdf(page))).toEqual(lines)
  })
})
