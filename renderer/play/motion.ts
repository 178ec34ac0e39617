const SHAKE = ['0', '-0.35rem', '0.3rem', '-0.2rem', '0.1rem', '0']
const NUDGE = ['0', '0 -0.5rem', '0', '0 -0.15rem', '0']

/** Briefly shakes an element from side to side, or nudges it upward, unless the player wants no motion. */
export function jolt(element: Element | null | undefined, kind: 'shake' | 'nudge'): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return
  element?.animate({ translate: kind === 'shake' ? SHAKE : NUDGE }, 300)
}
