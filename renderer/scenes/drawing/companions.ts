import type { Companion } from '../../../shared/players/rewards'
import {
  cord,
  line,
  mirrored,
  oval,
  placed,
  solid,
  wash,
  type Placement,
  type Shape,
  type Tint,
} from './shapes'

// Each faces the player and is about 75 high, with its feet at the origin and the middle of its head at y = -46.

const part = (d: string, tint: Tint): Shape => solid(d, tint, 2.4)
const mark = (d: string, width = 1.7): Shape => line(d, width, 'coal')
const pair = (...shapes: Shape[]): Shape[] => [...shapes, ...mirrored(shapes)]

const head = (tint: Tint): Shape => part(oval(0, -46, 21, 18), tint)
const body = (tint: Tint, belly: Tint, feet = tint): Shape[] => [
  part(oval(0, -18, 17, 18), tint),
  wash(oval(0, -15, 9.5, 11), belly),
  ...pair(part(oval(-10, -3, 7, 4.5), feet)),
]
const EYES = pair(
  wash(oval(-14, -40, 3.6, 2.5), 'blush'),
  wash(oval(-8.5, -47, 2.5, 3.1), 'coal'),
  wash(oval(-8, -48.2, 0.9), 'white'),
)
const muzzle = (nose: Tint): Shape[] => [
  mark('M-6-38q3 4 6-1q3 5 6 1'),
  solid('M-2.6-43h5.2L0-40Z', nose, 1.5),
]

const DRAWINGS: Record<Companion, Shape[]> = {
  cat: [
    ...cord('M14-8c16 2 20-10 14-22', 'orange', 3.5),
    ...body('orange', 'white'),
    ...pair(part('M-20-52q-3-12 0-20q9 2 15 10Z', 'orange'), wash('M-17-59v-8l7 5Z', 'blush')),
    head('orange'),
    line('M0-62v6M-6-61l1 4M6-61l-1 4', 2, 'hair'),
    ...EYES,
    ...muzzle('blush'),
    ...pair(mark('M-18-42l-9-2M-18-38l-8 2', 1.3)),
  ],
  dog: [
    ...cord('M14-10q12-1 13-14', 'wood', 3.5),
    ...body('white', 'white'),
    line('M-10-29q10 6 20 0', 4.5, 'red'),
    solid(oval(0, -22, 2.8), 'yellow', 1.4),
    head('white'),
    wash(oval(9, -48, 7, 8), 'wood'),
    ...pair(part('M-13-62c-12-3-20 10-17 22c3 7 11 2 11-6q0-9 6-16Z', 'hair')),
    ...EYES,
    solid('M-3-37v3c0 5 6 5 6 0v-3Z', 'blush', 1.3),
    ...muzzle('coal'),
  ],
  rabbit: [
    part(oval(18, -9, 6), 'white'),
    ...body('frost', 'white'),
    ...pair(part('M-14-58c-9-14-7-32 1-32s12 17 9 30Z', 'frost'), line('M-10-66q-3-9-2.5-16', 3.4, 'blush')),
    head('frost'),
    ...EYES,
    solid('M-2.5-37v4.5h5V-37Z', 'white', 1.2),
    ...muzzle('blush'),
  ],
  owl: [
    ...pair(part(oval(-8, -2, 6, 3.4), 'orange')),
    part('M-21-70q8 2 12 6q9-3 18 0q4-4 12-6q1 8-1 13c9 20 6 54-20 54s-29-34-20-54q-2-5-1-13Z', 'violet'),
    wash(oval(0, -19, 12, 13), 'white'),
    mark('M-7-24q2 3 5 0M2-24q2 3 5 0M-2.5-16q2 3 5 0', 1.4),
    ...pair(part('M-22-38c-9 8-8 22 1 29q7-13-1-29Z', 'blue'), solid(oval(-9.5, -47, 9), 'white', 1.8)),
    ...EYES.filter(({ fill }) => fill !== 'blush'),
    solid('M-3.5-41h7L0-34Z', 'orange', 1.5),
  ],
  fox: [
    part('M12-4c22 4 30-16 22-36c-14 4-12 18-22 22Z', 'red'),
    solid('M34-40q4 10 2 17l-5-4l-5 2l-2-6q4-7 10-9Z', 'white', 1.8),
    ...body('red', 'white', 'hair'),
    ...pair(part('M-20-52q-4-14-1-24q11 4 17 14Z', 'red'), wash('M-17-60l-1-10l8 7Z', 'coal')),
    part('M0-64c14 0 21 9 26 23q-9 13-26 13t-26-13c5-14 12-23 26-23Z', 'red'),
    wash('M-23-42q13-6 23 2q10-8 23-2q-8 12-23 12t-23-12Z', 'white'),
    ...EYES,
    ...muzzle('coal'),
  ],
  penguin: [
    ...pair(part(oval(-9, -2, 8, 3.8), 'orange'), part('M-19-38c-10 5-14 15-13 23q9-2 14-9Z', 'blue')),
    part('M0-66c17 0 20 16 21 30c3 20-3 33-21 33s-24-13-21-33c1-14 4-30 21-30Z', 'blue'),
    wash('M0-52c5-9 17-5 16 8c3 22 1 37-16 37s-19-15-16-37c-1-13 11-17 16-8Z', 'white'),
    ...EYES,
    solid('M-4.5-42q4.5-3 9 0L0-36Z', 'orange', 1.5),
    solid('M0-27l-9-5v10l18-10v10Z', 'red', 1.6),
  ],
  dragon: [
    part('M12-4c14 3 22-4 22-16l5 1l-6-12l-8 9l4 1q-3 8-15 5Z', 'green'),
    ...pair(part('M-12-28q-8-16-24-12q3 5 0 11q6-1 7 6q6-3 11 4Z', 'violet')),
    ...body('green', 'yellow'),
    line('M-7-19h14M-7-13h14', 1.4, 'sunbeam'),
    ...pair(part('M-15-58q-5-8-2-16q7 4 10 12Z', 'yellow')),
    part('M-5-62l5-9l5 9Z', 'violet'),
    head('green'),
    ...EYES,
    mark('M-3-42v.1M3-42v.1', 2),
    mark('M-7-37q7 6 14 0'),
  ],
}

/** A companion at a place, or nothing if the player has none. */
export const companionAt = (name: Companion | null | undefined, place: Placement): Shape[] =>
  name ? placed(DRAWINGS[name], place) : []
