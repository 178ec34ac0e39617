import type { Costume } from '../../../shared/players/rewards'
import { line, mirrored, oval, partyTint, placed, solid, wash, type Placement, type Shape } from './shapes'

// Each fits a head of radius 36 about the origin, and leaves its face free.

const STAR = 'M0-8l2.4 5l5.6 1l-4 4l1 5.6l-5-2.8l-5 2.8l1-5.6l-4-4l5.6-1Z'
const PETALS = 'M-4-6c-2-9 10-9 8 0c8-4 12 7 3 9c6 7-4 13-7 5c-4 8-13 1-7-5c-9-2-5-13 3-9Z'
const HORN = [solid('M-30-44c-14-2-18-12-16-28c-16 14-14 40 10 42Z', 'white', 3)]

const blossom = (x: number, index: number): Shape[] =>
  placed([solid(PETALS, partyTint(index), 1.8), solid(oval(0, 0, 2.6), 'white', 1.2)], {
    x,
    y: -39 + (x * x) / 85,
    turn: x * 2,
    size: 1.1,
  })

const DRAWINGS: Record<Costume, Shape[]> = {
  party: placed(
    [
      solid('M-19 0q19 7 38 0L2-44Z', 'violet', 3),
      line('M-10-14q10 3 21-1M-4-27q5 2 10-1', 3.5, 'yellow'),
      solid(oval(2, -47, 6), 'yellow', 2.4),
    ],
    { x: 8, y: -35, turn: 12 },
  ),
  flowers: [line('M-42-18Q0-58 42-18', 6, 'leaf'), ...[-35, -18, 0, 18, 35].flatMap(blossom)],
  pirate: [
    solid('M-56-26q8-20 22-20c6-34 62-34 68 0q14 0 22 20q-56-10-112 0Z', 'red', 3),
    line('M-47-31q47-8 94 0', 3, 'yellow'),
    line('M-13-57l26 16M13-57l-26 16', 3.5, 'white'),
    solid(oval(0, -53, 8.5, 8), 'white', 1.6),
    wash(oval(-3.2, -54, 1.9) + oval(3.2, -54, 1.9), 'coal'),
  ],
  wizard: [
    solid(oval(0, -31, 52, 9), 'blue', 3),
    solid('M-30-34q10-30 20-48q14-16 38-2q-14 0-14 10q8 18 16 40q-30 9-60 0Z', 'blue', 3),
    ...placed([wash(STAR, 'yellow')], { x: -9, y: -45, size: 1.1 }),
    ...placed([wash(STAR, 'yellow')], { x: 12, y: -46, size: 0.6 }),
    ...placed([wash(STAR, 'yellow')], { x: 1, y: -68, size: 0.75 }),
  ],
  chef: [
    solid('M-27-42c-24-6-16-36 6-30c6-18 36-18 42 0c22-6 30 24 6 30Z', 'white', 3),
    solid('M-28-44q28-6 56 0v18q-28-6-56 0Z', 'white', 3),
    line('M-12-50l-3-12M12-50l3-12M0-52v-13', 2, 'storm'),
  ],
  viking: [
    ...HORN,
    ...mirrored(HORN),
    solid('M-38-26c0-42 76-42 76 0Z', 'frost', 3),
    solid('M-5-58h10v28h-10Z', 'yellow', 2.4),
    solid('M-40-31q40-8 80 0v11q-40-8-80 0Z', 'yellow', 2.6),
    line('M-28-27v.1M-14-29v.1M0-29v.1M14-29v.1M28-27v.1', 3, 'coal'),
  ],
  crown: [
    solid('M-29-29l-8-38l21 16l16-26l16 26l21-16l-8 38q-29 6-58 0Z', 'yellow', 3),
    solid(oval(-37, -69, 4.5) + oval(0, -79, 4.5) + oval(37, -69, 4.5), 'white', 2),
    solid(oval(0, -41, 5.5), 'red', 2),
    solid(oval(-18, -39, 3.6) + oval(18, -39, 3.6), 'teal', 1.8),
  ],
}

/** A costume for the head at a place, or nothing if the player has none. */
export const costumeAt = (name: Costume | null | undefined, place: Placement = { x: 0, y: 0 }): Shape[] =>
  name ? placed(DRAWINGS[name], place) : []
