import type { Refusal } from '../guess'
import type { SpeechPart } from '../../letters/speech/parts'
import type { PlayEvent } from '../../results/events'

/** What came of the player's last input. With `shown` nothing was guessed, as when the clue is asked for. */
export type Feedback =
  { kind: 'hit' | 'miss' | 'shown' } | { kind: 'refused'; refusal: Refusal; text?: string }

export type SoundName = 'hit' | 'miss' | 'repeat' | 'win' | 'loss' | 'stars'

/** Something to tell the player, which the page puts into words. */
export type Notice =
  | { code: 'none-that-hard' }
  | { code: 'too-few-for-evil'; language: string }
  /** A match was put aside, and `take-up` with this id brings it back. */
  | { code: 'match-set-aside'; id: string }

/** What a step asks of the world, in this order. */
export type Effect =
  | { kind: 'log'; events: PlayEvent[] }
  | { kind: 'was-right'; roundId: string }
  | { kind: 'save' }
  /** `undefined` clears it. */
  | { kind: 'feedback'; feedback: Feedback | undefined }
  | { kind: 'sound'; name: SoundName }
  /** It is dropped if the round changes before a voice can say it. */
  | { kind: 'speak'; parts: SpeechPart[]; language: string }
  | { kind: 'notice'; notice: Notice }
  | { kind: 'full-screen'; isOn: boolean }
