import { expect, test } from 'vitest'
import { archOf, levelAt } from '../../../../renderer/scenes/hearts/layout'
import { ALL_LIVES, smallestGap } from './rounds'

test.each(ALL_LIVES)('%i hearts stand inside the picture without touching', (lives) => {
  const places = archOf(lives)
  expect(places).toHaveLength(lives)
  expect(smallestGap(places)).toBeGreaterThan(50)
  for (const { x, y, size = 1 } of places)
    expect(Math.max(Math.abs(x - 200), Math.abs(y - 200)) + 26 * size).toBeLessThan(200)
})

test('the big heart is full at the start and empty at the end', () => {
  const depths = (drained: number): number[] =>
    (levelAt(drained).match(/(?<=% )[-\d.]+/g) ?? []).slice(0, -2).map(Number)
  expect(depths(0).length).toBeGreaterThan(2)
  expect(Math.max(...depths(0))).toBeLessThanOrEqual(0)
  expect(Math.min(...depths(1))).toBeGreaterThanOrEqual(100)
})
