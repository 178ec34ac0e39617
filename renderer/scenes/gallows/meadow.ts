import { bird, cloud, flower, land, SKY, sun, tuft } from '../drawing/scenery'
import { cord, line, partyTint, pencilled, placed, solid, type Shape } from '../drawing/shapes'

const BUTTERFLY: Shape[] = [
  pencilled('M338 308c-12-14-4-22 2-30s2-16 6-26', 1.6),
  ...placed(
    [
      solid(
        'M0 0c-6-18-22-14-16-2q2 3 6 4c-8 8 4 16 10 2c6 14 18 6 10-2q4-1 6-4c6-12-10-16-16 2Z',
        'orange',
        2,
      ),
      line('M0-5v13M0-5q-1-6-4-8M0-5q1-6 4-8', 2),
    ],
    { x: 352, y: 238, turn: 24 },
  ),
]

/** All that is there before the first miss. */
export const MEADOW: Shape[] = [
  ...SKY,
  ...cloud({ x: 44, y: 118, size: 0.62 }),
  ...land('grass', 'hill'),
  ...BUTTERFLY,
  ...flower({ x: 346, y: 352, turn: 6, size: 1.25 }, 'red'),
  ...flower({ x: 370, y: 350, turn: 14, size: 0.85 }, 'white'),
  ...flower({ x: 28, y: 354, turn: -10, size: 0.9 }, 'violet'),
  ...flower({ x: 146, y: 384, turn: -6, size: 0.75 }, 'white'),
  tuft(84, 374),
  tuft(176, 346),
  tuft(288, 380),
]

/** A bird that watches from the grass until there is a beam to sit on. */
export const BIRD = bird('blue')
export const PERCHES = { grass: { x: 212, y: 374 }, beam: { x: 172, y: 42 } }

/** The sun, which is the moon in the dark theme. */
export const SUN = sun('by-day')

/** The shower that hides the sun after a loss. */
export const RAIN_CLOUD = cloud({ x: 337, y: 80, size: 1.15 }, 'storm')
export const RAIN = [
  line('M312 122l-4 11M334 124l-4 11M356 122l-4 11M320 144l-4 11M343 146l-4 11M372 138l-4 11', 3, 'blue'),
]

/** What hangs from the beam after a win: the snapped rope and a string of flags. */
export const BUNTING: Shape[] = [
  ...cord('M232 64q-1 10 3 20', 'yellow', 3.5),
  line('M233 88l-4 7M236 88l1 8M239 86l6 6', 2),
  line('M112 74Q170 116 224 66', 2),
  ...[
    { x: 127, y: 83, turn: 26 },
    { x: 150, y: 92, turn: 12 },
    { x: 174, y: 93, turn: -6 },
    { x: 197, y: 85, turn: -24 },
    { x: 216, y: 73, turn: -36 },
  ].flatMap((place, index) => placed([solid('M-9 0h18l-9 21Z', partyTint(index), 2)], place)),
]
