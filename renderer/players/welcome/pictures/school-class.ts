import { backdrop } from '../../../scenes/drawing/scenery'
import {
  cord,
  line,
  mirrored,
  oval,
  placed,
  solid,
  type Shape,
  type Tint,
} from '../../../scenes/drawing/shapes'
import type { Picture } from './picture'
import { child, HAIR } from './props'

const raisedArm = (sleeve: Tint, skin: Tint): Shape[] => [
  ...cord('M30 56Q62 30 60-40', sleeve, 15),
  solid('M50-44c-9-4-11-14-3-15l3 3c-4-24 24-24 22-2q0 12-3 14Z', skin, 3),
]

const BOARD: Shape[] = [
  solid('M56 46Q200 38 344 46Q350 120 345 196Q200 202 55 196Q50 120 56 46Z', 'wood', 4),
  solid('M70 60Q200 54 330 60Q334 120 331 182Q200 187 69 182Q66 120 70 60Z', 'teal', 2.6),
  line('M104 154l48-1M176 153l48 2M248 154l48-1', 6, 'white'),
]

const ROOM: Shape[] = [
  backdrop('hill'),
  ...BOARD,
  ...placed([...mirrored(raisedArm('red', 'wood')), ...child('red', 'wood', HAIR.fringe('coal'), 'happy')], {
    x: 94,
    y: 268,
    turn: -3,
  }),
  ...placed([...raisedArm('blue', 'grain'), ...child('blue', 'grain', HAIR.curls('coal'), 'happy')], {
    x: 306,
    y: 268,
    turn: 3,
  }),
  ...placed(child('violet', 'skin', HAIR.bunches('orange'), 'joyful'), { x: 200, y: 262, size: 1.05 }),
  solid('M26 348Q200 340 374 348q6 14-2 28Q200 384 28 376q-8-14-2-28Z', 'wood', 4),
  line('M60 362h50M250 365h80', 2.4, 'grain'),
  solid(oval(172, 346, 12, 9) + oval(228, 346, 12, 9), 'skin', 3),
]

/** Three pupils with their hands up, before a word on the board. */
export const SCHOOL_CLASS: Picture = {
  shapes: ROOM,
  word: {
    name: 'board',
    places: [
      { x: 128, y: 110, size: 1.5, ink: 'white' },
      { x: 200, y: 110, size: 1.8, ink: 'yellow' },
      { x: 272, y: 110, size: 1.5, ink: 'white' },
    ],
  },
}
