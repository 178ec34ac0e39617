import type * as v from 'valibot'
import type { Deck } from '../game/deck'
import type { WordSet } from '../game/sets/word-set'
import type { Answer } from '../results/events'
import type { Context } from '../game/session/context'
import type { Effect, Notice } from '../game/session/effects'
import type { Play } from '../game/session/play'

/** One mode as it stands: its own state, and the round in hand if there is one. */
export interface Game<Mode> {
  mode: Mode
  play: Play | null
}

/** What a mode deals from. */
export interface DealContext extends Omit<Context, 'decks'> {
  /** Those of its lists that are in reach. */
  decks: Deck[]
  /** The words of the rounds that wait elsewhere. */
  avoid: readonly string[]
  /** The games in other places. */
  elsewhere: readonly Game<{ kind: string }>[]
}

/** The next game, or why there is none, or that this mode has nothing more to offer. */
export type Dealt<Mode> = (Game<Mode> & { effects?: Effect[] }) | { refused?: Notice } | 'leave'

/** What holds for a mode, whatever its state. */
export interface ModeTraits {
  /** A match is between people. It stays out of the running score, and is taken up again only when asked for. */
  isMatch: boolean
  isFullScreen: boolean
  allowsHints: boolean
  /** Whether it goes on when other lists are opened, rather than giving way to Classic. */
  followsLists: boolean
  /** Whether it needs its lists for every move, rather than only to deal. */
  movesNeedLists: boolean
  /** A teacher has set it, so the lock allows it and only the teacher can change a mark. */
  isSetWork?: true
}

/** A mode. The session calls through this, and never asks which one it holds. */
export interface ModeDefinition<Mode, Setup = undefined, Command = never> extends ModeTraits {
  schema: v.GenericSchema<unknown, Mode>
  /** The lists that it deals from, given those that are open. */
  listsOf(listIds: readonly string[], setup?: Setup): readonly string[]
  /** The words that it holds itself, and deals from in place of any list. */
  decksOf?(setup: Setup): Deck[]
  /** A game that is left waits in this place, and `start` gets it back. */
  placeOf(listIds: readonly string[], setup?: Setup): string
  /** What a game was started with, where that decides its place. */
  setupOf?(mode: Mode): Setup
  /** Whether a game that is left has anything to come back to, and whether it may ever be forgotten. */
  keeps(game: Game<Mode>): 'no' | 'for-now' | 'always'
  /** What a finished round counts for. `progress` counts for the statistics too. */
  counts(mode: Mode): 'nothing' | 'statistics' | 'progress'
  start(setup: Setup, dealing: DealContext, earlier: Game<Mode> | undefined): Dealt<Mode>
  /** Goes on from a finished round, or deals the first if there is none. */
  next(game: Game<Mode>, dealing: DealContext): Dealt<Mode>
  /** Swaps a round that has not begun for one under new settings. */
  redeal?(game: Game<Mode>, dealing: DealContext): Dealt<Mode>
  /** Keeps up with lists that have been read again. */
  followLists?(game: Game<Mode>, dealing: DealContext): Dealt<Mode>
  /** The state with each name of a person or a team changed, if it holds any. */
  renamed?(mode: Mode, rename: (name: string) => string): Mode
  /** The words that it has settled on and not yet asked, as a test has. */
  wordsAhead?(mode: Mode): string[]
  /** Keeps up with the calendar. */
  wake?(game: Game<Mode>, dealing: DealContext): Dealt<Mode>
  /** Answers a move, which `after` has as its last. */
  moved?(before: Game<Mode>, after: Play, dealing: DealContext): Game<Mode>
  finished?(mode: Mode, isWon: boolean, play: Play): Mode
  /** Takes in that the round which has just ended counts as won after all. */
  overruled?(mode: Mode, play: Play): Mode
  /** The set in hand. The session gives its stars to the list as they are earned. */
  setOf?(mode: Mode): WordSet | undefined
  /** The game before the last thing done, if there was any. */
  undo?(game: Game<Mode>): Game<Mode> | undefined
  /** Whether it has ended, though its round may not have. */
  isOver?(mode: Mode): boolean
  /** Whether the end of a round passes with no sign of how it went, as in a test. */
  hidesOutcome?(mode: Mode): boolean
  /** The name of the mode in the log, where that is not its kind. */
  recordedAs?(mode: Mode): string
  /** What the log keeps of a round, beyond what it keeps of any. */
  noted?(mode: Mode, play: Play, context: Context): Pick<Answer, 'daily' | 'test' | 'taskId'>
  command?(game: Game<Mode>, command: Command, dealing: DealContext): Dealt<Mode>
}

/** The rules of a mode that one player plays with the open lists. */
export const ALONE = {
  isMatch: false,
  isFullScreen: false,
  allowsHints: true,
  followsLists: false,
  movesNeedLists: false,
  listsOf: (listIds: readonly string[]) => listIds,
} as const

/** Nothing changes. */
export const UNCHANGED = {} as const
