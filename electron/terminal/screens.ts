import { shownClue, type Translated } from '../../shared/game/clue'
import type { Refusal } from '../../shared/game/guess'
import type { Round } from '../../shared/game/round'
import type { Terminal } from './terminal'

/** Where and how a round is shown. */
export interface Display extends Translated {
  terminal: Terminal
  /** Whether a stick figure stands in for the stars or hearts. */
  figure: boolean
}

/** One look of the terminal game. */
export interface Style {
  /** The lives for a secret when neither the player nor the list sets them. */
  livesFor(secret: string): number
  prompt: string
  /** What is said before asking again. A refusal that is not here is met with silence. */
  refusals: Partial<Record<Refusal, string>>
  showTurn(round: Round, display: Display): void
  showEnd(round: Round, display: Display): void
}

/** Every style says this, since a player on the wrong layout cannot tell what is amiss. */
export const OTHER_SCRIPT = 'That letter is from another alphabet. Check your keyboard layout.'

function sameIn(tag: string): string {
  const language = new Intl.DisplayNames(['en'], { type: 'language' }).of(tag.split('-', 1).join()) ?? tag
  return `The same in ${language}`
}

/** The line that gives the clue and the note, if there is either. */
export function clueLines(round: Round, { translatedTo }: Translated): string[] {
  const { clue, note } = shownClue(round, translatedTo, sameIn)
  if (clue) return [note ? `Clue: ${clue} (${note})` : `Clue: ${clue}`]
  return note ? [`Note: ${note}`] : []
}

/** What a finished round has kept back: the characters, the other forms, and the whole of a clue that had a gap. */
export function closingLines(round: Round, list: Translated): string[] {
  const [before] = clueLines({ ...round, moves: [] }, list)
  const whole = clueLines(round, list).filter((line) => line !== before)
  const written = round.characters ? [`Written: ${round.characters}`] : []
  return [...written, ...(round.also ? [`Also right: ${round.also.join(' / ')}`] : []), ...whole]
}
