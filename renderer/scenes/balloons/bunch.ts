import {
  between,
  line,
  partyTint,
  placed,
  solid,
  type Placement,
  type Point,
  type Shape,
} from '../drawing/shapes'
import type { SceneProps } from '../scene'
import { missesShown, progressOf } from '../staging'

/** One balloon, measured from the hand that holds them all. */
export interface Balloon {
  place: Placement
  string: Shape[]
  /** The balloon, and what flies apart when it pops, each about the origin. */
  skin: Shape[]
  shreds: Shape[]
}

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5))
const SKIN = 'M0-31C17-32 27-19 26-4C25 12 12 26 0 30C-12 26-26 12-26-5C-26-20-16-30 0-31Z'
const KNOT = 'M0 30l-5 7q5 2 10 0Z'
const KNOT_DEPTH = 36
const BURST = [0, 60, 120, 180, 240, 300]

/** Up to five stand in a fan. More pack as the seeds of a sunflower do, from the middle outwards. */
function spotOf(index: number, count: number): Point {
  if (count <= 5) {
    const angle = (index - (count - 1) / 2) * 0.5
    return { x: Math.sin(angle) * 100, y: -Math.cos(angle) * (index % 2 === 0 ? 108 : 96) }
  }
  const reach = Math.sqrt((index + 0.5) / count)
  const angle = index * GOLDEN_ANGLE + 1
  return { x: Math.cos(angle) * reach * between(84, 140, count / 26), y: -96 + Math.sin(angle) * reach * 48 }
}

function balloonAt(spot: Point, size: number, index: number): Balloon {
  const tilt = Math.atan2(spot.x, -spot.y) * 0.55
  const knot = {
    x: spot.x - Math.sin(tilt) * KNOT_DEPTH * size,
    y: spot.y + Math.cos(tilt) * KNOT_DEPTH * size,
  }
  const tint = partyTint(index)
  return {
    place: { ...spot, size, turn: (tilt * 180) / Math.PI },
    string: [line(`M0 0Q${knot.x * 0.7} ${knot.y * 0.45} ${knot.x} ${knot.y}`, 1.3)],
    skin: [solid(KNOT, tint, 2.2), solid(SKIN, tint, 3.2), line('M-17-8q0-11 10-15', 4, 'white')],
    shreds: BURST.flatMap((turn) =>
      placed([solid('M-6-24l4-10l3 5l6-4l-2 11Z', tint, 1.6), line('M14-26l6-10', 2.4)], {
        x: 0,
        y: 0,
        turn,
      }),
    ),
  }
}

/** A balloon for each life, from the back of the bunch to the front. They pop from the front. */
export function bunchOf(lives: number): Balloon[] {
  const size = Math.min(1.15, 1.62 / lives ** 0.28)
  return Array.from({ length: lives }, (_, index) => spotOf(index, lives))
    .map((spot, index) => balloonAt(spot, size, index))
    .sort((a, b) => a.place.y - b.place.y)
}

/** How many balloons are whole. */
export const balloonsLeft = (props: SceneProps): number => props.lives - missesShown(props)

/** Where her hand is: lower with every miss, in the pond after a loss, and up and away after a win. */
export function gripOf(props: SceneProps): Placement {
  if (props.outcome === 'lost') return { x: 238, y: 288 }
  if (props.outcome === 'won') return { x: 228, y: 166, turn: 7 }
  return { x: 222, y: between(172, 236, progressOf(props)) }
}
