import type { Mode } from '../state/game'

export interface ModeRules {
  /** Its rounds count in the player's score and statistics. */
  personal: boolean
  /** Its words are dealt from the open lists, and do not repeat until those are used up. */
  deals: boolean
}

/** How each mode deals and counts its rounds. */
export const MODES: Readonly<Record<Mode['kind'], ModeRules>> = {
  solo: { personal: true, deals: true },
  practice: { personal: true, deals: true },
  review: { personal: true, deals: true },
  evil: { personal: true, deals: false },
  daily: { personal: true, deals: false },
  duel: { personal: false, deals: false },
  classroom: { personal: false, deals: true },
}
