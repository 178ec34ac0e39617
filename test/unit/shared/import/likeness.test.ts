import { describe, expect, it } from 'vitest'
import { CLUED, outcome, PAIRS, ROWS, typed, WORDS, wordsOf } from './pairs'
import { docx, paragraph, readBytes, readText, shown, wordTable, xlsx } from './reading'

const PLAIN = typed('W')

/** Some typed lines with another in their middle. */
const amid = (lines: string, line: string): string => lines.split('\n').toSpliced(6, 0, line).join('\n')

async function wordsAndDoubts(text: string, name?: string) {
  const list = await readText(text, name)
  return [wordsOf(list), list.doubts]
}

describe('what is unlike the words', () => {
  it.each([
    `${PLAIN}\n\nTest on Friday\nGood luck!`,
    `Mr Jones 5B\n14 March 2024\n\n${PLAIN}\n\nPage 1 of 1`,
    `Spellings w/c 12.10.24\nRule: the suffix -ly\n${PLAIN}\nPlease practise these at home`,
    `Homework\n${PLAIN}\nRemember to read every night`,
    `Lernwörter KW 12\n${PLAIN}`,
    `Spellings\nRed Group\n${amid(PLAIN, 'Blue Group')}`,
    `[Land]\n${amid(PLAIN, '\n[Coast]')}`,
    `${typed('N. W')}\n\n## How to practise\n1. Read the word aloud\n2. Cover it with your hand\n3. Write it`,
    `- Land\n${amid(typed('  - W'), '- Coast')}`,
  ])('is set aside in %j', async (text) => expect(await wordsAndDoubts(text)).toEqual([WORDS, []]))

  it.each([
    `${typed('W - C')}\n\nTODO: add more`,
    `Source: my textbook\nAuthor: Ana\n\n${typed('W: C')}`,
    `land\n${amid(typed('W - C'), '\ncoast')}`,
    `land\n${amid(typed('\tW - C'), 'coast')}`,
    `=====\n1. LAND\n=====\n${amid(typed('N. W - C'), '=====\n2. COAST\n=====')}`,
    ...['[coast]', '// by the sea', '1.2 Coast', 'March 14'].map((label) => amid(typed('W = C'), label)),
  ])('is set aside among pairs in %j', async (text) =>
    expect(outcome(await readText(text))).toEqual([CLUED, []]),
  )

  it.each([
    '## Examples\n\n| Sentence | German |\n|--|--|\n| We swam in the river. | Wir schwammen im Fluss. |',
    '## References\n\n- Oxford\n- Duden',
  ])('is set aside in a part of its own: %j', async (part) => {
    const text = `| Word | Clue |\n|--|--|\n${typed('| W | C |')}\n\n${part}`
    expect(outcome(await readText(text, 'a.md'))).toEqual([CLUED, []])
  })

  it.each([
    `Landforms\n${PLAIN}`,
    `${PLAIN}\nAsk your sister`,
    `${typed('- W')}\n\n## Afterwards\n- Draw a picture\n- Tell a story`,
    amid(typed('W - C'), 'lake großer See'),
    amid(typed('W - C'), 'lake See'),
    amid(typed('W\tC'), 'hot - cold\theiß - kalt'),
    amid(PLAIN, 'sofa, couch'),
    amid(typed('N. W'), '7. big, very large'),
  ])('is marked and not asked about in %j', async (text) => {
    const { doubts, toCheck } = await readText(text)
    expect(doubts).toEqual([])
    expect(toCheck).toBeGreaterThan(0)
  })

  it.each(['London', 'New York', 'test tube', 'mp3', 'yes, please', 'well-known'])(
    'is not the last word %j',
    async (word) => expect(await wordsAndDoubts(`${PLAIN}\n${word}`)).toEqual([[...WORDS, word], []]),
  )

  it('is not a phrase that follows some of the words', async () => {
    const lines = [
      'hare',
      'as quick as a flash',
      'fox',
      'owl',
      'as wise as can be',
      'ant',
      'bee',
      'eel',
      'once in a blue moon',
      'yak',
    ]
    expect(wordsOf(await readText(lines.join('\n')))).toEqual(lines)
  })
})

describe('a record of several lines', () => {
  it.each(['Q: W\nA: C\n', 'N. Word: W\n   Meaning: C\n', 'Meaning: C\nWord: W\n', 'N\nW\nC', '1.N W - C'])(
    'gives a word and its clue in %j',
    async (pattern) => expect(outcome(await readText(typed(pattern)))).toEqual([CLUED, []]),
  )

  it.each(['Q: What is C?\nA: W\n', 'Question: What is C?\nAnswer: W', 'N. What is C?\nAnswer: W'])(
    'has its question as the clue in %j',
    async (pattern) => {
      const entries = PAIRS.map(([word, clue]) => `${word} → What is ${clue}?`)
      expect(outcome(await readText(typed(pattern)))).toEqual([entries, []])
    },
  )

  it.each([
    'W\nein C\nWe walked to the W.\n',
    'W\n/ˈwɜːd/\nnoun\nwhat Germans call C\n',
    'W\nместо\nWe walked to the W.\nМы шли туда.',
    'W\n?\nwhat Germans call a C\n',
    'W - C\nEx) We saw the W - Wir sahen es.',
    'N. W 地方\n   We walked to the W.',
    '## W\n地方\n\n### Examples\n- We walked to the W.\n',
  ])('gives one word in %j', async (pattern) =>
    expect(await wordsAndDoubts(typed(pattern), pattern.startsWith('#') ? 'a.md' : 'a.txt')).toEqual([
      WORDS,
      [],
    ]),
  )

  it('is found if only the language of its lines takes turns', async () => {
    const spanish = 'río pradera nube piedra bosque isla valle playa cueva colina estanque desierto'.split(
      ' ',
    )
    const text = WORDS.flatMap((word, at) => [word, spanish[at]]).join('\n')
    expect(await wordsAndDoubts(text)).toEqual([WORDS, []])
  })
})

describe('a line that is cut unlike the rest', () => {
  it.each([
    ['W - C', 'lake-See'],
    ['W - C', 'lake -See'],
    ['W: C', 'lake; See'],
    ['W: C', 'lake   See'],
    ['W\tC', 'lake - See'],
    ['W;C', 'lake:See'],
    ['W,C', 'lake.See'],
  ])('among %j is %j', async (pattern, line) =>
    expect(outcome(await readText(amid(typed(pattern), line)))).toEqual([
      CLUED.toSpliced(6, 0, 'lake → See'),
      [],
    ]),
  )

  it.each([
    ['lake- großer See', 'lake → großer See'],
    ['lake озеро', 'lake → озеро'],
    ['lake湖', 'lake → 湖'],
    ['red, white, blue, green', 'red', 'white', 'blue', 'green'],
  ])('among plain words is %j', async (line, ...entries) =>
    expect(outcome(await readText(amid(PLAIN, line)))).toEqual([
      [...WORDS.slice(0, 6), ...entries, ...WORDS.slice(6)],
      [],
    ]),
  )

  it('goes on from the clue above if it is indented', async () => {
    const list = await readText(amid(typed('W\tC'), '\t/ note - one in the sea'))
    expect([shown(list)[5], list.doubts]).toEqual(['island → Insel / note - one in the sea', []])
  })
})

describe('words without a separator', () => {
  it.each([
    WORDS.join(' - '),
    WORDS.join(' / '),
    `${WORDS.slice(0, 5).join(' ')}\n${WORDS.slice(5, 10).join(' ')}\n${WORDS.slice(10).join(' ')}`,
    typed('W N 40'),
    typed('W A place called C'),
    typed('W [ˈwɜːd] n. 地方；处所'),
  ])('are found in %j', async (text) => expect(await wordsAndDoubts(text)).toEqual([WORDS, []]))

  it('are the bold beginnings of paragraphs', async () => {
    const line = ([word, clue]: readonly string[]) =>
      `<w:p><w:r><w:rPr><w:b/></w:rPr><w:t>${word}</w:t></w:r><w:r><w:t> ${clue}</w:t></w:r></w:p>`
    expect(outcome(await readBytes(docx(PAIRS.map(line).join(''))))).toEqual([CLUED, []])
  })
})

describe('a table', () => {
  it.each([
    'source,target',
    'key,value',
    'name,description',
    'col1,col2',
    'word_en,word_de',
    'lemma,gloss,aspect,source_deck',
  ])('is headed by %j', async (names) =>
    expect(outcome(await readText(`${names}\n${typed('W,C')}`, 'a.csv'))).toEqual([CLUED, []]),
  )

  it.each(['text', 'english'])('of one column is headed by %j', async (name) =>
    expect(await wordsAndDoubts(`${name}\n${PLAIN}`, 'a.csv')).toEqual([WORDS, []]),
  )

  it('keeps a word in the place of a header', async () => {
    const text = `| lake | lac |\n|--|--|\n${typed('| W | ein C |')}`
    expect(await wordsAndDoubts(text, 'a.md')).toEqual([['lake', ...WORDS], []])
  })

  it('keeps its one hashtag, and marks it', async () => {
    const list = await readText(`${typed('W,C')}\n#hashtag,Schlagwort`, 'a.csv')
    expect([shown(list), list.toCheck]).toEqual([[...CLUED, '#hashtag → Schlagwort'], 1])
  })

  it.each([
    [
      'We swam\nacross the lake today.',
      'Wir schwammen heute über den See.',
      'We swam across the lake today.',
    ],
    ['Solar system\nthe sun and its planets.', 'Sonnensystem', 'Solar system'],
  ])('has %j beside %j as %j', async (cell, clue, word) =>
    expect(wordsOf(await readBytes(xlsx({ A: [...ROWS, [cell, clue]] }))).at(-1)).toBe(word),
  )

  it('has a label in the line above it', async () => {
    const body = wordTable(ROWS.slice(0, 6)) + paragraph('Coast\t🌊') + wordTable(ROWS.slice(6))
    expect(outcome(await readBytes(docx(body)))).toEqual([CLUED, []])
  })

  it.each([
    ['Holland/Dutch/Flemish/Low Countries', 'Holland'],
    ['stick to it/stand firm', 'stick to it'],
    ['to give/make a speech', 'to give a speech'],
  ])('has %j as %j', async (cell, word) =>
    expect(wordsOf(await readBytes(xlsx({ A: [...ROWS, [cell, 'x']] }))).at(-1)).toBe(word),
  )
})

it.each([
  ['a.json', JSON.stringify(PAIRS.map(([en, de]) => ({ cid: `${en}_1`, en, de })))],
  ['a.json', JSON.stringify([{ label: 'A', groups: ['oi', 'oy'], words: WORDS.map((word) => ({ word })) }])],
  [
    'a.js',
    `const words = ${JSON.stringify(WORDS)}\nconst keys = 'abc'.split('')\nconst inks = ['#fff', '#abc']`,
  ],
])('leaves out what only a program needs in %s', async (name, text) =>
  expect(await wordsAndDoubts(text, name)).toEqual([WORDS, []]),
)
