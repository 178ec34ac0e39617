import type { Messages } from '../../../../shared/locales/messages'
import { FACES } from '../../../scenes/drawing/faces'
import { oval, placed, solid, type Placement, type Shape, type Tint } from '../../../scenes/drawing/shapes'
import type { Picture } from './picture'

/** Letters as a pen writes them, about the origin and about 30 high. */
export const LETTERS = {
  ñ: 'M-9-5V16M-9 4C-4-9 10-8 10 3V16M-11-14q5-7 11-2t11-3',
  é: 'M-11 5H11C11-10-11-10-11 5C-11 17 4 18 10 13M-2-13l8-7',
  あ: 'M-14-11Q0-10 13-13M-4-20Q-6 0-1 14M8-6C2 12-15 20-15 8C-14-4 17-7 17 7Q16 16 6 18',
}

const TILE = 'M-22-30Q0-32 22-30q8 1 8 8Q32 0 30 22q-1 8-8 8Q0 32-22 30q-8-1-8-8Q-32 0-30-22q1-8 8-8Z'

/** A drawing with a word over it, on square tiles that are 60 wide. */
export const withTiles = (
  shapes: readonly Shape[],
  name: keyof Messages['welcome']['pictured'],
  tiles: readonly (Placement & { tint: Tint })[],
): Picture => ({
  shapes: [...shapes, ...tiles.flatMap((tile) => placed([solid(TILE, tile.tint)], tile))],
  word: { name, places: tiles.map((tile) => ({ ...tile, ink: 'coal' })) },
})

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
