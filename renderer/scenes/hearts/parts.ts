import { backdrop } from '../drawing/scenery'
import { line, mirrored, oval, pencilled, placed, solid, wash, type Shape } from '../drawing/shapes'

const OUTLINE = 'M0-10C5-24 24-22 24-6C24 6 10 15 0 23C-10 15-24 7-24-7C-24-22-5-23 0-10Z'
const HALF = 'M0-10C-5-23-24-22-24-7C-24 7-10 15 0 23L-3 13L3 6L-4-1Z'
const OTHER_HALF = 'M0-10C5-24 24-22 24-6C24 6 10 15 0 23L-3 13L3 6L-4-1Z'

/** A life, 48 wide, about the origin: whole, in two halves, and as the mark that it leaves. */
export const LIFE = {
  whole: [solid(OUTLINE, 'heart', 3.2), line('M-17-7q0-6 6-7', 3.2, 'white')],
  halves: [[solid(HALF, 'heart', 2.8)], [solid(OTHER_HALF, 'heart', 2.8)]],
  gone: [pencilled(OUTLINE, 2.4)],
}

const BODY = 'M0-46C18-92 88-84 88-26C88 18 40 52 0 82C-38 52-88 20-88-28C-88-84-20-90 0-46Z'
const LEG = [
  line('M-19 66q-3 24-1 44', 4.5),
  solid('M-14 108q-6-3-12 0c-14-2-22 7-18 13q16 3 31 0q2-6-1-13Z', 'teal', 3),
]

/** The big heart, about the origin, with its soles at y = 122. Its colour is a layer that can drain. */
export const BIG_HEART = {
  legs: [...LEG, ...mirrored(LEG)],
  empty: [wash(BODY, 'white')],
  colour: [wash(BODY, 'heart')],
  outline: [
    line(BODY, 4, 'coal'),
    ...placed([line(BODY, 2, 'coal')], { x: 1.6, y: 1.4 }),
    line('M-70-30q0-24 22-29', 6, 'white'),
  ],
}

/** The left arm, with its shoulder at the origin. */
export const LEFT_ARM = [
  line('M0 0q-14 6-30 0', 4.5),
  solid('M-29-3c-4-9-19-8-19 1c0 8 9 10 13 7c4 6 11-1 6-8Z', 'white', 3),
]
export const RIGHT_ARM = mirrored(LEFT_ARM)

/** What a loss leaves on the big heart: a crack, already patched. */
export const CRACK_AND_PLASTER: Shape[] = [
  line('M50-73l-8 14l12 8l-9 13l9 9', 3, 'coal'),
  ...placed(
    [
      solid('M-22-8h44c9 1 9 15 0 16h-44c-9-1-9-15 0-16Z', 'skin', 2.4),
      line('M-8-8v16M8-8v16M-19-2v.1M-15 3v.1M19 2v.1M15-3v.1', 1.8, 'coal'),
    ],
    { x: 50, y: -50, turn: 22, size: 0.9 },
  ),
]

/** What a win puts on it. */
export const CROWN = placed(
  [
    solid('M-22 0l-6-30l16 12l12-20l12 20l16-12l-6 30q-22 5-44 0Z', 'yellow', 3),
    solid(oval(0, -10, 4), 'teal', 2),
  ],
  { x: -46, y: -72, turn: -14 },
)

/** A patch of colour behind it all, and the shade underfoot. */
export const BACKDROP: Shape[] = [
  backdrop('rose'),
  line('M132 358q30-4 58-2m12 0q34-2 66 2M166 368q36-3 70 0', 2.4, 'pencil'),
]
