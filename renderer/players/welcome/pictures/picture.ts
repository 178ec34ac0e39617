import type { Messages } from '../../../../shared/locales/messages'
import type { Placement, Shape, Tint } from '../../../scenes/drawing/shapes'

/** A drawing, with room for a word of the interface's language. */
export interface Picture {
  shapes: readonly Shape[]
  word?: {
    name: keyof Messages['welcome']['pictured']
    /** Where each letter goes, from left to right. */
    places: readonly (Placement & { ink: Tint })[]
  }
}
