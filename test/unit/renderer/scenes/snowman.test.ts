import { expect, test } from 'vitest'
import { sproutsAfter } from '../../../../renderer/scenes/snowman/field'
import { poseAt } from '../../../../renderer/scenes/snowman/melting'
import { progressOf } from '../../../../renderer/scenes/scene'
import { ALL_LIVES, losingRound, steps } from './rounds'

test.each(ALL_LIVES)('with %i lives, every miss lowers the snowman and brings up a new shoot', (lives) => {
  const poses = losingRound(lives).map((props) => poseAt(progressOf(props)))
  expect(Math.min(...steps(poses.map(({ face }) => face.y)))).toBeGreaterThan(4)
  // Only the last miss lays his scarf out on the puddle.
  expect(poses.map(({ scarf }) => scarf.size)).toEqual([...Array(lives).fill(1), 1.3])
  expect(new Set(sproutsAfter(lives).map((sprout) => JSON.stringify(sprout))).size).toBe(lives)
})

test('outlines keep their commands as they melt, so that they can glide', () => {
  const commandsAt = (melted: number): string[] => {
    const { body, head, puddle } = poseAt(melted)
    return [...body, ...head, ...puddle].map(({ d }) => d.replace(/[-\d. ]/g, ''))
  }
  expect(commandsAt(0.5)).toEqual(commandsAt(0))
  expect(commandsAt(1)).toEqual(commandsAt(0))
})
