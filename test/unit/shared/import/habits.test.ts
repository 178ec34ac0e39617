import { strToU8 } from 'fflate'
import { describe, expect, it } from 'vitest'
import { parseWordFile } from '../../../../shared/import/parse'
import { CLUED, outcome, PAIRS, ROWS, typed, WORDS, wordsOf } from './pairs'
import { docx, listOf, paragraph, readBytes, readText, shown, wordTable, xlsx } from './reading'

describe('what most lines share', () => {
  it.each([
    ...[
      '<>',
      '<->',
      '<=>',
      '>>',
      ':=',
      '-:-',
      '::',
      '%',
      '§',
      '$$',
      '≈',
      '≠',
      '⇔',
      '👉',
      '~>',
      '¦',
      '--',
      '/',
      '\\',
      'means',
    ].map((sign) => `W ${sign} C`),
    ...['<>', '%', '@', '||', ';;', '_', '➡️', '…', '. '].map((sign) => `W${sign}C`),
    'W@C@N',
    'Unit 1 - W - C',
    'W\n= C',
    'W\n-> C',
    '"W" C',
    '#N W - C',
    '①W = C',
    'XIV. W = C',
    'W (n) C',
    'W n. C',
    'W /ˈwɜːd/ C',
    'W [ˈwɜːd] (noun) C',
    ...['-', '--', '*', '>', '+', '=> ', '~', '.', '🌿', '§ ', 'N ', 'N.-', 'Translate: '].map(
      (mark) => `${mark}W = C`,
    ),
    'Word: W\nMeaning: C',
    'Term: W\nDefinition: C\n',
  ])('is no part of the word in %j', async (pattern) => {
    expect(outcome(await readText(typed(pattern)))).toEqual([CLUED, []])
  })

  it.each([
    '-W',
    '>W',
    '🌿W',
    'W 🌿',
    'W*',
    'W -',
    'W =',
    '“W”',
    '«W»',
    '_W_',
    '<W>',
    'W...',
    'W n',
    'W, adj',
    'W (N)',
  ])('is no part of a plain word in %j', async (pattern) =>
    expect(outcome(await readText(typed(pattern)))).toEqual([WORDS, []]),
  )

  it.each(['N. W', 'N W', '-W', '★W'])('is no part of the front of a card in %j', async (front) => {
    expect(outcome(await readText(`#separator:tab\n${typed(`${front}\tC`)}`))).toEqual([CLUED, []])
  })

  it.each([
    'salt & pepper\nfish & chips\nbread & butter\nrock & roll',
    "o'clock\nma'am\nne'er\nrock'n'roll",
    'Mr. Brown\nDr. Green\nSt. Louis\nMt. Etna',
    'C++\nC#\n.NET\nNode.js\nJava',
  ])('stays in %j', async (text) => expect(outcome(await readText(text))).toEqual([text.split('\n'), []]))
})

describe('a word cell', () => {
  it.each([
    ['from … to …', { word: 'from … to' }],
    ['not only ... but also', { word: 'not only ... but also' }],
    ['ab|holen', { word: 'abholen' }],
    ['ab/holen', { word: 'abholen' }],
    ['zurück/ rudern', { word: 'zurückrudern' }],
    ['vor/neben', { word: 'vor', also: ['neben'] }],
    ['danken/loben', { word: 'danken', also: ['loben'] }],
    ['danken +D', { word: 'danken', note: '+D' }],
    ['hoffen auf + Akk.', { word: 'hoffen auf', note: '+ Akk.' }],
    ['a pinch of _', { word: 'a pinch of' }],
    ['Wie wäre es mit...?', { word: 'Wie wäre es mit?' }],
    ['What about … ?', { word: 'What about?' }],
    ['pick <something> up', { word: 'pick up', note: 'something' }],
    ['look ___ up', { word: 'look ___ up' }],
    ['as soon as ~', { word: 'as soon as' }],
    ['What about ...?', { word: 'What about?' }],
    ['"harvest', { word: 'harvest' }],
    ['harvest (crops', { word: 'harvest', note: 'crops' }],
    ['hier: ernten', { word: 'ernten', note: 'hier' }],
    ['adj. ripe', { word: 'ripe', note: 'adj' }],
    ['rely on V.', { word: 'rely on', note: 'V.' }],
    ['harvest n./v.', { word: 'harvest', note: 'n./v.' }],
    ['Ernte f', { word: 'Ernte', note: 'f' }],
    ['Henry V.', { word: 'Henry V.' }],
    ['the graph of f', { word: 'the graph of f' }],
    ['el / la artista', { word: 'el artista', also: ['la artista'] }],
    ['Growth (n)\nGrow (v)', { word: 'Growth', also: ['Grow'] }],
    ['harvest\nwhen the crops come in', { word: 'harvest', clue: 'when the crops come in; x' }],
    ['harvest\nmoon', { word: 'harvest moon' }],
  ])('reads %j', async (cell, entry) => {
    const list = await readBytes(xlsx({ A: [['Word', 'Clue'], ...ROWS, [cell, 'x']] }))
    expect([list.entries.at(-1), list.doubts]).toMatchObject([entry, []])
  })

  it('parts synonyms when the meaning is on the next line', async () => {
    const list = await readText(`${typed('W\nC\n')}\nbrook, stream\nBach`)
    expect(list.entries.at(-1)).toMatchObject({ word: 'brook', also: ['stream'], clue: 'Bach' })
  })
})

describe('a first row', () => {
  it.each([
    'Eng;Ger',
    'eng;deu',
    'Engels;Duits',
    'angielski;niemiecki',
    'İNGİLİZCESİ;ALMANCASI',
    'Английский;Немецкий',
    'Tiếng Anh;Tiếng Đức',
    'Latein;Deutsch',
    'LEFT;RIGHT',
  ])('names the columns in %j', async (names) => {
    expect(outcome(await readText(`${names}\n${typed('W;C')}`, 'a.csv'))).toEqual([CLUED, []])
  })

  it('names the columns if it is short above long texts', async () => {
    const list = await readText(`Sana;Selitys\n${typed('W;A place that is called C')}`, 'a.csv')
    expect([wordsOf(list), list.doubts]).toEqual([WORDS, []])
  })
})

describe('the words', () => {
  it('are the short side of a card', async () => {
    const cards = 'Question,Answer\n河流,hé liú a river\n草地,cǎo dì a meadow\n森林,sēn lín a forest'
    expect(wordsOf(await readText(cards, 'a.csv'))).toEqual(['河流', '草地', '森林'])
  })

  it('are the column that the pronunciation follows', async () => {
    const list = await readBytes(xlsx({ A: PAIRS.map(([word, clue]) => [clue, word, `/ˈ${word}/`]) }))
    expect(shown(list)).toEqual(CLUED)
  })

  it('are the headings that each have a definition', async () => {
    const examples = ['One', 'Two', 'Three', 'Four', 'Five']
      .map((name) => `- ${name} W: an example`)
      .join('\n')
    expect(
      wordsOf(await readText(typed(`## W\nDefinition: it is called C\n\n${examples}\n`), 'a.md')),
    ).toEqual(WORDS)
  })

  it('are not the lines around a table', async () => {
    const menu = ['Home', 'Photos', 'Videos', 'Contact'].map((text) => paragraph(text)).join('')
    const list = await readBytes(docx(menu + wordTable(ROWS) + paragraph('Imprint')))
    expect(outcome(list)).toEqual([CLUED, []])
  })

  it('are not the names of the next lists side by side', async () => {
    const rows = [
      ['Week 1', 'Week 2'],
      ['ant', 'bee'],
      ['cat', 'dog'],
      ['Week 3', 'Week 4'],
      ['eel', 'fox'],
      ['gnu', 'hen'],
    ]
    expect(wordsOf(await readBytes(xlsx({ A: rows })))).toEqual('ant cat bee dog eel gnu fox hen'.split(' '))
  })

  it('are not missed in rows that have only a number or an article', async () => {
    const empty = WORDS.flatMap((_, at) => [[`${at + 13}`], [`${at + 40}`, '', '', 'der']])
    const rows = ROWS.map((row, at) => [`${at + 1}`, ...row])
    const list = await readBytes(xlsx({ A: [['No', 'Word', 'Clue', 'Article'], ...rows, ...empty] }))
    expect(outcome(list)).toEqual([CLUED, []])
  })
})

describe('a line', () => {
  it.each<[string, string, string[]]>([
    ['takes turns by its capital', typed('W\nC'), CLUED],
    ['takes turns by its length', typed('W\nein C'), CLUED.map((pair) => pair.replace('→', '→ ein'))],
    ['still lacks its meaning', `lake:\nmarsh:\n${typed('W: C')}\nbay:`, ['lake', 'marsh', ...CLUED, 'bay']],
    [
      'lacks the spaces at its dash',
      `bay-eine kleine Bucht\n${typed('W - C')}`,
      ['bay → eine kleine Bucht', ...CLUED],
    ],
    [
      'is a letter of the alphabet',
      'A\nAnt\nApe\nB\nBee\nC\nCat\nD\nDog',
      ['Ant', 'Ape', 'Bee', 'Cat', 'Dog'],
    ],
    [
      'has its meaning in the same script',
      'river, 川\nstone, 石\nforest, 森\nbrook, a small river',
      ['river → 川', 'stone → 石', 'forest → 森', 'brook → a small river'],
    ],
  ])('%s', async (_, text, entries) => expect(outcome(await readText(text))).toEqual([entries, []]))
})

describe('a list', () => {
  it.each(['W C', '[W] C', 'W is a place called C', 'W a place that Germans call C'])(
    'is cut after the word if its lines are %j',
    async (pattern) => expect(wordsOf(await readText(typed(pattern)))).toEqual(WORDS),
  )

  it('has labels that end with a picture', async () => {
    const list = await readBytes(
      docx(wordTable([['Land 🌍', ''], ...ROWS.slice(0, 6), ['Coast 🌊', ''], ...ROWS.slice(6)])),
    )
    expect([...outcome(list), list.sections.length]).toEqual([CLUED, [], 2])
  })

  it('keeps to its turns where one word differs', async () => {
    expect(wordsOf(await readText(`${typed('W\nein C')}\nsand dune\neine Düne`))).toEqual([
      ...WORDS,
      'sand dune',
    ])
  })
})

describe('one odd line is no question, and the import', () => {
  async function unsureIn(text: string): Promise<string[]> {
    const unsure: string[] = []
    const read = await parseWordFile(strToU8(text), {
      name: 'words.txt',
      onLine: (line) => void (line.sure || unsure.push(line.text)),
    })
    expect(listOf(read)).toMatchObject({ doubts: [], toCheck: unsure.length })
    return unsure
  }
  const amid = (line: string): string => [...WORDS.slice(0, 6), line, ...WORDS.slice(6)].join('\n')

  it.each([
    'lake <> See',
    'lake - See',
    'lake_See',
    'lake2',
    'lake: See',
    'lake@See',
    'озеро',
    'lake 7. marsh',
    'lake is a lot of water',
  ])('marks %j among clean words', async (line) => expect(await unsureIn(amid(line))).toEqual([line]))

  it.each(['ice cream', 'well-known', "o'clock", 'café', 'mp3', '4 wheel drive', 'Paris', '"a = b"'])(
    'lets %j pass',
    async (line) => expect(await unsureIn(amid(line))).toEqual([]),
  )

  it('marks a first row that may name the columns', async () => {
    expect(await unsureIn(`Sana = Selitys\n${typed('W = C')}`)).toEqual(['Sana = Selitys'])
  })
})

it('keeps clues that many words share', async () => {
  const lines = WORDS.map((word, at) => `${word} | ${at % 2 ? 'on land' : 'by water'}`)
  expect(shown(await readText(lines.join('\n')))).toEqual(lines.map((line) => line.replace('|', '→')))
})

it('takes a word with no characters from the readings', async () => {
  const rows = [
    'Kanji,Kana,Meaning',
    '赤,あか,red',
    ',あそこ,over there',
    '雨,あめ,rain',
    '犬,いぬ,dog',
    '海,うみ,sea',
  ]
  expect(wordsOf(await readText(rows.join('\n'), 'words.csv'))).toEqual(['赤', 'あそこ', '雨', '犬', '海'])
})

describe('lists out of programs', () => {
  it.each([
    ['a.js', 'const all = ["ant", "bee"];\nall.push(\n"cat", "dog"\n);\nall.push("eel", other)'],
    ['a.js', 'const all = []\nall.push("ant", "bee", "cat")\nall.push("dog", "eel")'],
    ['a.js', 'var all = new Array("ant", "bee", "cat", "dog", "eel")'],
    ['a.py', 'all = ["ant", "bee"]\nall.append("cat")\nall.extend(["dog", "eel"])\nsys.path.append("lib")'],
  ])('reads all that %s puts in a list: %j', async (name, text) =>
    expect(outcome(await readText(text, name))).toEqual([['ant', 'bee', 'cat', 'dog', 'eel'], []]),
  )

  it.each(["('W', 'C'),", '["W", "C"],', "  ['W','C']", '(N, "W", "C"),'])(
    'reads lines of %s',
    async (pattern) => expect(outcome(await readText(typed(pattern)))).toEqual([CLUED, []]),
  )
})

describe('a word and its meaning', () => {
  it('parts labelled fields', async () =>
    expect(shown(await readText(typed('EN: "W". DE: "C". Added: N.01.2020')))).toEqual(CLUED))

  it('drops a dash that is left on a word', async () =>
    expect(wordsOf(await readText([...WORDS, 'salt lake–'].join('\n')))).toEqual([...WORDS, 'salt lake']))

  it('parts a cell at a hyphen between scripts, if it starts in that of the words', async () => {
    const read = async (rows: string[][]) =>
      wordsOf(await readBytes(xlsx({ A: [['Word', 'Clue'], ...rows] })))
    expect(await read([...ROWS, ['lake-озеро', 'See']])).toEqual([...WORDS, 'lake'])
    const russian = ['река', 'луг', 'web-сайт', 'лес']
    expect(await read(russian.map((word, at) => [word, WORDS[at] ?? '']))).toEqual(russian)
  })

  it('keeps the one bullet that has a meaning', async () => {
    const list = await readText(`${typed('- W')}\n- lake : a wide stretch of water with land all around it.`)
    expect([wordsOf(list), list.doubts]).toEqual([[...WORDS, 'lake'], []])
  })

  it('keeps a term in capitals, and one that is not bold, above their indented meanings', async () => {
    const terms = ['River', 'Meadow', 'UNESCO', 'Cloud', 'Stone', 'Forest', 'Island']
    const run = (text: string, look = '') => `<w:r>${look}<w:t>${text}</w:t></w:r>`
    const body = terms.map(
      (term) =>
        `<w:p>${run(term, term === 'Stone' ? '' : '<w:rPr><w:b/></w:rPr>')}</w:p>` +
        `<w:p>${run('This is a thing that we saw on our long walk.', '<w:tab/>')}</w:p>`,
    )
    expect(wordsOf(await readBytes(docx(body.join(''))))).toEqual(terms)
  })
})
