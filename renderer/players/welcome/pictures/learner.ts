import { FACES } from '../../../scenes/drawing/faces'
import { backdrop } from '../../../scenes/drawing/scenery'
import {
  cord,
  line,
  mirrored,
  oval,
  placed,
  solid,
  wash,
  type Shape,
  type Tint,
} from '../../../scenes/drawing/shapes'
import { LETTERS, star } from './props'

const bubble = (fill: Tint): Shape[] => [
  solid(
    'M0-38C28-39 46-23 46-2C46 12 38 24 25 30Q27 44 36 52Q16 49 5 35C-26 37-46 21-46-2S-27-37 0-38Z',
    fill,
  ),
]

const writing = (letter: string, x: number, y: number): Shape[] =>
  placed([line(letter, 4.5, 'coal')], { x, y, size: 1.3 })

const GLOBE: Shape[] = [
  ...cord('M92 18q34-2 44-36', 'water', 11),
  solid(oval(138, -26, 13), 'water'),
  ...cord('M-92 26q-26 10-30 38', 'water', 11),
  solid(oval(-123, 70, 13), 'water'),
  wash(oval(0, 0, 102), 'water'),
  wash('M-88-50Q-66-88-24-99C-8-84-16-68-36-64C-44-44-60-50-66-30Q-82-26-88-50Z', 'green'),
  wash('M26-98Q84-82 100-20C84-14 78-32 68-42C44-42 48-60 28-64Q14-80 26-98Z', 'green'),
  wash('M-96 34C-76 26-68 48-54 54C-34 62-40 78-30 97Q-78 82-96 34Z', 'green'),
  wash('M34 96C30 78 44 70 56 66C62 46 80 42 92 44Q74 82 34 96Z', 'green'),
  line(oval(0, 0, 102), 4.5),
  ...placed(FACES.joyful, { x: 0, y: -2, size: 1.9 }),
]

/** The globe, waving and talking in three alphabets. */
export const LEARNER: Shape[] = [
  backdrop('rose'),
  ...placed(GLOBE, { x: 196, y: 268, turn: -5 }),
  ...placed(bubble('yellow'), { x: 76, y: 126, turn: -8, size: 1.1 }),
  ...writing(LETTERS.ñ, 76, 124),
  ...placed(bubble('white'), { x: 192, y: 70, turn: 10, size: 1.15 }),
  ...writing(LETTERS.あ, 191, 68),
  ...placed(mirrored(bubble('violet')), { x: 316, y: 120, turn: 6, size: 1.1 }),
  ...writing(LETTERS.é, 316, 119),
  ...star({ x: 346, y: 332, turn: 14, size: 0.9 }),
  ...star({ x: 44, y: 232, turn: -12, size: 0.7 }),
]
