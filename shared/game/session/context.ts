import type { WordIndex } from '../word-index'
import type { Random } from '../random'
import type { Deck } from '../deck'
import type { Settings } from '../../players/settings'

/** All that a step knows of the world. */
export interface Context {
  /** Milliseconds since 1970, and the player's own calendar date, as `2027-01-31`. */
  now: number
  today: string
  /** The player's time zone, in minutes east of Greenwich. */
  zone: number
  random: Random
  settings: Settings
  /** The lists that have been read, by id, with the player's progress. `listsNeeded` says which a step wants. */
  decks: ReadonlyMap<string, Deck>
  /** Whether a language can be spoken. While the system is still naming its voices, every language can. */
  hasVoice(language: string, sound?: string): boolean
  /** Sorts words by shape, and remembers its work from one step to the next. */
  words: WordIndex
}
