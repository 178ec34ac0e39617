import { cord, line, mirrored, solid, type Shape } from '../drawing/shapes'

/** The hat, with the middle of its brim at the origin. */
export const HAT: Shape[] = [
  solid('M-25-2q1-22-5-43q29-9 59-1q-5 22-4 44Z', 'blue'),
  solid('M-26-16q26 5 51 0v14h-50Z', 'yellow', 2.6),
  solid('M-43-4q43 4 86-2c4 14-88 17-86 2Z', 'blue'),
]

/** The scarf, with the middle of the neck at the origin. */
export const SCARF = [solid('M-38-11q38 15 76 0c7 4 7 13 2 17q-40 17-80 0c-5-4-5-13 2-17Z', 'red')]

/** Its loose end, which hangs from the origin. */
export const SCARF_END: Shape[] = [
  solid('M-10 0q2 22-1 42l22 3q4-24-2-48Z', 'red', 3),
  line('M-5 20l13 1M-6 32l13 1', 4, 'white'),
  line('M-8 44v7M-1 45v7M6 46v7', 2.4),
]

/** The nose, with its root at the origin. */
export const CARROT: Shape[] = [
  { ...solid('M0-5q16 0 33 7q-17 5-33 3c-5-2-5-8 0-10Z', 'orange', 2.2), stroke: 'coal' },
  line('M9-4v3M17 4v-3', 1.4, 'coal'),
]

/** A lump of coal. */
export const BUTTON = [solid('M-5-3l5-3l6 3l-1 7l-7 2l-4-4Z', 'coal', 1.5)]

/** The arms, each with its shoulder at the origin. */
export const RIGHT_ARM = cord('M0 0q20-3 34-2t28-5M42-3l11-15M46-2l14 9', 'hair', 2)
export const LEFT_ARM = mirrored(RIGHT_ARM)
