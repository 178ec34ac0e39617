import { expect, it } from 'vitest'
import { guesserOf, scoreDuel, startDuel, swapPlayers } from '../../../../shared/modes/duel'

const first = startDuel(['Ana', 'Ben'])

it('takes turns to guess', () => {
  expect([first, swapPlayers(first), swapPlayers(swapPlayers(first))].map(guesserOf)).toEqual([1, 0, 1])
})

it.each([
  [first, true, [0, 1]],
  [first, false, [1, 0]],
  [swapPlayers(first), true, [1, 0]],
])('gives the point to the guesser only for a win (%#)', (duel, guessed, scores) => {
  expect(scoreDuel(duel, guessed).scores).toEqual(scores)
  expect(duel.scores).toEqual([0, 0])
})
