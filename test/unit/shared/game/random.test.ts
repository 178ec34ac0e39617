import fc from 'fast-check'
import { expect, it } from 'vitest'
import { createRandom, randomBelow, shuffled } from '../../../../shared/game/random'

it('spreads the first numbers of neighbouring seeds evenly', () => {
  const firsts = Array.from({ length: 6000 }, (_, seed) => randomBelow(6, createRandom(seed)))
  const counts = [0, 1, 2, 3, 4, 5].map((side) => firsts.filter((first) => first === side).length)
  expect(counts.reduce((sum, count) => sum + count)).toBe(6000)
  expect(Math.min(...counts)).toBeGreaterThan(900)
})

it('shuffles without losing an item, the same way for the same seed', () => {
  fc.assert(
    fc.property(fc.array(fc.nat()), fc.nat(), (items, seed) => {
      const result = shuffled(items, createRandom(seed))
      expect(result.toSorted()).toEqual(items.toSorted())
      expect(shuffled(items, createRandom(seed))).toEqual(result)
    }),
  )
})
