import { entryAt, wordAt, type PackedList } from '../../lists/packed-list'
import { renamings } from '../carry-over'
import type { RoundRecord } from '../progress'
import type { Entry } from '../../import/word-list'
import { playedWords, type Pupil, type Scope } from './scope'

/** The most words in a grid. A spreadsheet has room for them all. */
export const MOST_WORDS = 5000

/** The lists that are in reach, by id. */
export type Lists = ReadonlyMap<string, PackedList>

/** A word of a report. Without a list, the history is all that is known of it. */
export interface Word {
  entry: Entry
  list: PackedList | undefined
}

/** The words of a scope: those of its lists in their order, and then any that only the history has. */
export class Words {
  readonly all: Word[] = []
  /** Whether words that nobody met were left out of a single list, for its length. */
  isOnlyMet = false
  /** The place of each word by language, so that one word in two lists is one column. */
  readonly #places = new Map<string, Map<string, number>>()
  /** The place of each word by list, under every spelling that was played. */
  readonly #played = new Map<string, Map<string, number>>()

  constructor(
    pupils: readonly Pupil[],
    private readonly lists: Lists,
    private readonly scope: Scope,
  ) {
    const played = playedWords(pupils)
    for (const [id, list] of lists) this.#played.set(id, this.#addListed(list, played.get(id) ?? new Set()))
    for (const { records } of pupils) for (const record of records) this.#addUnlisted(record)
  }

  /** The place in `all` of a round's word, unless that is of another section. */
  placeOf({ listId, word }: RoundRecord): number | undefined {
    return this.#played.get(listId)?.get(word)
  }

  #isInScope(section = ''): boolean {
    return this.scope.section === null || section === this.scope.section
  }

  #add(entry: Entry, list: PackedList | undefined): number {
    const language = list?.language ?? ''
    const places = this.#places.get(language) ?? new Map<string, number>()
    const place = places.get(entry.word) ?? this.all.push({ entry, list }) - 1
    this.#places.set(language, places.set(entry.word, place))
    return place
  }

  #addListed(list: PackedList, played: Set<string>): Map<string, number> {
    const renamed = renamings([...played], list)
    const met = new Set([...played, ...renamed.values()])
    const isWhole = this.scope.listId !== null && list.count <= MOST_WORDS
    this.isOnlyMet = this.scope.listId !== null && !isWhole
    const places = new Map<string, number>()
    for (let index = 0; index < list.count; index++) {
      const entry = isWhole || met.has(wordAt(list, index)) ? entryAt(list, index) : undefined
      if (entry && this.#isInScope(entry.section)) places.set(entry.word, this.#add(entry, list))
    }
    for (const [spelling, word] of renamed) {
      const place = places.get(word)
      if (place !== undefined) places.set(spelling, place)
    }
    return places
  }

  /** A round that names no section may be of any, so only the whole list takes it in. */
  #addUnlisted(record: RoundRecord): void {
    const { listId, word, section } = record
    const isElsewhere = this.scope.section !== null && section !== this.scope.section
    if (isElsewhere || this.placeOf(record) !== undefined) return
    const places = this.#played.get(listId) ?? new Map<string, number>()
    this.#played.set(listId, places.set(word, this.#add({ word }, this.lists.get(listId))))
  }
}
