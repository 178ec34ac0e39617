import { describe, expect, it } from 'vitest'
import { CLUED, outcome, PAIRS, typed, WORDS, wordsOf } from './pairs'
import { readText, shown } from './reading'

const RECORDS = PAIRS.map(([word, meaning]) => ({ word, meaning }))

describe('a note', () => {
  it.each([
    ['学校〔名〕', '学校', '名'],
    ['record n. & v.', 'record', 'n. & v.'],
    ['quiet a./ad.', 'quiet', 'a./ad.'],
    ['quite: adverb', 'quite', 'adverb'],
    ['brook*', 'brook', undefined],
  ])('is taken off %s', async (written, word, note) => {
    const entry = (await readText(`${typed('W\tC')}\n${written}\tEnde`)).entries.at(-1)
    expect([entry?.word, entry?.note]).toEqual([word, note])
  })

  it('may stand before a meaning in brackets', async () => {
    const list = await readText(typed('W (n) (C)'))
    expect([shown(list), list.entries[0]?.note]).toEqual([CLUED, 'n'])
  })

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

  it('is in the column called native', async () => {
    expect(shown(await readText(`native,foreign\n${typed('C,W')}`, 'a.csv'))).toEqual(CLUED)
  })
})

describe('data', () => {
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
    ['a heading that comes in each', typed('## W\n\nC\n\n### Examples\n'), 'a.md'],
  ])('may have %s', async (_, text, name) => expect(wordsOf(await readText(text, name))).toEqual(WORDS))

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

  it('has no notice once a layout is picked', async () => {
    expect((await readText(text, 'a.csv', { layout: 'columns' })).toCheck).toBe(0)
  })
})
