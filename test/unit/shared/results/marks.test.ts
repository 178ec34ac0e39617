import Papa from 'papaparse'
import { expect, it } from 'vitest'
import { ENGLISH } from '../../../../shared/locales/english'
import { guestWith } from '../../../../shared/players/roster'
import { marksPages } from '../../../../shared/print/report-pages'
import { markbookOf, markOf, testsIn } from '../../../../shared/results/marks'
import { makeMarksCsv } from '../../../../shared/results/marks-text'
import { myWords } from '../../../../shared/results/my-words'
import { wordsStanding } from '../../../../shared/results/progress'
import { EVERYTHING } from '../../../../shared/results/report/scope'
import { wordsInPlay } from '../../../../shared/game/session/session'
import { TestApp } from '../game/session/test-app'
import { openListOf } from '../lists/lists'
import { when } from './events'

const TEST = { kind: 'spelling', setup: 'test' } as const

/** Answers the words of a test: `+` rightly, and `-` wrongly. */
function sit(app: TestApp, answers: string, given: 'sound' | 'shown' = 'sound'): TestApp {
  app.hasVoices = given === 'sound'
  for (const answer of answers)
    app
      .do({ kind: 'voice-changed' })
      .input({ kind: 'word', text: answer === '+' ? app.secret : '=oops' })
      .next()
  return app
}

const marksOf = (app: TestApp) => testsIn(app.results.timeline).map(markOf)
const bookOf = (...apps: TestApp[]) =>
  markbookOf(
    apps.map((app, index) => ({
      player: { ...guestWith(`${index}`), name: `=P${index}` },
      timeline: app.results.timeline,
    })),
    EVERYTHING,
    { language: 'en', resolveListId: (id) => id },
  )

it('keeps a mark whatever is played later, and gives a retake its own', () => {
  const app = sit(new TestApp().start(TEST), '+--').start({ kind: 'solo' })
  for (let round = 0; round < 6; round++) app.win().next()
  expect(marksOf(app)).toMatchObject([{ right: 1, size: 3, answered: 3, shown: 0 }])
  expect(wordsStanding(app.progressOf('pets'), 'known')).toHaveLength(1)
  expect(marksOf(sit(app.start(TEST), '++-'))).toMatchObject([{ right: 1 }, { right: 2 }])
})

it('marks a test whose words were showing as that, and knows none of them', () => {
  const app = sit(new TestApp().start(TEST), '+++', 'shown')
  expect(marksOf(app)).toMatchObject([{ right: 3, shown: 3 }])
  expect(wordsStanding(app.progressOf('pets'), 'known')).toEqual([])
})

it('does not forget that a word was shown when a voice comes later', () => {
  const app = sit(new TestApp().start(TEST), '+')
  app.hasVoices = false
  app.do({ kind: 'voice-changed' }).hasVoices = true
  app.do({ kind: 'settings-changed' })
  sit(app.start({ kind: 'solo' }).relaunch().start(TEST), '++')
  expect(marksOf(app)).toMatchObject([{ right: 3, shown: 1 }])
})

it('keeps the words of a test that waits while its list changes', () => {
  const app = sit(new TestApp().start(TEST), '+').start({ kind: 'solo' })
  app.lists = [openListOf(['newt'], 'pets')]
  sit(app.do({ kind: 'lists-changed' }).start(TEST).do({ kind: 'lists-changed' }), '+-')
  expect(marksOf(app)).toMatchObject([{ right: 2, size: 3, answered: 3 }])
  expect(app.history.map(({ word }) => word).sort()).toEqual(['cat', 'dog', 'fish'])
})

it('lets a teacher overrule a mark and take that back, and keeps what was typed', () => {
  const app = sit(new TestApp().start(TEST), '-++')
  const overrule = (isRight: boolean) =>
    app.append([
      {
        kind: 'overrule',
        ...when(app.now + Number(isRight)),
        answerId: app.history[0]?.id ?? '',
        isRight,
        by: 'teacher',
      },
    ])
  overrule(true)
  expect(marksOf(app)).toMatchObject([{ right: 3, isOverruled: true }])
  expect(app.history[0]).toMatchObject({ won: true, typed: ['=oops'], overruledBy: 'teacher' })
  expect(wordsStanding(app.progressOf('pets'), 'known')).toHaveLength(3)
  overrule(false)
  expect(marksOf(app)).toMatchObject([{ right: 2, isOverruled: false }])
})

it('has pupils by tests, latest first, and exports each sitting as numbers and text', () => {
  const first = sit(sit(new TestApp().start(TEST), '+--').start(TEST), '+++')
  sit(first.start(TEST, 'fruit'), '+-', 'shown')
  const book = bookOf(first, sit(new TestApp({ seed: 2 }).start(TEST), '---'))
  expect(book.rows.map(({ cells }) => cells.map((marks) => marks.map(({ right }) => right)))).toEqual([
    [[1], [1, 3]],
    [[], [0]],
  ])
  const rows = Papa.parse<string[]>(makeMarksCsv(book, ENGLISH, 'en-GB').trim()).data
  expect(rows.slice(1, 3).map((row) => [row[0], ...row.slice(4)])).toEqual([
    ["'=P0", '1', '5', 'unfinished, 2 answered, words shown'],
    ["'=P1", '', '', 'Not taken'],
  ])
  expect(
    marksPages({ ...book, tests: Array(5).fill(book.tests[0]) }).map(({ tests }) => tests.length),
  ).toEqual([3, 2])
})

it('shows a player none of the words that a test has still to ask', () => {
  const app = sit(new TestApp().start(TEST), '+')
  const decks = [...app.context().decks.values()]
  const rows = (search: string, hidden = wordsInPlay(app.session)) =>
    myWords(decks, { search, hidden, most: 9 })
  expect(rows('')).toMatchObject([{ entry: { word: app.history[0]?.word }, standing: 'known' }])
  expect(rows(' FÍS', [])).toMatchObject([{ entry: { word: 'fish' } }])
})
