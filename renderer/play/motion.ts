function move(element: Element | null | undefined, translate: string[]): void {
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) element?.animate({ translate }, 300)
}

/** Briefly shakes an element from side to side, unless the player wants no motion. */
export const shake = (element: Element | null | undefined): void =>
  move(element, ['0', '-0.35rem', '0.3rem', '-0.2rem', '0.1rem', '0'])

/** Briefly lifts an element, unless the player wants no motion. */
export const bounce = (element: Element | null | undefined): void =>
  move(element, ['0', '0 -0.5rem', '0', '0 -0.15rem', '0'])
