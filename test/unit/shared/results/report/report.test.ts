import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { makeOwnText } from '../../../../../shared/lists/own-text'
import { packList } from '../../../../../shared/lists/packed-list'
import { ENGLISH } from '../../../../../shared/locales/english'
import { guestWith, type Player } from '../../../../../shared/players/roster'
import { makeReportCsv } from '../../../../../shared/results/report/csv'
import { practiceListOf } from '../../../../../shared/results/report/practice-list'
import {
  historyOf,
  mostMissedWords,
  reportOf,
  standingAt,
  type Report,
} from '../../../../../shared/results/report/report'
import { EVERYTHING, overviewOf, type Pupil } from '../../../../../shared/results/report/scope'
import { spanOf } from '../../../../../shared/results/report/span'
import { MOST_WORDS } from '../../../../../shared/results/report/words'
import type { Answer } from '../../../../../shared/results/events'
import type { Timeline } from '../../../../../shared/results/timeline'
import { answerAt, testedAt, when } from '../events'
import { parseWordFile } from '../../../../../shared/import/parse'

const PETS = { ...EVERYTHING, listId: 'pets' }
const PETS_TEXT =
  '# section: Week 1\ncat | It purrs\nbark (verb) | Dogs do it\n# section: Week 2\nfish | It swims'

async function listOf(lines: string, language = 'en') {
  const text = makeOwnText({ title: 'Pets', language }, lines)
  const read = await parseWordFile(new TextEncoder().encode(text), { name: 'pets.txt' })
  if (!read.ok) throw new Error(read.problem.code)
  return packList(read.value)
}

const round = (word: string, won: boolean, changes: Partial<Answer> = {}): Answer =>
  answerAt(1000, { listId: 'pets', word, won, ...changes })
const tested = (word: string, changes: Partial<Answer> = {}): Answer =>
  testedAt(1000, { listId: 'pets', word, ...changes })

const pupil = (name: string, timeline: Timeline, changes: Partial<Player> = {}): Pupil => ({
  player: { ...guestWith(name), name, ...changes },
  timeline,
})

async function sourcesOf(everyone: Pupil[], lines: string | null = PETS_TEXT) {
  const lists = new Map(lines === null ? [] : [['pets', await listOf(lines)]])
  return { everyone, lists, language: 'en' }
}

const wordsOf = ({ columns }: Report) => columns.map(({ word }) => word)
const gridOf = (report: Report) =>
  report.rows.map(({ player }, row) =>
    [player.name, ...report.columns.map((_, column) => standingAt(report, row, column))].join(' '),
  )

describe('the grid', () => {
  it('has the players by name and the words in the order of their list', async () => {
    const everyone = [
      pupil('Zoe', [round('fish', false), tested('cat')]),
      pupil('Émile', [round('fish', false), round('fish', true)]),
      pupil('Ben', []),
    ]
    const report = reportOf(await sourcesOf(everyone), PETS)
    expect(wordsOf(report)).toEqual(['cat', 'bark', 'fish'])
    expect(gridOf(report)).toEqual([
      'Ben notMet notMet notMet',
      'Émile notMet notMet learning',
      'Zoe known notMet missed',
    ])
    expect(report.rows[2]).toMatchObject({ known: 1, learning: 0, missed: 1, notMet: 1 })
    expect(report).toMatchObject({ sections: ['Week 1', 'Week 2'], caveat: null })
  })

  it('leaves out removed players, a guest who never played, and rounds against Evil', async () => {
    const everyone = [
      pupil('', []),
      pupil('Ana', [tested('cat'), round('cat', false, { isForStatisticsOnly: true, listId: 'other' })]),
      pupil('Gone', [round('cat', false, { listId: 'old' })], { isRemoved: true, className: '2B' }),
    ]
    expect(gridOf(reportOf(await sourcesOf(everyone), EVERYTHING))).toEqual(['Ana known'])
    expect(overviewOf(everyone, 'en')).toEqual({ lists: [{ id: 'pets', title: 'Pets' }], classNames: [] })
  })

  it('narrows to a section, a class and dates', async () => {
    const rounds = [round('cat', false, { at: 10 }), round('cat', true, { at: 20 }), round('fish', true)]
    const sources = await sourcesOf([pupil('Ana', rounds, { className: '3A' }), pupil('Ben', [])])
    const scope = { ...PETS, section: 'Week 1', className: '3A' }
    expect(gridOf(reportOf(sources, scope))).toEqual(['Ana learning notMet'])
    expect(gridOf(reportOf(sources, { ...scope, until: 20 }))).toEqual(['Ana missed notMet'])
    expect(gridOf(reportOf(sources, { ...scope, from: 20 }))).toEqual(['Ana learning'])
  })

  it('has the words as the list has them now, known from whichever list', async () => {
    const rounds = [round('bark', false), round('fsih', false), tested('bark', { listId: 'other' })]
    const sources = await sourcesOf([pupil('Ana', rounds)])
    expect(wordsOf(reportOf(sources, PETS))).toEqual(['cat', 'bark', 'fish'])
    expect(gridOf(reportOf(sources, PETS))).toEqual(['Ana notMet known notMet'])
    const { rounds: history, total } = historyOf(sources, { ...PETS, section: 'Week 1' }, 'Ana', 5)
    expect(history.map(({ word, won }) => `${word} ${won}`)).toEqual(['bark true', 'bark false'])
    expect(total).toBe(2)
  })

  it('shows what is Known by a player’s own say as that', async () => {
    const claim = { kind: 'claim', ...when(1), listId: 'pets', word: 'cat', isKnown: true } as const
    const report = reportOf(await sourcesOf([pupil('Ana', [claim, tested('bark')])]), PETS)
    expect(gridOf(report)).toEqual(['Ana known known notMet'])
    expect(makeReportCsv(report, ENGLISH, 'de-DE')).toContain('Known, by own say;Known;Not met')
  })

  it('reports from the history when the list is out of reach', async () => {
    const rounds = [round('cat', false, { section: 'Week 1' }), round('fish', true, { section: 'Week 2' })]
    const sources = await sourcesOf([pupil('Ana', rounds)], null)
    expect(reportOf(sources, PETS)).toMatchObject({ caveat: 'outOfReach', sections: ['Week 1', 'Week 2'] })
    expect(gridOf(reportOf(sources, PETS))).toEqual(['Ana missed learning'])
    expect(wordsOf(reportOf(sources, { ...PETS, section: 'Week 2' }))).toEqual(['fish'])
  })

  it('joins a word of two lists only if they are of one language', async () => {
    const rounds = ['pets', 'again', 'french'].map((listId) =>
      round('pain', listId === 'again', { listId, language: listId === 'french' ? 'fr' : 'en' }),
    )
    const sources = await sourcesOf([pupil('Ana', rounds)], 'pain')
    sources.lists.set('again', await listOf('pain')).set('french', await listOf('pain', 'fr'))
    expect(gridOf(reportOf(sources, EVERYTHING))).toEqual(['Ana learning missed'])
  })

  it('says so when it leaves out words of a very long list, and keeps the troublesome ones', async () => {
    const spell = (index: number) =>
      `w${String(index).replace(/\d/g, (digit) => 'abcdefghij'.charAt(+digit))}`
    const words = Array.from({ length: MOST_WORDS + 1 }, (_, index) => spell(index))
    const sources = await sourcesOf([pupil('Ana', [round('wb', true)])], words.join('\n'))
    expect(reportOf(sources, PETS)).toMatchObject({ caveat: 'onlyMet', columns: [{ word: 'wb' }] })
    const rounds = words.map((word, index) => round(word, index < MOST_WORDS))
    const report = reportOf({ ...sources, everyone: [pupil('Ana', rounds)] }, PETS)
    expect(report).toMatchObject({ caveat: 'tooMany', rows: [{ missed: 1, learning: MOST_WORDS - 1 }] })
  })
})

describe('the words missed most', () => {
  const everyone = [
    pupil('Ana', [round('cat', false), round('cat', false), round('bark', false), round('fish', true)]),
    pupil('Ben', [round('bark', false)]),
  ]

  it('go by players rather than rounds', async () => {
    const { mostMissed } = reportOf(await sourcesOf(everyone), PETS)
    expect(mostMissed.map(({ word, missed }) => `${word} ${missed}`)).toEqual(['bark 2', 'cat 1'])
  })

  it('make a list with their clues and notes', async () => {
    const list = await practiceListOf(mostMissedWords(await sourcesOf(everyone), PETS), 'Again')
    expect(list).toMatchObject({
      title: 'Again',
      language: 'en',
      text: 'bark (verb) | Dogs do it\ncat | It purrs\n',
    })
  })

  it('make a list in their own language when theirs is out of reach', async () => {
    const sources = await sourcesOf([pupil('Ana', [round('γάτα', false)])], null)
    expect(await practiceListOf(mostMissedWords(sources, PETS), 'Again')).toMatchObject({
      language: 'el',
      text: 'γάτα\n',
    })
  })
})

it('exports names, classes and words as text', async () => {
  const sources = await sourcesOf([pupil('=1+1', [round('-ing', false)], { className: '@3; "A"' })], null)
  const csv = makeReportCsv(reportOf(sources, PETS), ENGLISH, 'de-DE')
  expect(Papa.parse(csv.trim(), { delimiter: ';' }).data).toEqual([
    ['Player', 'Class', 'Known', 'Learning', 'Missed', 'Not met', "'-ing"],
    ["'=1+1", `'@3; "A"`, '0', '0', '1', '0', 'Missed'],
  ])
})

it('adds a column of what was typed beside each word that was spelled, as text', () => {
  const timeline = [round('cat', true, { given: 'sound', typed: ['=kat', 'cat'] }), round('dog', false)]
  const report = reportOf({ everyone: [pupil('Ada', timeline)], lists: new Map(), language: 'en' }, PETS)
  const rows = Papa.parse<string[]>(makeReportCsv(report, ENGLISH, 'en-GB').trim()).data
  expect(rows.map((row) => row.slice(6))).toEqual([
    ['cat', 'cat (typed)', 'dog'],
    ['Learning', "'=kat / cat", 'Missed'],
  ])
})

it('counts spans in whole local days', () => {
  const march = (day: number, hour = 0) => new Date(2027, 2, day, hour).getTime()
  const days = { first: '2027-03-28', last: '2027-03-02' }
  expect(spanOf('always', march(30, 15), days)).toEqual({ from: null, until: null })
  expect(spanOf('today', march(30, 15), days).from).toBe(march(30))
  expect(spanOf('week', march(30, 15), days).from).toBe(march(24))
  expect(spanOf('between', 0, days)).toEqual({ from: march(2), until: march(29) })
  expect(spanOf('between', 0, { ...days, first: days.last })).toEqual({ from: march(2), until: march(3) })
})
