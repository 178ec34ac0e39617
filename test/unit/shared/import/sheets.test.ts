import { strToU8 } from 'fflate'
import { describe, expect, it } from 'vitest'
import { parseWordFile } from '../../../../shared/import/parse'
import { docx, readBytes, readText, shown, wordTable, xlsx } from './reading'

const CLUED = ['cat → it purrs', 'dog → it barks, loudly']
const PAIRS = [
  ['cat', 'it purrs'],
  ['dog', 'it barks, loudly'],
]

const csv = (rows: string[][], delimiter: string) =>
  rows
    .map((cells) => cells.map((cell) => (cell.includes(delimiter) ? `"${cell}"` : cell)).join(delimiter))
    .join('\r\n')

const SAVES = Object.entries({
  commas: async (rows: string[][]) => readText(csv(rows, ','), 'words.csv'),
  semicolons: async (rows: string[][]) => readText(csv(rows, ';'), 'words.csv'),
  bars: async (rows: string[][]) => readText(csv(rows, '|'), 'words.csv'),
  tabs: async (rows: string[][]) => readText(csv(rows, '\t'), 'words.tsv'),
  xlsx: (rows: string[][]) => readBytes(xlsx({ Sheet1: rows }), 'words.xlsx'),
  docx: (rows: string[][]) => readBytes(docx(wordTable(rows)), 'words.docx'),
})

describe.each(SAVES)('a table saved as %s', async (_, read) => {
  it.each<[string, string[][], string[], object?]>([
    ['no header', PAIRS, CLUED],
    ['a header', [['TERM ', 'Meanings'], ...PAIRS], CLUED, { layout: { columns: ['TERM', 'Meanings'] } }],
    ['a German header', [['Wörter', 'Übersetzung'], ...PAIRS], CLUED],
    ['a header with one known name', [['Animal', 'Description'], ...PAIRS], CLUED],
    ['a header of longer names', [['English word', 'Clue (optional)'], ...PAIRS], CLUED],
    [
      'a header again',
      [
        ['Word', 'Clue'],
        ['cat', 'it purrs'],
        ['Word', 'Clue'],
        ['dog', 'it barks, loudly'],
      ],
      CLUED,
    ],
    [
      'a header of languages',
      [
        ['Spanish', 'English'],
        ['gato', 'cat'],
      ],
      ['gato → cat'],
      { language: 'es' },
    ],
    [
      'languages as its words',
      [
        ['Spanish', 'English'],
        ['Dutch', 'German'],
      ],
      ['Spanish → English', 'Dutch → German'],
    ],
    ['a title', [['Pets', ''], ['', ''], ...PAIRS], CLUED, { title: 'Pets' }],
    [
      'a title and details',
      [['Pets', ''], ['Class:', '5B'], ['Word', 'Hint'], ...PAIRS],
      CLUED,
      { title: 'Pets' },
    ],
    [
      'settings',
      [['# title: Cats, dogs', ''], ['# lives: 4', ''], ...PAIRS],
      CLUED,
      { title: 'Cats, dogs', lives: 4 },
    ],
    [
      'empty rows and columns',
      [['', '', '', ''], ...PAIRS.map(([word = '', clue = '']) => ['', word, '', clue])],
      CLUED,
    ],
    [
      'row numbers',
      PAIRS.map((pair, index) => [`${index + 1}`, ...pair]),
      CLUED,
      { layout: { wordColumn: 1, clueColumn: 2 } },
    ],
    [
      'columns in any order',
      [['#', 'Hint', 'Topic', 'Word'], ...PAIRS.map(([word = '', clue = '']) => ['1', clue, 'pets', word])],
      CLUED,
    ],
    [
      'no column of clues',
      [
        ['Word', 'Level'],
        ['cat', 'easy'],
        ['dog', 'hard'],
      ],
      ['cat', 'dog'],
      { layout: { clueColumn: null } },
    ],
    ['a missing clue', [['cow', ''], ...PAIRS], ['cow', ...CLUED]],
    [
      'a missing word',
      [...PAIRS, ['', 'it moos']],
      CLUED,
      { skipped: [{ line: 3, text: 'it moos', reason: 'no-word' }] },
    ],
    [
      'its clues first',
      [
        ['a pet that purrs', 'cat'],
        ['a pet that barks', 'dog'],
      ],
      ['cat → a pet that purrs', 'dog → a pet that barks'],
    ],
  ])('may have %s', async (_, rows, entries, more = {}) => {
    const list = await read(rows)
    expect(shown(list)).toEqual(entries)
    expect(list).toMatchObject({ title: 'words', skipped: [], doubts: [], ...more })
  })
})

describe('CSV', async () => {
  it.each([
    ['sep=;\ncat,a;it purrs', ['cat,a → it purrs']],
    ['cat, "it purrs"\ndog, "it barks, loudly" ', CLUED],
    ['"cat","it\r\npurrs"\n"dog","it barks, loudly"', CLUED],
    ['nail,5" long\nsaw,"a ""tool"""', ['nail → 5" long', 'saw → a "tool"']],
    ['cat;soft, small, sly\ndog;loud, big, kind', ['cat → soft, small, sly', 'dog → loud, big, kind']],
    ['Word\ncat\n"Hi, there"', ['cat', 'Hi, there']],
    ['Word, Clue, Level\ncat, it purrs, 1\ndog, "it barks, loudly", 2', CLUED],
    ['cat,it purrs,1\ndog,"it barks, loudly",2\nTotal,,3', CLUED],
    ['answer\ncat', ['answer', 'cat']],
    ['Back\nLeg', ['Back', 'Leg']],
    ['Spelling words\n\nWord\ncat\ndog', ['cat', 'dog']],
    ['question,pregunta\ncat,gato', ['question → pregunta', 'cat → gato']],
    ['Word,Palabra\ncat,gato', ['cat → gato']],
    ['Animal,Sound\ncat,purr\ndog,bark\ncow,moo', ['cat → purr', 'dog → bark', 'cow → moo']],
    ['Live, and learn\nTime heals\nWalk tall', ['Live, and learn', 'Time heals', 'Walk tall']],
    ['cat,dog,fish,owl', ['cat', 'dog', 'fish', 'owl']],
    ['Word,Clue,Topic,Level\ncat,it purrs,pets,1', ['cat → it purrs']],
  ])('reads %j', async (text, entries) => {
    const list = await readText(text, 'words.CSV')
    expect([shown(list), list.doubts]).toEqual([entries, []])
  })

  it('numbers lines past a cell of several', async () => {
    expect((await readText('cat,"a\nb\nc"\ncat,', 'a.csv')).skipped).toMatchObject([{ line: 4 }])
  })

  it.each([
    ['cat,a\ndog,"b\nfish,c', 2],
    ['cat;"a\nb"\ndog;c\n"fish"y;d', 4],
    ['cat\n"dog\nfish', 2],
  ])('names the broken line of %j', async (text, line) => {
    expect(await parseWordFile(strToU8(text), { name: 'a.csv' })).toEqual({
      ok: false,
      problem: { code: 'broken-csv', line },
    })
  })
})
