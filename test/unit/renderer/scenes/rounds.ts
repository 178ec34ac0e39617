import type { Placement } from '../../../../renderer/scenes/drawing/shapes'
import type { SceneProps } from '../../../../renderer/scenes/scene'
import { MOST_LIVES } from '../../../../shared/game/round'

/** Every number of lives that a round can have. */
export const ALL_LIVES = Array.from({ length: MOST_LIVES }, (_, index) => index + 1)

/** What a scene is given at each step of a round that is lost miss by miss. */
export const losingRound = (lives: number): SceneProps[] =>
  Array.from({ length: lives + 1 }, (_, lost) => ({
    lives,
    lost,
    outcome: lost < lives ? 'playing' : 'lost',
  }))

/** From each number to the next. */
export const steps = (values: number[]): number[] =>
  values.slice(1).map((value, index) => value - (values[index] ?? 0))

/** The least distance between any two places, at the scale of what stands there. */
export const smallestGap = (places: Placement[]): number =>
  Math.min(
    ...places.flatMap((a, index) =>
      places.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y) / (a.size ?? 1)),
    ),
  )
