import type { Entry } from '../../import/word-list'
import { entryAt, wordAt, type PackedList } from '../../lists/packed-list'
import type { Answer, Claim } from '../events'
import { isAboutListWord, keyOf, type ListTag } from '../knowledge'
import { playedWords, type Pupil, type Scope } from './scope'

/** The most words in a grid. A spreadsheet has room for them all. */
export const MOST_WORDS = 5000

/** The lists that can be read, by id. */
export type Lists = ReadonlyMap<string, PackedList>

/** A word of a report. Without a list, the logs are all that is known of it. */
export interface Word {
  entry: Entry
  list: PackedList | undefined
  /** The lists that have it. One word in two lists of a language is one column. */
  tags: ListTag[]
}

/** The words of a scope, as their lists have them now. Only a list that cannot be read goes by what was played. */
export class Words {
  readonly all: Word[] = []
  /** Whether words that nobody met were left out of a single list, for its length. */
  isOnlyMet = false
  /** The places in `all` of the words with each key. */
  readonly #places = new Map<string, number[]>()

  constructor(
    pupils: readonly Pupil[],
    lists: Lists,
    private readonly scope: Scope,
  ) {
    const played = playedWords(pupils, scope)
    for (const [id, list] of lists) this.#addListed(id, list, played.get(id) ?? new Map())
    for (const [id, words] of played)
      if (!lists.has(id)) for (const event of words.values()) this.#addUnlisted(event)
  }

  /** The places in `all` of the words that an event is about. */
  placesOf(event: Answer | Claim): number[] {
    const isAbout = ({ tags, entry }: Word): boolean =>
      tags.some((tag) => isAboutListWord(event, tag, entry.word))
    return (
      this.#places.get(keyOf(event.word))?.filter((place) => this.all[place] && isAbout(this.all[place])) ??
      []
    )
  }

  #add(entry: Entry, list: PackedList | undefined, tag: ListTag): void {
    if (this.scope.section !== null && (entry.section ?? '') !== this.scope.section) return
    const places = this.#places.get(keyOf(entry.word)) ?? []
    const same = places
      .map((place) => this.all[place])
      .find((word) => word?.entry.word === entry.word && word.tags[0]?.language === tag.language)
    if (same) same.tags.push(tag)
    else this.#places.set(keyOf(entry.word), [...places, this.all.push({ entry, list, tags: [tag] }) - 1])
  }

  #addListed(id: string, list: PackedList, played: ReadonlyMap<string, unknown>): void {
    const isSingle = this.scope.listId !== null && this.scope.from === null
    this.isOnlyMet = isSingle && list.count > MOST_WORDS
    const tag = { id, language: list.language }
    for (let index = 0; index < list.count; index++)
      if ((isSingle && !this.isOnlyMet) || played.has(wordAt(list, index)))
        this.#add(entryAt(list, index), list, tag)
  }

  #addUnlisted(event: Answer | Claim): void {
    const section = event.kind === 'answer' ? event.section : undefined
    this.#add({ word: event.word, section }, undefined, { id: event.listId, language: event.language })
  }
}
