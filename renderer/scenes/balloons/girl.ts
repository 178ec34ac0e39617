import { cord, line, mirrored, oval, partyTint, placed, solid, wash, type Shape } from '../drawing/shapes'

// The origin is the middle of the head, and the soles are at y = 164.

const LOWERED_ARM = [
  ...cord('M-30 56q-15 10-24 30', 'skin', 7),
  solid('M-17 37c-12 3-19 13-24 24l14 8l4-10', 'yellow'),
  solid('M-59 82c-10 5-9 18 0 18c6 1 9-3 9-6c6 0 6-8 0-9', 'skin', 3),
]
const RAISED_ARM = [
  ...cord('M-32 43q-27-10-33-48', 'skin', 7),
  solid('M-18 39q-9-1-18-8l-9 14q8 9 20 12', 'yellow'),
  solid(oval(-66, -12, 10), 'skin', 3),
]
const LEG = [
  ...cord('M-14 116q-2 14-1 26', 'skin', 7.5),
  solid('M-24 138h18q2 13 0 25q-15 3-30 0c-3-6 2-11 12-12Z', 'red', 3),
]
const LEGS = [
  ...placed(LEG, { x: 26, y: 4, turn: 14 }),
  ...placed(mirrored(LEG), { x: -12, y: -6, turn: -6 }),
]
const DRESS = [
  solid('M-13 35q13 7 26 0c11 3 13 10 14 20q4 32 14 62q-41 11-82 0q10-30 14-62c1-10 3-17 14-20Z', 'yellow'),
  wash(
    [
      oval(-12, 62, 4),
      oval(13, 72, 4),
      oval(-19, 88, 4),
      oval(1, 93, 4),
      oval(22, 104, 4),
      oval(-14, 110, 4),
    ].join(''),
    'white',
  ),
]
const PUFF = [solid('M-22-30c4-14-10-22-18-16c-12-3-19 9-14 17c-4 11 8 18 17 13Z', 'hair', 3)]
const HEAD = [
  ...PUFF,
  ...mirrored(PUFF),
  solid(oval(0, 0, 38, 36), 'skin'),
  solid('M-38 0c-6-26 12-41 38-41s44 15 38 41q-5-8-7-19q-20 0-31-11q-11 11-31 11q-2 11-7 19Z', 'hair', 3),
  line('M-36-23l10-10M36-23l-10-10', 5, 'red'),
]

const girl = (freeArm: Shape[]): Shape[] => [LEGS, DRESS, freeArm, mirrored(RAISED_ARM), HEAD].flat()

/** The girl with the balloons, but for her face. */
export const GIRL = { holding: girl(LOWERED_ARM), waving: girl(RAISED_ARM) }

/** What she is left holding. */
export const LIMP_STRINGS: Shape[] = [
  line('M66-12c6-34 30-24 32 10M66-12c16-20 20 10 16 38M66-12c12-50 50-30 52 22', 2),
  ...[
    { x: 98, y: -2 },
    { x: 82, y: 26 },
    { x: 118, y: 10 },
  ].flatMap((place, index) =>
    placed([solid('M0 0c-9 8-9 18-5 24l4-5l4 6l5-6c0-8-3-14-8-19Z', partyTint(index * 2), 2.4)], place),
  ),
]

/** The middle of the hand that holds the strings. */
export const GRIP = { x: 66, y: -12 }

/** A frog that sits on her head. */
export const FROG = placed(
  [
    solid('M-15-2c-14 2-14-16-1-13M15-2c14 2 14-16 1-13', 'green', 2.6),
    solid('M-17-1c-5-10-3-19 1-23c-3-13 13-14 13-4h6c0-10 16-9 13 4c4 4 6 13 1 23q-17 4-34 0Z', 'green', 2.6),
    wash(oval(-9.5, -27, 2.4) + oval(9.5, -27, 2.4), 'coal'),
    line('M-9-18q9 8 18 0', 2.2, 'coal'),
  ],
  { x: 0, y: -39, size: 1.15 },
)
