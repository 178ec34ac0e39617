import type { Refusal } from '../guess'
import type { Random } from '../random'
import type { Outcome } from '../round'
import type { Result } from '../../result'

/** What a player can do within a round. A kind of round refuses what it has no use for. */
export type Input =
  | { kind: 'letter'; text: string }
  | { kind: 'word'; text: string }
  | { kind: 'places'; key: string; places: number[] }
  | { kind: 'hint' | 'show-clue' | 'give-up' | 'time-up' }

/** How any round stands, whatever is played in it. */
export interface RoundStatus {
  outcome: Outcome
  /** Wrong guesses so far. */
  misses: number
  livesLeft: number
}

/** What a move may draw on. */
export interface MoveContext {
  /** The keys that are on screen. */
  keys: readonly string[]
  random: Random
}

/** A round that has been read once: how it stands, and what can be done in it. */
export interface Position<Round> {
  status: RoundStatus
  /** The round after an input, or why that is no move. */
  play(input: Input, context: MoveContext): Result<Round, Refusal>
}

/** The rules of one kind of round. */
export interface RoundKind<Round> {
  positionOf(round: Round): Position<Round>
}
