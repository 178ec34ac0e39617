import { backdrop } from '../../../scenes/drawing/scenery'
import { line, oval, placed, solid, type Shape } from '../../../scenes/drawing/shapes'
import { child, HAIR, star, withTiles } from './props'

const HEADPHONES: Shape[] = [
  line('M-42-4C-50-66 50-66 42-4', 9, 'coal'),
  line('M-42-4C-50-66 50-66 42-4', 4.5, 'red'),
  solid(oval(-41, 2, 9, 15) + oval(41, 2, 9, 15), 'red', 3),
]

/** A boy who listens to a word, and has spelled it. */
export const SPELLER = withTiles(
  [
    backdrop('rose'),
    ...placed([...child('blue', 'skin', HAIR.curls('hair'), 'joyful'), ...HEADPHONES], {
      x: 200,
      y: 156,
      turn: 4,
      size: 1.6,
    }),
    line('M92 132q-14 22-2 46M68 118q-22 36-4 74M310 146q12 24-4 46M334 134q20 38-6 72', 5, 'blue'),
    ...star({ x: 326, y: 70, turn: 12, size: 1.3 }),
  ],
  'word',
  [
    { tint: 'yellow', x: 108, y: 312, turn: -7, size: 1.45 },
    { tint: 'teal', x: 201, y: 322, turn: 3, size: 1.45 },
    { tint: 'orange', x: 294, y: 312, turn: 8, size: 1.45 },
  ],
)
