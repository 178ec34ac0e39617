import { line, mirrored, oval, placed, solid, type Shape } from '../drawing/shapes'

// The origin is the middle of the head, and the soles are at y = 164. Left and right are the viewer's.

const MITTEN = [solid('M-3-3c-12 3-13 19-2 19c6 0 9-4 9-8c8 0 7-10-1-10Z', 'white', 3)]
const ARM = [line('M-16 53Q-38 60-49 86', 4.5)]
const HAND = placed(MITTEN, { x: -49, y: 87, turn: 14 })
const LEG = [line('M-13 119Q-21 132-22 151', 4.5)]
const SHOE = [solid('M-16 151q-6-3-12 0c-13-2-21 6-17 12q15 3 30 0q2-6-1-12Z', 'red', 3)]

/** The parts of the stick figure. It is plainly a doodle and not a person. The face is drawn separately. */
export const STICK_FIGURE = {
  head: [solid(oval(0, 0, 38, 36), 'white', 4.2)],
  ears: [solid('M-38-4c-13-6-14 17 1 14M38-4c13-6 14 17-1 14', 'white', 3)],
  hair: [
    solid(
      'M-37-10q-9-7-11-16l10 1q-3-10 0-18l10 6q3-10 11-14l5 10q8-8 19-9l-1 10q11-5 21-2l-5 8q13 0 22 7l-8 4q4 6 1 13q-8-4-12-14q-9 4-18-3q-9 7-19 2q-7 5-15 2q-3 9-10 13Z',
      'orange',
      3,
    ),
  ],
  body: [line('M0 37Q-2 70 0 104', 4.5)],
  shorts: [solid('M-19 95h38l4 20q-9 4-19 2l-4-9l-4 9q-10 2-19-2Z', 'blue', 3)],
  shirt: [
    solid('M-10 44q10-3 20 0q12 22 15 53q-25 6-50 0q3-31 15-53Z', 'teal'),
    line('M-14 68q14 4 28 0M-17 83q17 4 34 0', 4.5, 'white'),
  ],
  bowTie: [solid('M0 45l-15-7q-3 8 0 16l30-16q3 8 0 16Z', 'red', 2.4), solid(oval(0, 46, 3.6), 'red', 2.2)],
  leftArm: ARM,
  leftHand: HAND,
  rightArm: mirrored(ARM),
  rightHand: mirrored(HAND),
  leftLeg: LEG,
  leftShoe: SHOE,
  rightLeg: mirrored(LEG),
  rightShoe: mirrored(SHOE),
} satisfies Record<string, Shape[]>

const RAISED_ARM = [
  line('M-14 54Q-52 48-64 12', 4.5),
  ...placed(mirrored(MITTEN), { x: -64, y: 11, turn: 166 }),
]

/** The whole figure, free, with its arms in the air. */
export const CHEERING_FIGURE: Shape[] = [
  ...[LEG, SHOE, RAISED_ARM].flatMap((part) => [...part, ...mirrored(part)]),
  ...[
    STICK_FIGURE.body,
    STICK_FIGURE.shorts,
    STICK_FIGURE.shirt,
    STICK_FIGURE.head,
    STICK_FIGURE.ears,
    STICK_FIGURE.hair,
    STICK_FIGURE.bowTie,
  ].flat(),
]
