import * as v from 'valibot'
import { shuffled } from '../../game/random'
import { findEntry } from '../../lists/packed-list'
import { statusOf } from '../../game/rounds/rounds'
import { TypedRoundSchema } from '../../game/rounds/typed'
import { playOf } from '../../game/session/dealing'
import type { Play } from '../../game/session/play'
import type { DealContext } from '../definition'
import { ListedWordSchema, toSpell, wordsToGive } from './dealing'

export const TestSchema = v.object({
  /** The words that have not been answered. The first is in hand. */
  left: v.array(ListedWordSchema),
  answered: v.array(TypedRoundSchema),
  /** Whether the player has gone on to the mark. */
  isEnded: v.boolean(),
})
export type Test = v.InferOutput<typeof TestSchema>

/** A test of the open lists, in an order of its own. */
export const newTest = (dealing: DealContext): Test => ({
  left: shuffled(wordsToGive(dealing), dealing.random),
  answered: [],
  isEnded: false,
})

/** The next word with its one try, or else the end. A word that has left its list is passed over. */
export function nextOfTest(test: Test, dealing: DealContext): { test: Test; play?: Play } {
  const [word, ...left] = test.left
  if (!word) return { test: { ...test, isEnded: true } }
  const list = dealing.decks.find((deck) => deck.list.id === word.listId)?.list
  const entry = list && findEntry(list, word.entry.word)
  if (!entry) return nextOfTest({ ...test, left }, dealing)
  return { test, play: toSpell(playOf({ list, entry }, dealing), 1, dealing) }
}

/** The test with a round that has just ended. */
export const withAnswer = (test: Test, { round }: Play): Test =>
  round.kind === 'typed' ? { ...test, left: test.left.slice(1), answered: [...test.answered, round] } : test

/** How many words were spelled right. */
export const markOf = ({ answered }: Test): number =>
  answered.filter((round) => statusOf(round).outcome === 'won').length
