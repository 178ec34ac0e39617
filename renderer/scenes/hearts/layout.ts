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
