import { expect, it } from 'vitest'
import { addDays } from '../../../../../shared/results/dates'
import { resultsOf, type DayResult } from '../../../../../shared/modes/daily/results'
import { streaksOf } from '../../../../../shared/modes/daily/streak'
import { createRandom, randomBelow } from '../../../../../shared/game/random'
import { DAILY_WORDS } from '../../../../../shared/lists/bundled'
import { openListOf } from '../../lists/lists'
import { oneOf } from '../../game/session/random-actions'
import { TestApp } from '../../game/session/test-app'

const FIRST = '2027-01-01'
const HOUR = 3_600_000
const ZONES = [-720, -480, -300, -60, 0, 60, 120, 330, 540, 660, 840]

/** A day is won, lost, played later or not played: `w`, `l`, `p` or `-`. Its zone may follow, in hours. */
const dayOf = (text: string, index: number): DayResult => ({
  date: addDays(FIRST, index),
  zones: [Number(text.slice(1)) * 60],
  won: !text.startsWith('l'),
  isPast: text.startsWith('p'),
  word: '',
  misses: 0,
  hints: 0,
})

it.each([
  ['nothing played', '-', 0, 0],
  ['wins up to today', 'w w w', 3, 3],
  ['today not played yet', 'w w -', 2, 2],
  ['yesterday missed', 'w w - -', 0, 2],
  ['a gap', 'w w w - w', 1, 3],
  ['a loss today', 'w w l', 0, 2],
  ['a loss earlier', 'w l w w', 2, 2],
  ['a gap filled later', 'w w p w', 1, 2],
  ['only past days', 'p p -', 0, 0],
  ['Los Angeles to Sydney', 'w-8 w-8 - w+11', 3, 3],
  ['just landed in Sydney', 'w-8 w-8 - -+11', 2, 2],
  ['two days missed on that journey', 'w-8 - - w+11', 1, 1],
  ['the widest jump', 'w-12 - - w+14', 2, 2],
  ['a day missed going west', 'w+11 - w-8', 1, 1],
  ['a day missed as the clocks go back', 'w+1 - w+0', 1, 1],
  ['the clocks going back', 'w+1 w+1 w+0', 3, 3],
])('counts the streak with %s', (_, days, current, best) => {
  const texts = days.split(' ')
  const all = texts.map(dayOf)
  const results = all.filter((_, index) => !texts[index]?.startsWith('-'))
  expect(streaksOf(results, all.at(-1) ?? dayOf('-', 0))).toEqual({ current, best })
})

it('keeps a streak that is a day ahead after going west, and ignores a word from a wrong clock', () => {
  const results = [dayOf('w+11', 0), dayOf('w+11', 1), dayOf('l', 900)]
  expect(streaksOf(results, dayOf('--8', 0))).toEqual({ current: 2, best: 2 })
})

const list = openListOf(['north'], DAILY_WORDS)
const SEEDS = Array.from({ length: 20 }, (_, seed) => seed + 1)

/** Sets a app's calendar, and tells the hour on its clock. */
function goTo(app: TestApp, time: number, zone: number): number {
  const local = new Date(time + zone * 60_000)
  app.zone = zone
  app.wakeOn(local.toISOString().slice(0, 10))
  return local.getUTCHours()
}

it.each(SEEDS)('never breaks the streak of a traveller who plays each day (seed %i)', (seed) => {
  const random = createRandom(seed)
  const habit = randomBelow(24, random)
  const app = new TestApp().start({ kind: 'daily' })
  let zone = 0
  for (let hour = 0; hour < 24 * 30; hour++) {
    if (hour % 125 === 124) zone = oneOf(ZONES, random)
    if (goTo(app, Date.parse(FIRST) + hour * HOUR, zone) >= habit) app.win()
    const { current } = streaksOf(resultsOf(app.history, list), { date: app.today, zones: [zone] })
    expect(current).toBe(app.history.length)
  }
  expect(app.history.length).toBeGreaterThanOrEqual(26)
})

it.each(SEEDS)('never gives a second try, whatever the clock does (seed %i)', (seed) => {
  const random = createRandom(seed)
  const app = new TestApp()
  const roundOf = new Map<string, string>()
  let time = Date.parse(FIRST)
  for (let step = 0; step < 200; step++) {
    time += oneOf([1, -1, 9, 24, 24, 24, -24, -96, 120, 1000, -1000], random) * HOUR
    goTo(app, time, oneOf(ZONES, random))
    const past = random() < 0.3 ? addDays(app.today, -randomBelow(4, random)) : undefined
    app.start({ kind: 'daily', setup: { language: 'en', past } })
    if (random() < 0.2) continue
    const { mode } = (random() < 0.3 ? app.type('z') : app.lose()).session
    if (mode.kind !== 'daily') continue
    expect(roundOf.get(mode.date) ?? app.play.id).toBe(app.play.id)
    roundOf.set(mode.date, app.play.id)
    if (random() < 0.2) app.relaunch()
  }
  expect(new Set(app.history.map(({ daily }) => daily?.date)).size).toBe(app.history.length)
  expect(app.history.length).toBeGreaterThan(30)
})
