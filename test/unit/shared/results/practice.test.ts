import { expect, it } from 'vitest'
import { dueWords, withAttempt } from '../../../../shared/results/practice'
import { NO_PROGRESS, type Progress } from '../../../../shared/results/progress'

/** Progress after rounds written as `word:won:occasion`. */
const after = (rounds: string): Progress =>
  rounds.split(' ').reduce((progress, round, index) => {
    const [word = '', result, occasion = ''] = round.split(':')
    return withAttempt(progress, { roundId: `${index}`, entry: { word }, won: result === 'won', occasion })
  }, NO_PROGRESS)

it.each([
  ['cat:won:mon', true],
  ['cat:lost:mon', false],
  ['cat:won:mon cat:lost:tue', false],
  ['cat:lost:mon cat:won:mon cat:won:mon', false],
  ['cat:lost:mon cat:won:mon cat:won:tue', true],
  ['cat:lost:mon cat:won:mon cat:lost:tue cat:won:tue', false],
])('after %s, mastered is %s', (rounds, isMastered) => {
  const { mastered, learning, played } = after(rounds)
  expect([mastered.length, learning.length, played]).toEqual([+isMastered, +!isMastered, ['cat']])
})

it.each([
  ['cat:lost:mon a:won:mon', 'mon', []],
  ['cat:lost:mon a:won:mon b:won:mon', 'mon', ['cat']],
  ['cat:lost:mon dog:lost:mon a:won:mon b:won:mon', 'mon', ['cat', 'dog']],
  ['cat:lost:mon cat:won:mon a:won:mon b:won:mon', 'mon', []],
  ['cat:lost:mon cat:won:mon', 'tue', ['cat']],
])('after %s, on %s brings back %j', (rounds, occasion, due) =>
  expect(dueWords(after(rounds), occasion)).toEqual(due),
)

it('lists a word as missed until it is won', () => {
  expect(after('cat:lost:mon dog:lost:mon cat:won:mon').missed).toEqual([{ word: 'dog' }])
})

it('counts a round once, even if it is finished again after a crash', () => {
  const progress = after('cat:lost:mon')
  expect(withAttempt(progress, { roundId: '0', entry: { word: 'cat' }, won: false, occasion: 'mon' })).toBe(
    progress,
  )
})

it.each([
  ['cat:won:a', [], undefined],
  ['cat:lost:a cat:won:a cat:won:b', [], ['cat']],
  ['cat:lost:a cat:won:a cat:lost:a', [{ word: 'cat' }], undefined],
])('after %s has %j missed and %j made up for', (rounds, missed, madeUp) => {
  expect([after(rounds).missed, after(rounds).madeUp]).toEqual([missed, madeUp])
})
