import type { Entry } from './word-list'

/** What became of a line. */
export type Role = 'word' | 'clue' | 'title' | 'section' | 'header' | 'instruction' | 'skipped'

/** Why a line that would be a word cannot be played. */
export const SKIP_REASONS = ['no-letters', 'duplicate', 'too-long', 'no-word', 'bad-setting'] as const
export type SkipReason = (typeof SKIP_REASONS)[number]

/** The rule that gave a line its role. */
export type Reason =
  | SkipReason
  | 'corrected'
  | 'setting'
  | 'remark'
  | 'hidden'
  | 'margin'
  | 'heading'
  | 'names-columns'
  | 'blank-to-fill'
  | 'label'
  | 'above-list'
  | 'below-list'
  | 'sentence'
  | 'follows-word'
  | 'precedes-word'
  | 'wrapped'
  | 'another-meaning'
  | 'other-section'
  | 'unlike-list'
  | 'in-list'

export interface Verdict {
  role: Role
  reason: Reason
  /** A list with any unsure verdict is previewed before it is played. */
  sure: boolean
}

/** A line of a document, and what became of it. Every line that holds something has exactly one. */
export interface Line extends Verdict {
  line: number
  /** The whole line, tidied and no longer than 200 characters. A correction names it by this. */
  text: string
  /** Its cells, after any splitting at a separator. */
  cells: string[]
  /** The key of the table whose columns those are. */
  table: string
  /** Its words as corrected, one or several. For a line that is not played, those that a tick would bring in. */
  words: LineWord[]
}

/** One of the words of a line. */
export interface LineWord extends Entry {
  /** The word as it was read, by which a correction names it. */
  of: string
  isPlayed: boolean
}
