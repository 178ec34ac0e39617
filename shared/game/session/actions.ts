import type { Input } from '../rounds/round-kind'
import type { Choice, ModeCommand } from '../../modes/modes'
import type { Effect } from './effects'
import type { Score, Session } from './session'

/** All that can happen to a session. */
export type Action =
  /** The session has just been loaded. */
  | { kind: 'launch' }
  /** The date may have changed. */
  | { kind: 'wake' }
  | { kind: 'input'; input: Input }
  | { kind: 'next' | 'undo' | 'tick' | 'settings-changed' }
  | { kind: 'pause'; isOn: boolean }
  /** Chooses a mode, with other lists if those are given. */
  | { kind: 'start'; choice: Choice; listIds?: string[] }
  /** Plays other lists, in the present mode if that follows them. */
  | { kind: 'open-lists'; listIds: string[] }
  | { kind: 'take-up'; id: string }
  | ({ kind: 'command' } & ModeCommand)
  | { kind: 'recorded'; id: string }
  /** The statistics have been reset, or that has been undone. */
  | { kind: 'set-score'; score: Score }

/** The next session, and what it asks of the world. */
export interface Step {
  session: Session
  effects: Effect[]
}

/** Nothing happens. */
export const still = (session: Session): Step => ({ session, effects: [] })
