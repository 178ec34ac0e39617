import * as v from 'valibot'
import { CountSchema, EntrySchema, LanguageSchema, ListIdSchema } from '../schemas'

export const MOST_STARS = 3

/** The share of a set's words that must be won for two stars. All of them earn three, and any earns one. */
const SHARE_FOR_TWO = 0.6

const SetWordSchema = v.object({
  listId: ListIdSchema,
  language: LanguageSchema,
  entry: EntrySchema,
  isWon: v.boolean(),
  /** It was missed, and comes back by itself before the end. */
  comesBack: v.optional(v.boolean()),
  /** It was right when it came back. It had been shown a moment before, so that does not win it. */
  isMadeUp: v.optional(v.boolean()),
})
export type SetWord = v.InferOutput<typeof SetWordSchema>

/** A few words with an end. Any mode can keep one in its state. */
export const WordSetSchema = v.object({
  /** That of its first round, once that has ended. */
  id: v.optional(v.string()),
  size: CountSchema,
  /** Those played so far, each with its latest result. */
  words: v.array(SetWordSchema),
  /** The places in `words` of those that are to be played again, after the last new one. */
  again: v.array(CountSchema),
  /** Whether the player has gone on to its end screen. */
  isEnded: v.boolean(),
})
export type WordSet = v.InferOutput<typeof WordSetSchema>

export type PathStep = 'won' | 'missed' | 'here' | 'ahead'

/** A set that has room for one more word at least: the one given, at this size, or else a new one. */
export function setOfSize(size: number, set?: WordSet): WordSet {
  const { words = [], again = [] } = set ?? {}
  return { ...set, size: Math.max(size, words.length + 1), words, again, isEnded: false }
}

/** Whether the next word is a new one. */
export const hasRoom = ({ size, words }: WordSet): boolean => words.length < size

/** The word whose turn it is to be played again. */
export const wordAgain = (set: WordSet): SetWord | undefined =>
  hasRoom(set) ? undefined : set.words[set.again[0] ?? -1]

/** Whether nothing is left to play. */
export const isComplete = (set: WordSet): boolean => !hasRoom(set) && set.again.length === 0

/** The words that have not been won. */
export const missedIn = ({ words }: WordSet): SetWord[] => words.filter(({ isWon }) => !isWon)

/** Whether more words were missed than won, so that those are the thing to play next. */
export const isMostlyMissed = (set: WordSet): boolean => missedIn(set).length > set.size / 2

/** The set after a round. With `comesBack`, its word is played again before the end. */
export function withResult(set: WordSet, word: SetWord, comesBack = false): WordSet {
  const place = hasRoom(set) ? set.words.length : set.again[0]
  if (place === undefined) return set
  const again = hasRoom(set) ? set.again : set.again.slice(1)
  const before = set.words[place]
  const result: SetWord = before?.comesBack
    ? { ...word, isWon: false, isMadeUp: word.isWon }
    : { ...word, ...(comesBack && { comesBack }), ...(before?.isMadeUp && { isMadeUp: true }) }
  return { ...set, words: set.words.toSpliced(place, 1, result), again: again.concat(comesBack ? place : []) }
}

/** The set with one of its words won after all, and so not to be played again. */
export function withWordWon(set: WordSet, word: string | undefined): WordSet {
  const place = set.words.findIndex(({ entry }) => entry.word === word)
  const words = set.words.map((each, at) => (at === place ? { ...each, isWon: true } : each))
  return { ...set, words, again: set.again.filter((at) => at !== place) }
}

/** The set with every missed word to play again. */
export const withMissedAgain = (set: WordSet): WordSet => ({
  ...set,
  again: set.words.flatMap(({ isWon }, place) => (isWon ? [] : place)),
  isEnded: false,
})

/** None until every word has been played, and then up to three. Winning a missed word can add to them. */
export function starsOf(set: WordSet): number {
  if (hasRoom(set) || !set.words.some(({ isWon, isMadeUp }) => isWon || isMadeUp)) return 0
  const won = set.size - missedIn(set).length
  if (won === set.size) return MOST_STARS
  return won / set.size >= SHARE_FOR_TWO ? 2 : 1
}

/** The stars that a round has added to a set. In a mix they go to the list that gave the most words. */
export function starsEarned(before: WordSet, after: WordSet): { listId: string; stars: number } | undefined {
  const stars = starsOf(after) - starsOf(before)
  const listIds = after.words.map(({ listId }) => listId)
  const shareOf = (id: string): number => listIds.filter((other) => other === id).length
  const [listId] = listIds.toSorted((a, b) => shareOf(b) - shareOf(a))
  return stars > 0 && listId ? { listId, stars } : undefined
}

/** A step for each word. One is `here` while a round is being played. */
export function pathOf(set: WordSet, isPlaying: boolean): PathStep[] {
  const here = hasRoom(set) ? set.words.length : set.again[0]
  return Array.from({ length: set.size }, (_, place) => {
    const word = set.words[place]
    if (isPlaying && place === here) return 'here'
    if (!word) return 'ahead'
    return word.isWon ? 'won' : 'missed'
  })
}
