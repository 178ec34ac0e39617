import * as v from 'valibot'
import { shuffled } from '../../game/random'
import { statusOf } from '../../game/rounds/rounds'
import { TypedRoundSchema } from '../../game/rounds/typed'
import { playOf, turnsNext } from '../../game/session/dealing'
import type { Play } from '../../game/session/play'
import type { DealContext } from '../definition'
import { AskBySchema } from '../../game/schemas'
import { toType, waysFor } from './asking'
import { ListedWordSchema, wordsToGive } from './dealing'
import { newId, TestTagSchema } from '../../results/events'

export const TestSchema = v.object({
  /** What the log says of it with each answer. */
  tag: TestTagSchema,
  /** As it was chosen when the test began. */
  askBy: v.optional(AskBySchema),
  /** The words that have not been answered, as they were when it began. The first is in hand. */
  left: v.array(v.object({ ...ListedWordSchema.entries, isTurned: v.optional(v.boolean()) })),
  answered: v.array(TypedRoundSchema),
  /** Whether the player has gone on to the mark. */
  isEnded: v.boolean(),
})
export type Test = v.InferOutput<typeof TestSchema>

/** A test of the open lists, in an order of its own. It goes by their directions, and by the setting `askBy`. */
export function newTest(dealing: DealContext): Test {
  const { random } = dealing
  const lists = dealing.decks.map(({ list }) => list)
  const left = shuffled(wordsToGive(dealing), random).map((word) => ({
    ...word,
    isTurned: lists.some((list) => list.id === word.listId && turnsNext(list, random)),
  }))
  const sections = lists.flatMap(({ sections }) =>
    sections.every(({ isChosen }) => isChosen)
      ? []
      : sections.flatMap(({ name, isChosen }) => (isChosen ? name : [])),
  )
  const [direction = 'usual', other] = new Set(lists.map(({ sides }) => sides?.direction ?? 'usual'))
  const listIds = lists.map(({ id }) => id)
  const tag = {
    id: newId(random),
    size: left.length,
    listIds,
    sections,
    direction: other ? 'mixed' : direction,
  } as const
  return { tag, askBy: dealing.settings.askBy, left, answered: [], isEnded: false }
}

/** A round that has not begun, as a word of a test. */
export function askedInTest(play: Play, { askBy = null }: Test, dealing: DealContext): Play {
  return toType(play, { tries: 1, ways: waysFor(askBy, play.reversed !== undefined), isTest: true }, dealing)
}

/** The next word with its one try, or else the end. Whatever has become of the lists, the words stay. */
export function nextOfTest(test: Test, dealing: DealContext): { test: Test; play?: Play } | undefined {
  const [word] = test.left
  if (!word) return { test: { ...test, isEnded: true } }
  const [first] = dealing.decks
  const list =
    dealing.decks.find((deck) => deck.list.id === word.listId)?.list ??
    (first && { ...first.list, id: word.listId, language: word.language })
  const play = list && playOf({ list, entry: word.entry }, dealing, word.isTurned ?? false)
  return play && { test, play: askedInTest(play, test, dealing) }
}

/** The test with a round that has just ended. */
export const withAnswer = (test: Test, { round }: Play): Test =>
  round.kind === 'typed' ? { ...test, left: test.left.slice(1), answered: [...test.answered, round] } : test

/** How many words were spelled right. */
export const markOf = ({ answered }: Test): number =>
  answered.filter((round) => statusOf(round).outcome === 'won').length
