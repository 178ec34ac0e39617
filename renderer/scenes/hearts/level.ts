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
