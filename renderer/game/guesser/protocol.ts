import type { Review } from '../../../shared/guesser/coach/review'
import type { Board } from '../../../shared/game/fitting'
import type { Round } from '../../../shared/game/round'
import type { Judgement } from '../../../shared/guesser/guesser'
import type { EvilTerms } from '../../../shared/guesser/par'
import type { Spelling } from '../../../shared/letters/alphabet'
import type { PackedList } from '../../../shared/lists/packed-list'

/** What the worker makes its guesser from. */
export interface Setup {
  spelling: Spelling
  dictionary: PackedList | undefined
  lists: readonly PackedList[]
  remembered: readonly string[]
  hasForms: boolean
}

export type Question =
  | { kind: 'judge'; board: Board; livesLeft: number | undefined }
  | { kind: 'review'; round: Round }
  | { kind: 'par'; word: string; evil: EvilTerms | undefined }

export interface Answers {
  judge: Judgement
  review: Review
  par: number
}

/** A question goes by the last set-up that was sent. The worker replies to each, in order. */
export interface Request {
  question: Question
  setup: Setup | undefined
}

export type Reply = { answer: Answers[keyof Answers] } | { error: unknown }
