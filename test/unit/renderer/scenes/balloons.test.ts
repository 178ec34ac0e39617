import { expect, test } from 'vitest'
import { balloonsLeft, bunchOf, gripOf } from '../../../../renderer/scenes/balloons/bunch'
import { ALL_LIVES, losingRound, smallestGap, steps } from './rounds'

test.each(ALL_LIVES)('with %i lives, every miss costs a balloon and some height', (lives) => {
  const round = losingRound(lives)
  expect(round.map(balloonsLeft)).toEqual(round.map(({ lost }) => lives - lost))
  expect(Math.min(...steps(round.map((props) => gripOf(props).y)))).toBeGreaterThan(0)
})

test.each(ALL_LIVES)('a bunch of %i is inside the picture, with no balloon hidden by another', (lives) => {
  const places = bunchOf(lives).map(({ place }) => place)
  const grip = gripOf({ lives, lost: 0, outcome: 'playing' })
  expect(places).toHaveLength(lives)
  expect(smallestGap(places)).toBeGreaterThan(35)
  for (const { x, y, size = 1 } of places) {
    expect(grip.y + y - 33 * size).toBeGreaterThan(0)
    expect(grip.x + Math.abs(x) + 33 * size).toBeLessThan(400)
  }
})
