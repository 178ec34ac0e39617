import { line, solid, wash, type Shape } from '../drawing/shapes'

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
