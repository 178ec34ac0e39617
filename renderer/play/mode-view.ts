import type { Component, VNode } from 'vue'
import type { Messages } from '../../shared/locales/messages'
import type { LettersRound } from '../../shared/game/rounds/letters'
import type { Game } from '../../shared/modes/definition'
import type { Choice } from '../../shared/modes/modes'

/** A piece of a screen, drawn from these props. `null` where a mode has none. */
type Part<Props> = ((props: Props) => VNode | null) | null

/** A round that has just ended. */
export interface Ending<Mode> {
  mode: Mode
  round: LettersRound
  isWon: boolean
}

/** How a mode looks. */
export interface ModeView<Mode> {
  icon: Component
  /** The dialog that asks what is needed to start. */
  setup: Component | null
  /** What that dialog is given when a game of this mode is in hand. */
  setupProps?(mode: Mode): object
  /** Whether the dialog of modes has it, where that depends on the player. */
  isOffered?(): boolean
  /** What to start, where that depends on the player and no dialog asks. */
  choice?(): Choice
  /** The screen for a round. It is given `mode`, `play`, and this view as `modeView`. */
  playScreen: Component
  /** The screen when there is no round, or the game has ended as a whole. */
  idleScreen: Part<Game<Mode>>
  /** Whether it is drawn for the back of a room. */
  isLarge: boolean
  /** Whether the window bears its name rather than that of the open lists. */
  namesWindow: boolean
  /** What the window is called, where it is named after neither. */
  title?(mode: Mode): string
  /** Whether the word changes to dodge the guesses, which a review must allow for. */
  dodgesGuesses?: true
  /** Above the round. */
  panel: Part<Game<Mode>>
  /** Beside the round's own tools. */
  tools: Part<Game<Mode>>
  /** Under the verdict. */
  result: Part<Ending<Mode>>
  /** Under the button that goes on. */
  resultButtons: Part<Ending<Mode>>
  /** What is said of a round, where it is not said to one player. */
  wording?(game: Game<Mode>, t: Messages): Messages['play']
  /** What the button that goes on says. */
  nextLabel(mode: Mode, t: Messages): string
  /** What the button that opens the dialog of modes says. */
  label(mode: Mode, t: Messages): string
  /** How a game stands, in a line, where it is listed to be taken up again. */
  summary: ((game: Game<Mode>, t: Messages) => string) | null
}
