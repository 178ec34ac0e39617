import { describe, expect, it } from 'vitest'
import { CLUED, outcome, PAIRS, typed, WORDS, wordsOf } from './pairs'
import { docx, readBytes, readText, shown, wordTable } from './reading'

const RECORDS = PAIRS.map(([word, meaning]) => ({ word, meaning }))

describe('a note', () => {
  it.each([
    ['学校〔名〕', '学校', '名'],
    ['record n. & v.', 'record', 'n. & v.'],
    ['quiet a./ad.', 'quiet', 'a./ad.'],
    ['quite: adverb', 'quite', 'adverb'],
    ['brook/brʊk/', 'brook', '/brʊk/'],
    ['brook #card', 'brook', undefined],
    ['不怕慢，就怕站', '不怕慢，就怕站', undefined],
    ['brook*', 'brook', undefined],
  ])('is taken off %s', async (written, word, note) => {
    const entry = (await readText(`${typed('W\tC')}\n${written}\tEnde`)).entries.at(-1)
    expect([entry?.word, entry?.note]).toEqual([word, note])
  })

  it('may stand before a meaning in brackets', async () => {
    const list = await readText(typed('W (n) (C)'))
    expect([shown(list), list.entries[0]?.note]).toEqual([CLUED, 'n'])
  })

  it.each([
    [
      `${typed('W - n. - C')} - again\nbrook - Bach - small - clear\nsea - n. - Meer - x\nbay - n. - Bucht - y`,
      'n.',
    ],
    [typed('W\n/wɜːd/\nC\n'), '/wɜːd/'],
    [typed('W\nnoun\nC\n'), 'noun'],
    [typed('Word: W\nPlural: W_s\nMeaning: C\n'), 'river_s'],
    [typed('W/wɜːd/C'), '/wɜːd/'],
  ])('is no part of the clue in %j', async (text, note) =>
    expect((await readText(text)).entries[0]).toMatchObject({ word: 'river', note, clue: 'Fluss' }),
  )

  it('may hold a bar', async () => {
    expect(outcome(await readText(typed('W [a | b] - C')))).toEqual([CLUED, []])
  })
})

describe('the clue', () => {
  it.each([
    ['a sentence that uses the word', typed('W,We walked to the W today.,C')],
    ['a time', typed('W,Monday 10:N0 pm,C')],
    ['an abbreviation', PAIRS.map(([W, C]) => `${W},${W.charAt(0)}x.,${C}`).join('\n')],
    ['a later description', `English,German,Description\n${typed('W,C,number N of the walk')}`],
  ])('is the translation and not %s', async (_, text) =>
    expect(outcome(await readText(text, 'a.csv'))).toEqual([CLUED, []]),
  )

  it.each([
    ['glued brackets', typed('W(C)').replace('(Tal', ' (Tal')],
    ['quotation marks with a comma', typed('"W": "C",')],
    ['numbered labels', typed('Word N: W\nDefinition: C\n')],
    ['lines that end with a semicolon', typed('W: C;')],
    ['numbered cards', typed('Card N\nW\nC\n')],
  ])('is found in %s', async (_, text) => expect(outcome(await readText(text))).toEqual([CLUED, []]))

  it.each([
    ['N、W：河流', '河流'],
    ['W（河流）', '河流'],
    ['W река We walked to the W today.', 'река We walked to the river today.'],
  ])('is cut from its word in %s', async (pattern, clue) => {
    const list = await readText(typed(pattern))
    expect([wordsOf(list), list.entries[0]?.clue, list.doubts]).toEqual([WORDS, clue, []])
  })

  it.each([
    ['the translation of an example', `Word,Definition,Example,Translation\n${typed('W,C,the W,dort N')}`],
    ['a script in its name', `Word,Traditional Chinese Explanation\n${typed('W,C')}`],
    ['a space after a numbered word', typed('N,W,C').replace(',Fluss', ', Fluss')],
  ])('is not misled by %s', async (_, text) => expect(shown(await readText(text, 'a.csv'))).toEqual(CLUED))

  it('is not a reading in Bopomofo', async () => {
    const list = await readText('山|ㄕㄢ|hill\n水|ㄕㄨㄟˇ|water\n人|ㄖㄣˊ|person', 'a.csv')
    expect(list.entries[0]).toMatchObject({ note: 'ㄕㄢ', clue: 'hill' })
  })

  it('is the sentence of a cloze, beside a field that few notes fill', async () => {
    const notes = `${typed('We walked to the {{c1::W}} on day N.\t\tN')}`.replace('\t\t', '\tFluss\t')
    const { entries } = await readText(`#separator:tab\n${notes}`)
    expect(entries[1]?.clue).toBe('We walked to the meadow on day 2.')
  })

  it('loses its number in a cell that holds a column', async () => {
    const file = docx(wordTable([[typed('W'), typed('N. C')]]))
    expect(shown(await readBytes(file, 'a.docx'))).toEqual(CLUED)
  })

  it('is in the column called native', async () => {
    expect(shown(await readText(`native,foreign\n${typed('C,W')}`, 'a.csv'))).toEqual(CLUED)
  })
})

it('takes no examples for a second list', async () => {
  const text = `German,English,Example,English\n${typed('C,W,Das ist C,That is the W')}`
  expect(wordsOf(await readText(text, 'a.csv'))).toEqual(PAIRS.map(([, german]) => german))
})

it.each([
  ['W - C', 'W\tC'],
  ['W;C', 'W - C'],
  ['W - C', 'W  C'],
])('reads notes that change from %j to %j', async (first, second) => {
  const lines = [...typed(first).split('\n').slice(0, 7), ...typed(second).split('\n').slice(7)]
  expect(outcome(await readText(lines.join('\n')))).toEqual([CLUED, []])
})

describe('data', () => {
  const GERMAN = PAIRS.map(([, german]) => german)

  it.each([
    ['lists in step', { palabras: WORDS, pistas: GERMAN }],
    ['a list for each language', { english_words: WORDS, german_words: GERMAN }],
    ['the sides of cards', PAIRS.map(([one, other]) => ({ front: { text: one }, back: { text: other } }))],
    ['lines with a sign', typed('W - C').split('\n')],
  ])('has its clues in %s', async (_, data) =>
    expect(outcome(await readText(JSON.stringify(data), 'a.json'))).toEqual([CLUED, []]),
  )

  it('may have its first record on the line of its first brace', async () =>
    expect(shown(await readText(`{${typed('"W": {"meaning": "C"},')}}`, 'a.json'))).toEqual(CLUED))

  it('pairs no lists of words that happen to be as long', async () => {
    const data = { easy_words: WORDS.slice(0, 6), hard_words: WORDS.slice(6) }
    expect(shown(await readText(JSON.stringify(data), 'a.json'))).toEqual(WORDS)
  })

  it('may be the lines of a string in a program', async () => {
    const list = await readText(`const text = \`${typed('W = C')}\`\nshow(text)`, 'a.js')
    expect(outcome(list)).toEqual([CLUED, []])
  })

  it('gives notice if much of it is left out', async () => {
    const hints = Object.fromEntries(
      WORDS.map((_, at) => [at, `This is the hint for word ${at} of the list.`]),
    )
    const list = await readText(JSON.stringify({ words: WORDS, more: hints }, null, 1), 'a.json')
    expect([wordsOf(list), list.toCheck]).toEqual([WORDS, 1])
  })

  it('plays romaji that have no characters beside them', async () => {
    const pairs = ['dog inu', 'cat neko', 'bird tori', 'river kawa'].map((pair) => pair.split(' '))
    const items = pairs.map(
      ([one, other]) => `<item><english>${one}</english><romaji>${other}</romaji></item>`,
    )
    const list = await readText(`<list>${items.join('')}</list>`, 'a.xml')
    expect(shown(list)).toEqual(pairs.map(([one, other]) => `${other} → ${one}`))
  })

  it.each([
    ['under any key', [{ code: 'a', about: 'Land', things: RECORDS }]],
    ['beside other facts', { one: { colours: { top: 'red' }, words: RECORDS } }],
  ])('gives the records of a lesson %s', async (_, data) =>
    expect(outcome(await readText(JSON.stringify(data), 'a.json'))).toEqual([CLUED, []]),
  )
})

describe('records', () => {
  it.each([
    ['labels between colons', typed(':the_word: W\n:meaning: C\n'), 'a.txt'],
    [
      'rows of synonyms',
      typed('N. W - what C means.\n\n   syno - one, two, three\n\n   anto - four, five, six\n'),
      'a.md',
    ],
    ['a colon after each word', typed('W:\nC\n> We were there.\n--'), 'a.txt'],
    ['bare numbers', typed('N W\nC\nWe were there.\nIt was fine.'), 'a.txt'],
    ['a heading that comes in each', typed('## W\n\nC\n\n### Examples\n'), 'a.md'],
  ])('may have %s', async (_, text, name) => expect(wordsOf(await readText(text, name))).toEqual(WORDS))

  it('keep their turns past a word that is its own translation', async () => {
    const list = await readText(typed('W\nC').replace('island', 'Park\nPark\nisland'))
    expect(shown(list)).toEqual(CLUED.toSpliced(5, 0, 'Park → Park'))
  })

  it('may be only two', async () => {
    const list = await readText('Word: river\nMeaning: Fluss\n\nWord: meadow\nMeaning: Wiese')
    expect(shown(list)).toEqual(CLUED.slice(0, 2))
  })
})

describe('a list that could be read another way', () => {
  const OTHER = [
    'rivière',
    'pré',
    'nuage',
    'pierre',
    'bois',
    'île',
    'val',
    'plage',
    'grotte',
    'mont',
    'étang',
    'sable',
  ]
  const text = PAIRS.map((pair, at) => [...pair, OTHER[at]].join()).join('\n')

  it('plays with a notice, and has cards to compare', async () => {
    const { doubts, toCheck, layout } = await readText(text, 'a.csv')
    expect([doubts, toCheck, layout.rivals.length > 1]).toEqual([[], 1, true])
  })

  it('may be columns of words that start alike', async () => {
    const rows =
      'apple ant actor,bread bear baker,cheese cat clerk,date dog doctor,egg eagle editor,fig fox farmer,grape goat guard,honey horse hunter'
    const list = await readText(rows.replaceAll(',', '\n').replaceAll(' ', ','), 'a.csv')
    expect(list.toCheck).toBe(1)
  })

  it('has no notice once a layout is picked', async () => {
    expect((await readText(text, 'a.csv', { layout: 'columns' })).toCheck).toBe(0)
  })
})

it.each([' | ', '|'])(
  'cuts at “%s” before a clue that closes a bracket which it never opened',
  async (bar) => {
    const pairs = [
      ['apple', '1) a fruit 2) a tree'],
      ['smile', 'what :) means'],
      ['cat', 'a pet'],
    ]
    const { entries, doubts } = await readText(pairs.map((pair) => pair.join(bar)).join('\n'))
    expect([entries.map(({ word, clue }) => [word, clue]), doubts]).toEqual([pairs, []])
  },
)
