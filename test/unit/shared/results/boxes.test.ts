import { expect, it } from 'vitest'
import { dueToday } from '../../../../shared/results/boxes'
import { countDue } from '../../../../shared/results/carry-over'
import { withAttempt } from '../../../../shared/results/practice'
import { NO_PROGRESS, type Progress } from '../../../../shared/results/progress'
import { joinedProgress } from '../../../../shared/results/reset'
import { openListOf } from '../lists/lists'
import { TestApp } from '../game/session/test-app'

const dayOf = (day: number): string => new Date(Date.UTC(2027, 0, 31 + day)).toISOString().slice(0, 10)

/** Progress after rounds of `cat`, each `+` or `-` and the number of its day. */
const after = (rounds: string, isPractice = true): Progress =>
  rounds.split(' ').reduce((progress, round, index) => {
    const occasion = dayOf(Number(round.slice(1)))
    const won = round.startsWith('+')
    return withAttempt(progress, { roundId: `${index}`, entry: { word: 'cat' }, won, occasion, isPractice })
  }, NO_PROGRESS)

it.each([
  ['-0', 0, false],
  ['-0 -0', 1, false],
  ['-0 +0', 1, false],
  ['-0 +0 +0', 1, false],
  ['-0 +0 +1', 4, true],
  ['-0 +0 +1 +2', 4, true],
  ['-0 +0 +1 +4', 11, true],
  ['-0 +0 +1 +4 +11', 41, true],
  ['-0 +0 +1 +4 +11 +41', 71, true],
  ['-0 +0 +1 +4 -11', 11, false],
  ['+0', 3, true],
])('after %s a word is next due on day %i', (rounds, day, isMastered) => {
  const progress = after(rounds)
  const last = Number(/\d+$/.exec(rounds))
  const days = Array.from({ length: 99 }, (_, later) => last + later)
  expect(days.find((other) => dueToday(progress, dayOf(other)).length > 0)).toBe(day)
  expect(progress.mastered.includes('cat')).toBe(isMastered)
})

it('does not ask again for a word that was won at first sight outside Practice', () =>
  expect(dueToday(after('+0', false), dayOf(90))).toEqual([]))

it('does not leave a word waiting for a date that a wrong clock gave', () =>
  expect([0, 399].map((day) => dueToday(after('+400'), dayOf(day)))).toEqual([['cat'], []]))

it('counts as due only the words that the list still has', () =>
  expect(
    [['cat', 'dog'], ['dog']].map((words) => countDue(after('-0'), openListOf(words), dayOf(1))),
  ).toEqual([1, 0]))

it('keeps stars and boxes when a reset is undone', () => {
  const since = { ...NO_PROGRESS, lastRound: 'later', stars: 2, reviews: [] }
  expect(joinedProgress({ ...after('+0'), stars: 3 }, since)).toMatchObject({
    stars: 5,
    reviews: [{ word: 'cat' }],
  })
})

it('takes a restart for the same day', () => {
  const app = new TestApp({ lists: [openListOf(['cat'], 'one')] }).lose().next().win()
  expect(app.relaunch().next().win().progressOf('one').mastered).toEqual([])
  expect(app.wakeOn(dayOf(1)).next().win().progressOf('one').mastered).toEqual(['cat'])
})

it('starts Practice with the mastered word that is due', () => {
  const app = new TestApp().start({ kind: 'practice' }, 'rhymes').win()
  const { secret } = app
  expect(app.wakeOn(dayOf(2)).next().win().wakeOn(dayOf(3)).next().secret).toBe(secret)
})

it.each([
  [40, 1],
  [4, 12],
])('shows every word to a player who loses %i rounds a day for %i days', (rounds, days) => {
  const app = new TestApp().start({ kind: 'practice' }, 'rhymes')
  for (let day = 0; day < days; day++) {
    app.wakeOn(dayOf(day))
    for (let round = 0; round < rounds; round++) app.lose().next()
  }
  expect(new Set(app.history.map(({ word }) => word)).size).toBe(14)
})
