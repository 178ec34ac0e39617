import { drop } from '../drawing/faces'
import { cloud, flower, land, tuft } from '../drawing/scenery'
import { cord, line, oval, placed, solid, wash, type Shape } from '../drawing/shapes'

const REEDS = [
  line('M0 0q-2-28-8-50M8 0q1-20 6-38M3 0q-8-14-19-20', 2.4, 'leaf'),
  ...cord('M-8-48l-4-13M14-37l4-11', 'hair', 4),
]

/** The park, with the pond that waits below. */
export const PARK: Shape[] = [
  ...cloud({ x: 60, y: 170, size: 0.72 }),
  ...cloud({ x: 350, y: 214, size: 0.55 }),
  ...land('grass', 'hill'),
  solid('M82 352c4-17 62-19 112-18s116 2 120 20c2 20-66 28-118 27s-118-8-114-29Z', 'water', 2.6),
  line('M106 358q10 3 20 1M226 370q12 2 24-1', 2.4, 'white'),
  ...placed(REEDS, { x: 76, y: 354 }),
  ...flower({ x: 354, y: 356, turn: 8 }, 'red'),
  ...flower({ x: 32, y: 356, turn: -8, size: 0.8 }, 'white'),
  tuft(322, 374),
]

/** The rainbow that she flies over after a win. */
export const RAINBOW = (['red', 'orange', 'yellow', 'green', 'blue'] as const).map((tint, index) => {
  const radius = 168 - index * 10
  return line(`M${200 - radius} 326V310A${radius} ${radius} 0 0 1 ${200 + radius} 310V326`, 10.5, tint)
})

/** A duck that faces left, afloat at the origin. */
export const DUCK: Shape[] = [
  solid('M-19-25l-11 3q4 5 12 2Z', 'orange', 2),
  solid('M-12-16c-13-7-6-22 4-19c8 2 8 11 5 17q14 3 24-7c4 16-2 25-18 25s-21-8-15-16Z', 'white', 2.6),
  wash(oval(-12, -27, 1.9), 'coal'),
  line('M-2-11q7 6 13-2', 2, 'coal'),
]

/** The ripples round someone who sits in the pond. */
export const WATERLINE: Shape[] = [
  line('M112 346q8 7 18 4q10 3 20 0q10 3 20 0q10 3 20 0q10 3 20 0q10 3 20 0q10 2 16-4', 3),
  line('M140 363q44 9 88-1', 2.4, 'white'),
]

/** The water that her landing throws up. */
export const SPLASH: Shape[] = [
  { x: 112, y: 318, turn: 125 },
  { x: 118, y: 286, turn: 145, size: 1.2 },
  { x: 94, y: 292, turn: 125, size: 0.8 },
].flatMap((place) => placed([drop(0, -8)], place))

/** The last balloon, far away. */
export const LOST_BALLOON = placed(
  [line('M0 14q-8 12-3 20t-6 20', 1.3), solid('M0 13c-17-7-15-27 0-27s17 20 0 27l3 4h-6Z', 'red', 2)],
  { x: 300, y: 66, turn: 16 },
)
