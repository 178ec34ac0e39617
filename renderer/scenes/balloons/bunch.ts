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
import { missesShown, progressOf, type SceneProps } from '../scene'

/** One balloon, measured from the hand that holds them all. */
export interface Balloon {
  place: Placement
  string: Shape[]
  /** The balloon, and what flies apart when it pops, each about the origin. */
  skin: Shape[]
  shreds: Shape[]
}

const SKIN = 'M0-31C17-32 27-19 26-4C25 12 12 26 0 30C-12 26-26 12-26-5C-26-20-16-30 0-31Z'
const KNOT = 'M0 30l-5 7q5 2 10 0Z'
const KNOT_DEPTH = 36
const BURST = [0, 60, 120, 180, 240, 300]

/** For bunches of up to so many: the size of a balloon, and how far from the hand each arc of them is. */
const FANS = [
  { most: 3, size: 1.2, arcs: [112] },
  { most: 8, size: 1, arcs: [126, 78] },
  { most: 11, size: 0.88, arcs: [130, 84] },
  { most: 18, size: 0.74, arcs: [136, 102, 68] },
]
const FULLEST_FAN = { size: 0.62, arcs: [140, 114, 88, 62] }
const BALLOON_WIDTH = 53

/** Shares the balloons out among the arcs by their lengths, and stands them side by side on each. */
function spotsOf(count: number, { size, arcs }: typeof FULLEST_FAN): Point[] {
  const lengthOf = (some: number[]): number => some.reduce((sum, radius) => sum + radius, 0)
  const countBefore = (arc: number): number =>
    Math.round((count * lengthOf(arcs.slice(0, arc))) / lengthOf(arcs))
  return arcs.flatMap((radius, arc) => {
    const length = countBefore(arc + 1) - countBefore(arc)
    return Array.from({ length }, (_, index) => {
      const angle = ((index - (length - 1) / 2) * BALLOON_WIDTH * size) / radius
      return { x: Math.sin(angle) * radius * 1.08, y: -Math.cos(angle) * radius + (index % 2) * 4 }
    })
  })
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

/** A balloon for each life, from the back of the bunch to the front. They pop from the front, and the last flies off. */
export function bunchOf(lives: number): Balloon[] {
  const fan = FANS.find(({ most }) => lives <= most) ?? FULLEST_FAN
  return spotsOf(lives, fan)
    .sort((a, b) => a.y - b.y)
    .map((spot, index) => balloonAt(spot, fan.size, index))
}

/** How many balloons are whole. */
export const balloonsLeft = (props: SceneProps): number => props.lives - missesShown(props)

/** Where her hand is: lower with every miss, in the pond after a loss, and up and away after a win. */
export function gripOf(props: SceneProps): Placement {
  if (props.outcome === 'lost') return { x: 244, y: 266, size: 1.42 }
  if (props.outcome === 'won') return { x: 226, y: 170, turn: 6 }
  return { x: 218, y: between(170, 218, progressOf(props)) }
}
