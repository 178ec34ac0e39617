import { cellsIn } from '../letters/scripts'
import { playedAt, type PackedList } from '../lists/packed-list'
import { groupByShape, tableOf, type WordTable } from './word-table'

/** A larger list is sampled evenly, so that a guess never keeps the player waiting. */
const MOST_WORDS = 150_000

/** The words of every list that is in the first list's language. */
export function wordsOf(lists: readonly PackedList[]): string[] {
  const alike = lists.filter(({ language }) => language === lists[0]?.language)
  const stride = Math.ceil(alike.reduce((sum, { count }) => sum + count, 0) / MOST_WORDS)
  const words = alike.flatMap((list) =>
    Array.from({ length: Math.ceil(list.count / stride) }, (_, index) => playedAt(list, index * stride)),
  )
  return alike.length > 1 || alike[0]?.hasReadings ? [...new Set(words)] : words
}

/** The words of some lists by shape. It remembers its last answers, and gives the same whether or not it does. */
export class WordIndex {
  #lists: readonly PackedList[] = []
  #groups = new Map<string, string[]>()
  #tables = new Map<string, WordTable>()

  byShape(lists: readonly PackedList[]): ReadonlyMap<string, string[]> {
    const isSame = lists.length === this.#lists.length && lists.every((list, at) => list === this.#lists[at])
    if (!isSame) {
      this.#lists = lists
      this.#groups = groupByShape(wordsOf(lists))
      this.#tables.clear()
    }
    return this.#groups
  }

  /** The words of one shape, ready for `fitting`. */
  ofShape(lists: readonly PackedList[], shape: string): WordTable {
    const words = this.byShape(lists).get(shape) ?? []
    const table = this.#tables.get(shape) ?? tableOf(words, cellsIn(words[0] ?? '').length)
    this.#tables.set(shape, table)
    return table
  }
}
