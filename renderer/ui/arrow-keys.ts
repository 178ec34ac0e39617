const OPPOSITES: Readonly<Record<string, string>> = { ArrowLeft: 'ArrowRight', ArrowRight: 'ArrowLeft' }

/** The key as it would be in a layout from left to right, so that `ArrowRight` always leads onward. */
export const unmirroredKey = ({ key }: KeyboardEvent): string =>
  document.dir === 'rtl' ? (OPPOSITES[key] ?? key) : key
