import { expect, test } from 'vitest'
import { missesShown, moodOf, progressOf } from '../../../../renderer/scenes/scene'
import { ALL_LIVES, losingRound, steps } from './rounds'

const MOODS = ['happy', 'unsure', 'worried', 'surprised', 'sheepish']

test.each(ALL_LIVES)('with %i lives, the face starts happy and only grows more worried', (lives) => {
  const moods = losingRound(lives).map(moodOf)
  expect([moods[0], moods.at(-1)]).toEqual(['happy', 'sheepish'])
  expect(Math.min(...steps(moods.map((mood) => MOODS.indexOf(mood))))).toBeGreaterThanOrEqual(0)
  expect(moods.at(-2)).toBe(lives === 1 ? 'happy' : 'surprised')
})

test('a win is joyful however close it was', () => {
  expect(moodOf({ lives: 7, lost: 6, outcome: 'won' })).toBe('joyful')
})

test('a round that is given up shows the finished picture', () => {
  const givenUp = { lives: 7, lost: 2, outcome: 'lost' } as const
  expect([missesShown(givenUp), progressOf(givenUp)]).toEqual([7, 1])
})
