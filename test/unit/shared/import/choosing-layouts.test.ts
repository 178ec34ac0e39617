import { describe, expect, it } from 'vitest'
import { readText as documentOf } from '../../../../shared/import/formats/text'
import { setLayout } from '../../../../shared/import/preview/choosing'
import { Pager } from '../../../../shared/import/preview/pager'
import type { LayoutName, ReadChoices } from '../../../../shared/import/word-list'
import { CLUED, outcome, typed, WORDS, wordsOf } from './pairs'
import { docx, readBytes, readText, shown, wordTable } from './reading'

const KITCHEN =
  'kettle\tgrater\nsaucepan\tcolander\nrolling pin\ttin opener\nwhisk\tsieve\nladle\tapron\noven glove\tboard'

describe('a question', () => {
  async function cardsFor(text: string, choices: ReadChoices = {}) {
    const document = documentOf(text)
    if (!document.ok) throw new Error('Refused')
    const query = { filter: 'all', page: 0, withCards: true } as const
    return (await new Pager(document.value, 'words.txt').look(choices, query)).cards
  }

  it('has a card for each reading, and a click plays just that', async () => {
    const cards = (await cardsFor(KITCHEN)) ?? []
    expect(cards.map(({ name, count }) => `${name} ${count}`)).toEqual(
      expect.arrayContaining(['cells 12', 'pairs 6']),
    )
    for (const { choice, count, entries } of cards) {
      const list = await readText(KITCHEN, 'words.txt', setLayout({}, choice))
      expect([list.entries.length, list.entries[0]?.word, list.doubts]).toEqual([count, entries[0]?.word, []])
    }
  })

  it('is not asked of a clear list, nor once the columns have been chosen', async () => {
    expect(await cardsFor(typed('W - C'))).toBeUndefined()
    expect(await cardsFor(KITCHEN, { tables: [{ key: 'lines', uses: ['clue', 'word'] }] })).toBeUndefined()
  })
})

it.each<[LayoutName, string, string[]]>([
  ['words', 'cat - pet\ndog - pal', ['cat - pet', 'dog - pal']],
  ['pairs', 'cat pet\ndog pal', ['cat → pet', 'dog → pal']],
  ['columns', 'cat;pet;1\ndog;pal;2', ['cat → pet', 'dog → pal']],
  ['cells', 'cat pet\ndog pal', ['cat', 'pet', 'dog', 'pal']],
  ['alternate', 'cat\npet\ndog\npal', ['cat → pet', 'dog → pal']],
  ['records', 'cat\npet\nsoft\n\ndog\npal\nloud', ['cat → pet; soft', 'dog → pal; loud']],
])('reads by the layout %s if that is picked', async (layout, text, entries) => {
  const list = await readText(text, 'words.txt', { layout })
  expect([shown(list), list.layout.name, list.doubts]).toEqual([entries, layout, []])
})

it('takes the lines of cells apart if that is picked', async () => {
  const list = await readBytes(docx(wordTable([['cat\ndog', 'pet\npal']])), 'a.docx', { layout: 'stacked' })
  expect(shown(list)).toEqual(['cat → pet', 'dog → pal'])
})

it('joins two columns of clues', async () => {
  const tables: ReadChoices['tables'] = [{ key: 'Word|Clue|Example', uses: ['word', 'clue', 'clue'] }]
  const list = await readText('Word,Clue,Example\ncat,pet,It purrs.', 'words.csv', { tables })
  expect(shown(list)).toEqual(['cat → pet; It purrs.'])
})

it('keeps to the layout whose columns were chosen before', async () => {
  const text = typed('W\nC').replaceAll('\n', ' - x\n')
  const list = await readText(text, 'words.txt', { tables: [{ key: 'lines', uses: ['word', 'unused'] }] })
  expect(list.entries.slice(0, 2)).toEqual([{ word: 'river' }, { word: 'Fluss' }])
})

describe('real lists', () => {
  it.each([
    ['a.txt', typed('W (C)')],
    ['a.txt', typed('W - noun - C')],
    ['a.csv', `Word,English,Hint\n${typed('W,C,').replace(/,$/, ',dry')}`],
    ['a.txt', typed('{"word": "W", "meaning": "C"},')],
    ['a.xml', `<list>${typed('<entry><word>W</word><hint>C</hint></entry>')}</list>`],
    ['a', `<?xml version="1.0"?><list>${typed('<word id="N" hint="C">W</word>')}</list>`],
  ])('give words and clues in %s: %j', async (name, text) =>
    expect(outcome(await readText(text, name))).toEqual([CLUED, []]),
  )

  it.each([
    ['a.xml', `<game><words>${typed('<word>W</word>')}</words></game>`],
    ['a.xml', `<list>${typed('<item><text>W</text><tag>a</tag><tag>b</tag></item>')}</list>`],
    [
      'a.json',
      JSON.stringify([{ 1: { week: '1', list: WORDS.slice(0, 6) }, 2: { week: '2', list: WORDS.slice(6) } }]),
    ],
    ['a.txt', WORDS.join('|')],
    ['a.txt', typed('nature,W')],
  ])('give words in %s: %j', async (name, text) => expect(wordsOf(await readText(text, name))).toEqual(WORDS))

  it('may have a column that spells the words in Latin letters', async () => {
    const rows = 'дом,dom,house\nдуб,dub,oak\nдым,dym,smoke\nкот,kot,cat\nкит,kit,whale\nкуст,kust,bush'
    expect((await readText(rows, 'a.csv')).entries[0]).toMatchObject({
      word: 'дом',
      note: 'dom',
      clue: 'house',
    })
  })

  it('are not asked about their encoding if it gives the letters of one language', async () => {
    const bytes = Buffer.from('été\nforêt\ngarçon\nélève\nçà et là\nfête\n'.repeat(4), 'latin1')
    expect((await readBytes(bytes, 'a.txt')).doubts).not.toContain('encoding')
    expect((await readBytes(bytes.subarray(0, 10), 'a.txt')).doubts).toContain('encoding')
  })
})

it.each([
  ['a family of short words', [...'bcdfghlmnprsv'].map((letter) => `${letter}at`)],
  [
    'a long saying with its clue',
    ['People who live in glass houses should not throw stones at a neighbour | On criticism'],
  ],
])('plays %s with no question', async (_, lines) => {
  expect(outcome(await readText(lines.join('\n')))).toEqual([
    lines.map((line) => line.replace(' | ', ' → ')),
    [],
  ])
})
