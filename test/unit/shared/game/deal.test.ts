import fc from 'fast-check'
import { expect, it } from 'vitest'
import { dealEndlessly, pickIndex } from '../../../../shared/game/deal'
import { createRandom } from '../../../../shared/game/random'

it('finds the one free index among many', () => {
  expect(pickIndex(100_000, (index) => index === 777, createRandom(1))).toBe(777)
})

it.each([0, 5])('finds nothing among %i taken ones', (count) => {
  expect(pickIndex(count, () => false, createRandom(1))).toBeUndefined()
})

it('deals every item once on each pass, and none twice running', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 20 }), fc.nat(), (count, seed) => {
      const dealer = dealEndlessly([...Array(count).keys()], createRandom(seed))
      const dealt = Array.from({ length: count * 3 }, () => dealer.next().value)
      for (const pass of [0, 1, 2])
        expect(new Set(dealt.slice(pass * count, (pass + 1) * count)).size).toBe(count)
      expect(dealt.filter((item, index) => item === dealt[index - 1])).toEqual([])
    }),
  )
})

it('repeats a lone item and ends with none', () => {
  const [first, second] = dealEndlessly(['a'], createRandom(1))
  expect([first, second, ...dealEndlessly([], createRandom(1))]).toEqual(['a', 'a'])
})
