import { createHash } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { addDays } from '../../../../../shared/results/dates'
import { dailyOrder } from '../../../../../shared/modes/daily/word'
import { DAILY_WORDS } from '../../../../../shared/lists/bundled'
import type { DailySetup } from '../../../../../shared/modes/daily/daily'
import { listNamed } from '../../../resources/bundled-lists'
import { openListOf } from '../../lists/lists'
import { LISTS, TestApp } from '../../game/session/test-app'

it('uses every word once before any comes again', () => {
  const dates = Array.from({ length: 400 }, (_, day) => addDays('2027-05-31', day))
  expect(new Set(dates.map(dailyOrder(400)))).toEqual(new Set(Array(400).keys()))
})

it('gives a date the same word in every release', () => {
  expect(['2027-01-01', '2027-01-02', '2030-02-28'].map(dailyOrder(400))).toEqual([239, 357, 374])
})

// The first release's own code gave these values, from its own list.
describe('the English word', () => {
  const words = listNamed('daily-words').entries.map(({ word }) => word)

  it.each([
    ['2026-12-25', 'polka'],
    ['2027-01-31', 'whisker'],
    ['2028-02-29', 'squirrel'],
    ['2040-07-04', 'picnic'],
  ])('of %s is still %s', (date, word) => {
    const app = new TestApp({ lists: [...LISTS.slice(0, 1), openListOf(words, DAILY_WORDS)] })
    expect(app.wakeOn(date).start({ kind: 'daily' }).secret).toBe(word)
  })

  it('of each date in a whole cycle is still the same', () => {
    const indexOn = dailyOrder(words.length)
    const cycle = Array.from({ length: 1100 }, (_, day) => words[indexOn(addDays('2026-01-01', day))])
    expect(createHash('sha256').update(cycle.join(' ')).digest('hex')).toBe(
      '70262a97b8fab23aedcc895ff9ecc5c2e47331225eb70cbb59937491987ab6e9',
    )
  })
})

const FRENCH = { ...openListOf(['nord', 'ouest'], `${DAILY_WORDS}-fr`), language: 'fr' }
const started = (): TestApp => new TestApp({ lists: [...LISTS, FRENCH] }).start({ kind: 'daily' })
const choose = (app: TestApp, setup: Partial<DailySetup> = {}): TestApp =>
  app.start({ kind: 'daily', setup: { language: 'en', ...setup } })
const datesOf = ({ history }: TestApp) => history.map(({ daily }) => daily?.date)

it('does not start over on the same day', () => {
  const app = started().lose()
  const { play } = app
  expect(app.next().session.mode.kind).toBe('solo')
  expect(app.relaunch().start({ kind: 'daily' }).play).toEqual(play)
})

it('brings the new word when the app was open overnight', () => {
  for (const app of [started(), started().win()]) {
    const { secret } = app
    expect(app.wakeOn('2027-02-01').session.mode).toMatchObject({ kind: 'daily', date: '2027-02-01' })
    expect(app.secret).not.toBe(secret)
  }
})

it('lets a word begun before midnight be finished first', () => {
  const app = started().type('z').wakeOn('2027-02-01')
  expect(app.session.mode).toMatchObject({ date: '2027-01-31' })
  expect(app.win().next().session.mode).toMatchObject({ date: '2027-02-01' })
  expect(datesOf(app)).toEqual(['2027-01-31'])
})

it.each(['2027-01-30', '2027-01-20'])('gives no credit when the clock is set back to %s', (date) => {
  const app = started().lose().wakeOn(date).win().wakeOn('2027-01-31').win()
  expect([app.history.length, app.results.score.wins]).toEqual([1, 0])
  expect(app.wakeOn('2027-02-01').win().history).toHaveLength(2)
})

it.each(['2027-02-05', '2037-01-01'])('goes on when a clock that was wrongly at %s is put right', (wrong) => {
  const app = started().win().wakeOn(wrong).win()
  for (const date of ['2027-02-01', '2027-02-02', addDays(wrong, -1), wrong]) app.wakeOn(date).win()
  expect(datesOf(app)).toEqual(['2027-01-31', wrong, '2027-02-01', '2027-02-02', addDays(wrong, -1)])
})

it('offers the day that it is, when a later word was dealt abroad and not begun', () => {
  expect(datesOf(started().win().wakeOn('2027-02-02').wakeOn('2027-02-01').win())).toEqual([
    '2027-01-31',
    '2027-02-01',
  ])
})

it('counts the finished word of the first release as played', () => {
  const app = started().lose()
  app.saved = { ...app.saved, mode: { kind: 'daily', date: '2027-01-31' } }
  expect(app.relaunch().wakeOn('2027-02-01').wakeOn('2027-01-31').status.outcome).toBe('lost')
})

it('keeps each language’s word apart', () => {
  const app = choose(started().type('z'), { language: 'fr' }).relaunch()
  expect(['nord', 'ouest']).toContain(app.secret)
  expect(app.win().wakeOn('2027-02-01').play.round.rules.language).toBe('fr')
  expect(choose(app).status).toMatchObject({ outcome: 'playing', misses: 1 })
  expect(app.history).toMatchObject([{ listId: FRENCH.id, daily: { date: '2027-01-31' } }])
})

describe('a past day', () => {
  const past = '2027-01-30'

  it('has the word that it had, and leaves today’s round waiting', () => {
    const app = choose(started().type('z'), { past }).relaunch().wakeOn('2027-01-31')
    expect(app.secret).toBe(started().wakeOn(past).secret)
    expect(app.input({ kind: 'hint' }).win().history).toMatchObject([
      { daily: { date: past, isPast: true, hints: 1 } },
    ])
    expect(choose(app).status).toMatchObject({ outcome: 'playing', misses: 1 })
  })

  it.each(['2027-01-31', '2027-02-01', '2026-01-30'])('cannot be %s', (date) => {
    const app = started()
    const { session } = app
    expect(choose(app, { past: date }).session).toBe(session)
  })

  it('is finished before another is begun', () => {
    const app = choose(choose(started(), { past }).type('z'), { past: '2027-01-02' })
    expect(app.session.mode).toMatchObject({ date: past })
  })

  it('gives no second try at a word, whichever way round', () => {
    const app = choose(started(), { past }).lose()
    choose(choose(app, { past: '2027-01-02' }).lose(), { past }).win()
    choose(app.wakeOn(past)).lose()
    choose(app.wakeOn('2027-02-01'), { past: '2027-01-31' })
    expect(app.session.mode).toMatchObject({ date: '2027-02-01' })
    expect(datesOf(app)).toEqual([past, '2027-01-02', '2027-01-31'])
  })
})

it.each([
  ['back', '2026-01-31'],
  ['ahead', '2028-01-31'],
])('shows today’s result again once a clock that was a year %s is put right', (_, wrong) => {
  for (const meanwhile of [
    (app: TestApp) => app,
    (app: TestApp) => app.type('z'),
    (app: TestApp) => app.win(),
  ]) {
    const app = new TestApp().start({ kind: 'daily' }).win()
    const { play } = app
    meanwhile(app.wakeOn(wrong)).relaunch().wakeOn('2027-01-31')
    expect([app.session.mode, app.play]).toMatchObject([{ date: '2027-01-31' }, play])
    expect(app.wakeOn('2027-02-01').session.mode).toMatchObject({ date: '2027-02-01' })
  }
})
