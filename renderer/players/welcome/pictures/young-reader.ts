import { bird, flower, land, SKY } from '../../../scenes/drawing/scenery'
import { line, oval, placed, solid, wash, type Shape } from '../../../scenes/drawing/shapes'
import { child, HAIR, withTiles } from './props'

const OPEN_BOOK: Shape[] = [
  solid('M0-34Q-44-66-96-54V40H96V-54Q44-66 0-34Z', 'white'),
  solid('M0-24Q-50-52-106-42L-100 52Q-48 44 0 68Q48 44 100 52L106-42Q50-52 0-24Z', 'red', 4),
  line('M0-24V68', 3.5),
  solid(oval(-54, 6, 22), 'yellow', 3),
  wash(oval(-62, 2, 2.6) + oval(-46, 2, 2.6), 'coal'),
  line('M-62 12q8 8 16 0', 2.6, 'coal'),
  line('M26-6q26-14 54-12M26 14q26-14 54-12M26 34q16-9 34-11', 5, 'white'),
  solid(oval(-104, 14, 14, 17), 'skin'),
  solid(oval(104, 14, 14, 17), 'skin'),
]

/** A girl behind a big book, with letters rising from it. */
export const YOUNG_READER = withTiles(
  [
    ...SKY,
    ...land('grass', 'hill'),
    ...placed(child('yellow', 'skin', HAIR.bunches('hair'), 'joyful'), {
      x: 200,
      y: 182,
      turn: -4,
      size: 1.55,
    }),
    ...placed(OPEN_BOOK, { x: 200, y: 302, size: 1.05 }),
    ...placed(bird('blue'), { x: 98, y: 251, size: 1.2 }),
    ...flower({ x: 352, y: 362, size: 1.4 }, 'white'),
    ...flower({ x: 48, y: 366, size: 1.2 }, 'violet'),
  ],
  'letters',
  [
    { tint: 'orange', x: 84, y: 104, turn: -14, size: 1.1 },
    { tint: 'teal', x: 196, y: 56, turn: 4, size: 1.1 },
    { tint: 'violet', x: 314, y: 98, turn: 14, size: 1.1 },
  ],
)
