import { line, oval, solid, wash, type Shape } from './shapes'
import type { Mood } from '../scene'

const feature = (d: string, width = 3): Shape => line(d, width, 'coal')

const CHEEKS = wash(oval(-22, 10, 6.5, 4.5) + oval(22, 10, 6.5, 4.5), 'blush')
const EYES = [
  wash(oval(-13, -2, 3.9, 5) + oval(13, -2, 3.9, 5), 'coal'),
  wash(oval(-11.8, -4, 1.3) + oval(14.2, -4, 1.3), 'white'),
]
const WIDE_EYES = [
  solid(oval(-13, -2, 7.5, 8.5) + oval(13, -2, 7.5, 8.5), 'white', 2.4),
  wash(oval(-12, -1.5, 3.2, 3.6) + oval(12, -1.5, 3.2, 3.6), 'coal'),
]

/** A drop of water whose tip is at a point. */
export const drop = (x: number, y: number): Shape =>
  solid(`M${x} ${y}c3 5 6 8 5 12c-2 5-9 5-10 0c-1-4 3-8 5-12Z`, 'water', 1.8)

/** The features for each mood, for a head of radius 36 about the origin. */
export const FACES: Record<Mood, Shape[]> = {
  happy: [CHEEKS, ...EYES, feature('M-19-13q5-4 11-2M8-15q6-2 11 2', 2.2), feature('M-12 13q12 13 24 0')],
  unsure: [CHEEKS, ...EYES, feature('M-19-12q5-2 11-1M8-16q6-5 12 0', 2.4), feature('M-8 18q8 1 17-3')],
  worried: [CHEEKS, ...EYES, feature('M-21-10q8-1 13-7M8-17q5 6 13 7', 2.6), feature('M-10 20q10-9 20 0')],
  surprised: [
    CHEEKS,
    ...WIDE_EYES,
    feature('M-21-16q6-6 13-4M8-20q7-2 13 4', 2.6),
    solid(oval(0, 19, 4.5, 5.5), 'coal', 2.4),
  ],
  sheepish: [
    CHEEKS,
    ...EYES,
    feature('M-21-12q7-1 12-5M9-17q5 4 12 5', 2.4),
    feature('M-9 17q11 7 21-3M10 11l5 4', 2.8),
  ],
  joyful: [
    CHEEKS,
    feature('M-20 0q7-11 14 0M6 0q7-11 14 0', 3.2),
    solid('M-14 10q14 3 28 0c-1 22-27 22-28 0Z', 'coal', 2.4),
    wash('M-7 22q7-7 14 0q-7 6-14 0Z', 'blush'),
  ],
}
