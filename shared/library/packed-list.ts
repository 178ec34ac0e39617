import type { Entry, WordList } from '../wordfile/word-list'

/** How many skipped lines travel with a list. The rest are counted. */
const MOST_SKIPPED_SHOWN = 1000

/** A list whose entries are one string, so that a million of them cross between processes in a moment. */
export interface PackedList extends Omit<WordList, 'entries'> {
  count: number
  skippedCount: number
  /** Each word and then its clue, with nothing between. */
  text: string
  /** Where each word and each clue starts in `text`, and where the last one ends. */
  starts: Uint32Array
}

/** Packs a list. */
export function packList({ entries, ...list }: WordList): PackedList {
  const starts = new Uint32Array(entries.length * 2 + 1)
  let end = 0
  const pieces = entries.map(({ word, clue = '' }, index) => {
    starts[index * 2 + 1] = end += word.length
    starts[index * 2 + 2] = end += clue.length
    return word + clue
  })
  const skipped = list.skipped.slice(0, MOST_SKIPPED_SHOWN)
  return {
    ...list,
    skipped,
    skippedCount: list.skipped.length,
    count: entries.length,
    text: pieces.join(''),
    starts,
  }
}

/** The word at an index. */
export const wordAt = ({ text, starts }: PackedList, index: number): string =>
  text.slice(starts[index * 2], starts[index * 2 + 1])

/** The entry at an index. */
export function entryAt(list: PackedList, index: number): Entry {
  const clue = list.text.slice(list.starts[index * 2 + 1], list.starts[index * 2 + 2])
  return { word: wordAt(list, index), ...(clue ? { clue } : {}) }
}

/** The first entries of a list, or all of them. */
export const entriesOf = (list: PackedList, most = Infinity): Entry[] =>
  Array.from({ length: Math.min(most, list.count) }, (_, index) => entryAt(list, index))

/** The entry with exactly this word, if the list has it. */
export function findEntry(list: PackedList, word: string): Entry | undefined {
  for (let index = 0; index < list.count; index++) {
    const start = list.starts[index * 2] ?? 0
    const fits = list.starts[index * 2 + 1] === start + word.length && list.text.startsWith(word, start)
    if (fits) return entryAt(list, index)
  }
  return undefined
}
