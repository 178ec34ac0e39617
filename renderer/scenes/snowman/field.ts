import { MOST_LIVES } from '../../../shared/game/round'
import { backdrop, cloud, flower, land, sun, tuft } from '../drawing/scenery'
import { between, line, placed, solid, wash, type Placement, type Shape } from '../drawing/shapes'

const fir = (place: Placement): Shape[] =>
  placed(
    [
      line('M0 0v-10', 4),
      solid(
        'M0-72q6 14 15 23l-7 1q6 12 15 19l-8 1q6 11 14 17q-29 6-58 0q8-6 14-17l-8-1q9-7 15-19l-7-1q9-9 15-23Z',
        'teal',
        2.4,
      ),
      line('M-6-54q5 4 11 0M-11-34q10 5 20 0', 3.5, 'white'),
    ],
    place,
  )

/** The snowy field. */
export const FIELD: Shape[] = [
  backdrop('sky'),
  ...cloud({ x: 66, y: 88, size: 0.75 }),
  ...land('drift', 'cloud'),
  ...fir({ x: 46, y: 332 }),
  ...fir({ x: 356, y: 330, size: 0.72 }),
]

/** The sun, which shines on the snowman in the dark theme too. */
export const SUN = sun('sunbeam')

/** The grass that shows through as the snow goes. */
export const THAW = [
  wash('M10 341C110 321 290 321 391 339C394 372 330 392 200 393C80 394 8 376 10 341Z', 'grass'),
]

/** What comes up once the snowman has gone. */
export const SPRING: Shape[] = [
  ...flower({ x: 104, y: 322, turn: -8, size: 1.3 }, 'red'),
  ...flower({ x: 140, y: 320, turn: 4, size: 0.9 }, 'white'),
  ...flower({ x: 262, y: 320, turn: 4, size: 1.15 }, 'violet'),
]

/** The snow cloud that covers the sun after a win. */
export const SNOW_CLOUD = cloud({ x: 330, y: 83, size: 1.2 })

const FLAKE = [line('M0-8V8M-7-4L7 4M-7 4L7-4', 2.4, 'blue')]
const FLAKE_SPOTS = [
  [34, 142],
  [76, 216],
  [30, 228],
  [112, 44],
  [118, 128],
  [252, 30],
  [288, 128],
  [330, 118],
  [368, 148],
  [330, 222],
  [372, 236],
  [92, 280],
  [304, 282],
  [156, 26],
] as const

/** Fresh snow, a drawing for each flake. */
export const FLAKES = FLAKE_SPOTS.map(([x, y], index) =>
  placed(FLAKE, { x, y, turn: index * 17, size: 0.7 + (index % 3) * 0.22 }),
)

/** Shoots along the edge of the field, on alternate sides and spread evenly however many there are. */
const SPROUTS = Array.from({ length: MOST_LIVES }, (_, index) => {
  const across = (index % 2 === 0 ? -1 : 1) * between(0.08, 0.9, (((index >> 1) * 5 + 11) % 13) / 12)
  return [tuft(196 + across * 190, 345 + 44 * Math.sqrt(1 - across ** 2))]
})

/** The grass that has come up after some misses: a shoot for each. */
export const sproutsAfter = (misses: number): Shape[][] => SPROUTS.slice(0, misses)
