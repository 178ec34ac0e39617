import type { Mode } from '../state/game'

export interface ModeRules {
  /** Its rounds count in the player's score and statistics. */
  personal: boolean
  /** Its words are dealt from the open lists, and do not repeat until those are used up. */
  deals: boolean
  /** A round that has not begun can be swapped for another, with nothing lost. */
  redeals: boolean
}

/** How each mode deals and counts its rounds. */
export const MODES: Readonly<Record<Mode['kind'], ModeRules>> = {
  solo: { personal: true, deals: true, redeals: true },
  practice: { personal: true, deals: true, redeals: true },
  review: { personal: true, deals: true, redeals: false },
  evil: { personal: true, deals: false, redeals: true },
  daily: { personal: true, deals: false, redeals: false },
  duel: { personal: false, deals: false, redeals: false },
  classroom: { personal: false, deals: true, redeals: true },
}
