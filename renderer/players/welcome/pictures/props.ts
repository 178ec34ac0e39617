import { FACES } from '../../../scenes/drawing/faces'
import {
  line,
  oval,
  placed,
  solid,
  type Placement,
  type Shape,
  type Tint,
} from '../../../scenes/drawing/shapes'

/** Letters as a pen writes them, about the origin and about 30 high. */
export const LETTERS = {
  a: 'M10-7C0-17-13-9-12 2C-11 14 5 15 10 2M10-11V12',
  b: 'M-9-20V13M-9 0C-3-12 13-8 12 3C11 15-4 16-9 8',
  c: 'M9-7C0-16-12-9-11 2C-10 14 3 15 10 8',
  t: 'M-2-19V6q1 9 11 5M-10-8H9',
  ñ: 'M-9-5V16M-9 4C-4-9 10-8 10 3V16M-11-14q5-7 11-2t11-3',
  é: 'M-11 5H11C11-10-11-10-11 5C-11 17 4 18 10 13M-2-13l8-7',
  あ: 'M-14-11Q0-10 13-13M-4-20Q-6 0-1 14M8-6C2 12-15 20-15 8C-14-4 17-7 17 7Q16 16 6 18',
  W: 'M-16-14L-8 14L0-7L8 14L16-14',
  O: oval(0, 0, 13, 15),
  R: 'M-9 14V-14C16-17 16 3-8 2L11 14',
  D: 'M-10-14V14C19 17 19-17-10-14Z',
}

/** A square tile, 60 wide, with a letter on it. */
export const tile = (letter: string, tint: Tint, place: Placement): Shape[] =>
  placed(
    [
      solid('M-22-30Q0-32 22-30q8 1 8 8Q32 0 30 22q-1 8-8 8Q0 32-22 30q-8-1-8-8Q-32 0-30-22q1-8 8-8Z', tint),
      line(letter, 5, 'coal'),
    ],
    place,
  )

/** A star, 40 wide. */
export const star = (place: Placement): Shape[] =>
  placed([solid('M0-20L6-7L20-5L10 5L12 19L0 12L-12 19L-10 5L-20-5L-6-7Z', 'yellow', 2.6)], place)

/** A child's head and shoulders, with the middle of the head at the origin. */
export const child = (shirt: Tint, skin: Tint, hair: Shape[], mood: 'happy' | 'joyful'): Shape[] => [
  solid('M-44 92C-46 48-28 34 0 34S46 48 44 92Z', shirt),
  solid(oval(0, 0, 38, 36), skin),
  ...hair,
  ...FACES[mood],
]

/** Hair for `child`. */
export const HAIR = {
  fringe: (tint: Tint): Shape[] => [
    solid(
      'M-38 0c-7-28 12-42 38-42s45 14 38 42q-6-9-8-21q-9 3-16-5q-14 9-30 3q-6 4-14 3q-2 11-8 20Z',
      tint,
      3,
    ),
  ],
  curls: (tint: Tint): Shape[] => [
    solid(
      'M-37-2c-13-4-11-21-2-24c-2-14 12-21 21-17c7-12 28-12 35 0c11-4 24 4 22 17c10 4 10 20-2 24q-3-12-9-19q-28-9-56 0q-6 7-9 19Z',
      tint,
      3,
    ),
  ],
  bunches: (tint: Tint): Shape[] => [
    solid('M-33-22c-24-6-30 22-22 38q17-6 19-24M33-22c24-6 30 22 22 38q-17-6-19-24', tint, 3),
    solid('M-38 0c-6-26 12-41 38-41s44 15 38 41q-5-8-7-19q-20 0-31-11q-11 11-31 11q-2 11-7 19Z', tint, 3),
  ],
}
