import { cord, line, mirrored, solid, wash, type Shape } from '../drawing/shapes'

/** The hat, with the middle of its brim at the origin. */
export const HAT: Shape[] = [
  solid('M-25-2q1-22-5-43q29-9 59-1q-5 22-4 44Z', 'blue'),
  solid('M-26-16q26 5 51 0v14h-50Z', 'yellow', 2.6),
  solid('M-43-4q43 4 86-2c4 14-88 17-86 2Z', 'blue'),
]

/** The scarf, with the middle of the neck at the origin. */
export const SCARF = [solid('M-38-11q38 15 76 0c7 4 7 13 2 17q-40 17-80 0c-5-4-5-13 2-17Z', 'red')]

/** Its loose end, which hangs from the origin. */
export const SCARF_END: Shape[] = [
  solid('M-10 0q2 22-1 42l22 3q4-24-2-48Z', 'red', 3),
  line('M-5 20l13 1M-6 32l13 1', 4, 'white'),
  line('M-8 44v7M-1 45v7M6 46v7', 2.4),
]

/** The nose, with its root at the origin. */
export const CARROT: Shape[] = [
  solid('M0-5q16 0 33 7q-17 5-33 3c-5-2-5-8 0-10Z', 'orange', 2.2),
  line('M9-4v3M17 4v-3', 1.4, 'coal'),
]

/** A lump of coal. */
export const BUTTON = [solid('M-5-3l5-3l6 3l-1 7l-7 2l-4-4Z', 'coal', 1.5)]

/** The arms, each with its shoulder at the origin. */
export const RIGHT_ARM = cord('M0 0q20-3 34-2t28-5M42-3l11-15M46-2l14 9', 'hair', 2)
export const LEFT_ARM = mirrored(RIGHT_ARM)

// Each outline keeps the same commands at every size, so that the browser can glide between two.

/** A ball of snow that stands on a point, with a shaded side. Slump, from 0 to 1, spreads its foot. */
export function snowball(x: number, foot: number, size: { rx: number; ry: number; slump: number }): Shape[] {
  const at = (across: number, up: number): string =>
    `${(x + across * size.rx).toFixed(1)} ${(foot - up * size.ry).toFixed(1)}`
  const waist = 0.95 - size.slump * 0.6
  const sole = 0.6 + size.slump * 0.25
  const lowerRight = `C${at(1.02, waist * 0.35)} ${at(sole, -0.02)} ${at(0, 0)}`
  const outline =
    `M${at(0, 2)}C${at(0.58, 2.03)} ${at(0.97, waist + 0.6)} ${at(1, waist)}${lowerRight}` +
    `C${at(-sole, -0.01)} ${at(-1.02, waist * 0.4)} ${at(-1, waist)}C${at(-0.98, waist + 0.55)} ${at(-0.55, 1.97)} ${at(0, 2)}Z`
  const shade = `M${at(-0.93, waist + 0.1)}C${at(-1, waist * 0.4)} ${at(-sole, 0.02)} ${at(0.3, 0.07)}C${at(-0.3, 0.15)} ${at(-0.75, waist * 0.5)} ${at(-0.93, waist + 0.1)}Z`
  return [solid(outline, 'white', 4), wash(shade, 'frost')]
}

/** The puddle, about the middle of the snowman's foot. */
export function puddle(x: number, y: number, reach: number): Shape[] {
  const at = (across: number, down: number): string =>
    `${(x + across * reach).toFixed(1)} ${(y + down * reach).toFixed(1)}`
  const edge =
    `M${at(-0.8, -0.08)}C${at(-0.6, -0.19)} ${at(0.5, -0.19)} ${at(0.74, -0.09)}C${at(1.1, -0.08)} ${at(1.08, 0.08)} ${at(0.72, 0.1)}` +
    `C${at(0.7, 0.2)} ${at(0.2, 0.22)} ${at(-0.05, 0.18)}C${at(-0.4, 0.23)} ${at(-0.75, 0.18)} ${at(-0.72, 0.1)}` +
    `C${at(-1.1, 0.08)} ${at(-1.08, -0.06)} ${at(-0.8, -0.08)}Z`
  const glints = `M${at(-0.55, 0.13)}L${at(-0.35, 0.15)}M${at(0.3, 0.145)}L${at(0.48, 0.125)}`
  return [solid(edge, 'water', 2.4), line(glints, 2.4, 'white')]
}
