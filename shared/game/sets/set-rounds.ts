import { findEntry } from '../../lists/packed-list'
import { countWanted, type Card } from '../deck'
import { listedEntryOf, type Play } from '../session/play'
import type { DealContext } from '../../modes/definition'
import { setOfSize, withResult, wordAgain, type WordSet } from './word-set'

/** The set to deal a new word into, if the player wants sets. Short lists make a short one. */
export function setToFill(
  { settings, decks, avoid }: DealContext,
  set: WordSet | undefined,
): WordSet | undefined {
  const { setSize, difficulty } = settings
  if (!setSize) return undefined
  return setOfSize(countWanted(decks, { difficulty, avoid, most: setSize }), set)
}

/** The next word to play again, as its list has it now. Any that has left its list is passed over. */
export function cardAgain(set: WordSet, dealing: DealContext): { set: WordSet; card?: Card } {
  const word = wordAgain(set)
  if (!word) return { set }
  const list = dealing.decks.find(({ list }) => list.id === word.listId)?.list
  const entry = list && findEntry(list, word.entry.word)
  return entry ? { set, card: { list, entry } } : cardAgain({ ...set, again: set.again.slice(1) }, dealing)
}

/** The set with a round that has just ended. With `comesBack`, its word is played again before the end. */
export function withRound(set: WordSet, play: Play, isWon: boolean, comesBack = false): WordSet {
  const entry = listedEntryOf(play)
  if (!play.list || !entry) return set
  const language = play.reversed?.language ?? play.round.rules.language
  return withResult({ id: play.id, ...set }, { listId: play.list.id, language, entry, isWon }, comesBack)
}
