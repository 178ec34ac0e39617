import type { Entry } from './word-list'

/** What became of a line. */
export type Role = 'word' | 'clue' | 'title' | 'section' | 'header' | 'instruction' | 'skipped'

/** Why a line that would be a word cannot be played. */
export const SKIP_REASONS = ['no-letters', 'duplicate', 'too-long', 'no-word', 'bad-setting'] as const
export type SkipReason = (typeof SKIP_REASONS)[number]

/** Why a line has its role. */
export type Reason =
  | SkipReason
  | 'corrected'
  | 'setting'
  | 'remark'
  | 'hidden'
  | 'margin'
  | 'unnamed'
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
  | 'other-reading'
  | 'in-list'

export interface Verdict {
  role: Role
  reason: Reason
  /** An unsure verdict is counted in a notice, and marked in the preview. */
  sure: boolean
}

/** A verdict. */
export const verdict = (role: Role, reason: Reason, sure = true): Verdict => ({ role, reason, sure })

/** The verdict on most lines. */
export const WORD = verdict('word', 'in-list')

/** Whether no line below one with this verdict can belong to a word above it. */
export const endsClue = ({ role, reason }: Verdict): boolean =>
  role !== 'clue' && reason !== 'no-letters' && reason !== 'margin'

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
  /** Which of its block's cells it stands in. */
  cell: number
  isPlayed: boolean
}
