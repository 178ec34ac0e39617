import * as v from 'valibot'
import { entryAt } from '../../lists/packed-list'
import { countWanted, deal, type Card } from '../../game/deck'
import type { DealContext } from '../definition'
import { NO_PROGRESS } from '../../results/progress'
import { EntrySchema, LanguageSchema, ListIdSchema } from '../../game/schemas'

/** The size of a set for a player who has chosen none. */
const USUAL_SET = 10

/** A test or a dictation takes every word of lists up to this long, and `SAMPLE` words of longer ones. */
const MOST_TAKEN_WHOLE = 50
const SAMPLE = 20

export const ListedWordSchema = v.object({
  listId: ListIdSchema,
  language: LanguageSchema,
  entry: EntrySchema,
})
export type ListedWord = v.InferOutput<typeof ListedWordSchema>

/** The table as Spelling deals from it: always in sets, with no clock, and with a key for every accent. */
export const spellingTable = (dealing: DealContext): DealContext => ({
  ...dealing,
  settings: { ...dealing.settings, timer: null, setSize: dealing.settings.setSize ?? USUAL_SET },
  decks: dealing.decks.map((deck) => ({ ...deck, list: { ...deck.list, accents: 'strict' } })),
})

function sampleOf({ decks, random }: DealContext): Card[] {
  const unplayed = decks.map(({ list }) => ({ list, progress: NO_PROGRESS }))
  const cards: Card[] = []
  while (cards.length < SAMPLE) {
    const had = cards.map(({ entry }) => entry.word)
    cards.push(deal(unplayed, { difficulty: null, avoid: [], had, random }).card)
  }
  return cards
}

const everyCard = ({ decks }: DealContext): Card[] =>
  decks.flatMap(({ list }) =>
    Array.from({ length: list.count }, (_, index) => ({ list, entry: entryAt(list, index) })),
  )

/** The words of a test or a dictation, each once, whatever the player has played. Short lists keep their order. */
export function wordsToGive(dealing: DealContext): ListedWord[] {
  const count = countWanted(dealing.decks, { difficulty: null, avoid: [], most: MOST_TAKEN_WHOLE + 1 })
  const words = new Map<string, ListedWord>()
  for (const { list, entry } of count > MOST_TAKEN_WHOLE ? sampleOf(dealing) : everyCard(dealing))
    if (!words.has(entry.word)) words.set(entry.word, { listId: list.id, language: list.language, entry })
  return [...words.values()]
}
