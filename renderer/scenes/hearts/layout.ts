import type { Placement } from '../drawing/shapes'

const MIDDLE = { x: 200, y: 204 }
const RADIUS = 156
/** In degrees: the most that the arch spans, and the most between two neighbours. */
const WIDEST = 250
const LOOSEST = 30
const HEART_WIDTH = 58

/** A place for each life, left to right in an arch. The more there are, the smaller, so that none touch. */
export function archOf(lives: number): Placement[] {
  const step = Math.min(LOOSEST, WIDEST / lives)
  // Many hearts stand in two staggered rows, which lets each be larger.
  const stagger = lives > 16 ? 13 : 0
  const gap = Math.hypot((RADIUS * step * Math.PI) / 180, stagger * 2)
  return Array.from({ length: lives }, (_, index) => {
    const degrees = (index - (lives - 1) / 2) * step
    const angle = (degrees * Math.PI) / 180
    const reach = RADIUS + (index % 2 === 0 ? stagger : -stagger)
    const size = Math.min(1.25, gap / HEART_WIDTH)
    return {
      x: MIDDLE.x + Math.sin(angle) * reach,
      y: MIDDLE.y - Math.cos(angle) * reach,
      turn: degrees / 7,
      size,
    }
  })
}

const POINTS = 33
/** The height of a ripple, in percent of the heart's. */
const RIPPLE = 1.6

/** A CSS clip path for the colour that is left once a share, from 0 to 1, has drained. Its top edge ripples. */
export function levelAt(drained: number): string {
  const level = drained * (100 + 2 * RIPPLE) - RIPPLE
  const surface = Array.from({ length: POINTS }, (_, index) => {
    const across = index / (POINTS - 1)
    return `${(across * 100).toFixed(1)}% ${(level + RIPPLE * Math.sin(across * 19 + drained * 22)).toFixed(1)}%`
  })
  return `polygon(${surface.join(', ')}, 100% 104%, 0% 104%) fill-box`
}
