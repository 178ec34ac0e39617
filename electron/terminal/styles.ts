import { CLASSIC } from './classic'
import { HEARTS } from './hearts'

/** The styles by the names that `--style` takes. */
export const STYLES = { classic: CLASSIC, hearts: HEARTS }

export type StyleName = keyof typeof STYLES
