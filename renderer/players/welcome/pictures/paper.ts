import { FACES } from '../../../scenes/drawing/faces'
import { backdrop } from '../../../scenes/drawing/scenery'
import { line, oval, placed, solid, type Shape } from '../../../scenes/drawing/shapes'
import { star, withTiles } from './props'

const SHEET = solid('M-100-120Q0-124 100-120Q104 0 101 120Q0 124-101 120Q-104 0-100-120Z', 'white', 4)

const PENCIL: Shape[] = [
  solid('M-15-78v-14q15-14 30 0v14Z', 'blush'),
  solid('M-15-78H15V56H-15Z', 'yellow'),
  line('M0-66V46', 2.4, 'sunbeam'),
  solid('M-15 56H15L0 94Z', 'wood'),
  solid('M-5 81H5L0 94Z', 'coal', 2),
]

const DOODLE: Shape[] = [
  line('M-82 80q30-3 60 0M-60 78Q-63-10-60-92Q-26-95 4-92V-74M-60-64l28-28', 6, 'coal'),
  line('M40-4V42M40 12L8-8M40 12L74-12M40 42L22 78M40 42L60 77', 5, 'coal'),
  { ...line(oval(42, -30, 27), 4, 'coal'), fill: 'yellow' },
  ...placed(FACES.joyful, { x: 42, y: -33, size: 0.7 }),
]

/** A game on paper that has been won, and a word in tiles. */
export const WORD_GAMES = withTiles(
  [
    backdrop('sky'),
    ...placed([SHEET, ...DOODLE], { x: 182, y: 162, turn: -6 }),
    ...placed(PENCIL, { x: 320, y: 160, turn: 20 }),
    ...star({ x: 46, y: 206, turn: -14, size: 0.9 }),
  ],
  'game',
  [
    { tint: 'red', x: 80, y: 318, turn: -8, size: 1.2 },
    { tint: 'yellow', x: 160, y: 328, turn: 4, size: 1.2 },
    { tint: 'teal', x: 240, y: 320, turn: -4, size: 1.2 },
    { tint: 'violet', x: 320, y: 324, turn: 9, size: 1.2 },
  ],
)

const WRITTEN_LINES: Shape[] = (['red', 'teal', 'violet'] as const).flatMap((tint, index) =>
  placed([solid(oval(-64, 0, 11), tint, 3), line('M-36 2q9-14 18 0t18 0t18 0t18 0t18 0t18 0', 6, 'coal')], {
    x: 0,
    y: index * 44 - 82,
  }),
)

/** A written list in a smiling folder. */
export const OWN_LIST: Shape[] = [
  backdrop('hill'),
  solid('M48 340V140q0-14 14-14h78l22 24H338q14 0 14 14V340Z', 'orange', 6),
  ...placed([SHEET, ...WRITTEN_LINES], { x: 212, y: 162, turn: 6 }),
  solid(
    'M44 222Q200 214 356 222q16 1 14 16L354 344q-2 14-16 14H62q-14 0-16-14L30 238q-2-15 14-16Z',
    'yellow',
    6,
  ),
  ...placed(FACES.happy, { x: 200, y: 284, size: 2.1 }),
]
