import type { Answer, Claim } from './events'
import { knowledgeAfter, NOT_MET, type WordKnowledge } from './standing'
import type { Timeline } from './timeline'

/** What tells whether an event is about one of a list's words. */
export interface ListTag {
  id: string
  language?: string | undefined
}

/** In these a capital makes another word, as with `Essen` and `essen`. */
const CAPITALS_MATTER = ['de', 'lb']

const baseOf = (language: string): string => (language.length === 2 ? language : language.replace(/-.*/, ''))

/** What a word is looked up by. */
export const keyOf = (word: string): string => word.toLowerCase()

/** Whether an event says anything of what a player knows. */
export const isAboutAWord = (event: Timeline[number]): event is Answer | Claim =>
  event.kind === 'claim' || (event.kind === 'answer' && !event.isForStatisticsOnly)

/**
 * Whether an event with a word's key is about that word. Knowing counts in every list of the word's language, and
 * in the list that it was played from even if that has been given another language since.
 */
export function isAboutListWord(event: Answer | Claim, { id, language }: ListTag, word: string): boolean {
  if (event.word !== word && CAPITALS_MATTER.includes(baseOf(language ?? ''))) return false
  if (event.listId === id) return true
  return language !== undefined && event.language !== undefined && baseOf(event.language) === baseOf(language)
}

/** A player's timeline, sorted by word and by list. */
export class Knowledge {
  readonly #byWord = new Map<string, (Answer | Claim)[]>()
  readonly #byList = new Map<string, Timeline[number][]>()
  readonly #languages = new Set<string>()

  constructor(timeline: Timeline) {
    for (const event of timeline) this.add(event)
  }

  /** Takes in an event that is later than all the others. */
  add(event: Timeline[number]): void {
    if (!this.#byList.get(event.listId)?.push(event)) this.#byList.set(event.listId, [event])
    if (!isAboutAWord(event)) return
    if (event.language) this.#languages.add(baseOf(event.language))
    const key = keyOf(event.word)
    if (!this.#byWord.get(key)?.push(event)) this.#byWord.set(key, [event])
  }

  /** The key of every word that has been met, in any list. */
  get keys(): string[] {
    return [...this.#byWord.keys()]
  }

  /** The lists that have been played. */
  get listIds(): string[] {
    return [...this.#byList.keys()]
  }

  /** Whether any word of a list can have been met. */
  mayConcern({ id, language = '' }: ListTag): boolean {
    return this.#byList.has(id) || this.#languages.has(baseOf(language))
  }

  /** All that has happened in one list, oldest first. */
  eventsIn(listId: string): Timeline {
    return this.#byList.get(listId) ?? []
  }

  /** All that has happened to one word of a list, oldest first. */
  eventsOf(list: ListTag, word: string): (Answer | Claim)[] {
    return this.#byWord.get(keyOf(word))?.filter((event) => isAboutListWord(event, list, word)) ?? []
  }

  /** How the player stands with one word of a list. */
  knowingOf(list: ListTag, word: string): WordKnowledge {
    return this.eventsOf(list, word).reduce(knowledgeAfter, NOT_MET)
  }
}
