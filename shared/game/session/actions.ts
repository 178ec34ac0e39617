import type { Input } from '../rounds/round-kind'
import type { Choice, ModeCommand } from '../../modes/modes'
import type { Effect } from './effects'
import type { Session } from './session'

/** All that can happen to a session. */
export type Action =
  /** The session has just been loaded. `ending` is the last move of its round, if only the log has that. */
  | { kind: 'launch'; ending?: Input | undefined }
  /** The date may have changed. */
  | { kind: 'wake' }
  /** The player has seen what waits today. */
  | { kind: 'start-day' }
  | { kind: 'input'; input: Input }
  | { kind: 'next' | 'undo' | 'tick' | 'settings-changed' }
  | { kind: 'pause'; isOn: boolean }
  /** Chooses a mode, with other lists if those are given. */
  | { kind: 'start'; choice: Choice; listIds?: string[] }
  /** Plays other lists, in the present mode if that follows them. */
  | { kind: 'open-lists'; listIds: string[] }
  | { kind: 'take-up'; id: string }
  | ({ kind: 'command' } & ModeCommand)
  /** The word in hand may no longer be heard: no voice has come, or the sound has been turned off. */
  | { kind: 'voice-changed' }
  /** "I was right", of the typed round that has just ended. */
  | { kind: 'was-right' }
  /** The open lists have been read again. */
  | { kind: 'lists-changed' }
  /** A player is being erased, so their name goes from every match. */
  | { kind: 'forget-name'; name: string }

/** The next session, and what it asks of the world. */
export interface Step {
  session: Session
  effects: Effect[]
}

/** Nothing happens. */
export const still = (session: Session): Step => ({ session, effects: [] })
