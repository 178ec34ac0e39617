import type { Outcome } from '../../shared/game/round'

/** What every scene component is given. */
export interface SceneProps {
  /** The lives that the round began with, 1 to 26. */
  lives: number
  /** How many of them are gone. A round that is given up is lost with some still left. */
  lost: number
  outcome: Outcome
}
