import { respelledWords, wordAt, type PackedList } from '../lists/packed-list'
import type { Progress } from './progress'
import { dueToday } from './boxes'
import { withMadeUp } from './practice'

const withoutNotes = (spelling: string): string => spelling.replace(/\s*(\([^()]*\)|\[[^[\]]*\])/g, '').trim()

/**
 * The list's word for each of these spellings that it no longer has. An entry remembers one old spelling, so
 * `bark (noun)` finds the entry that it now shares with `bark (verb)` by the word alone.
 */
export function renamings(stored: readonly string[], list: PackedList): Map<string, string> {
  const renamed = new Map<string, string>()
  if (stored.length === 0) return renamed
  const sought = new Set([...stored, ...stored.map(withoutNotes)])
  const words = new Map<string, string>()
  for (const { word, written } of respelledWords(list))
    for (const spelling of [word, written]) if (sought.has(spelling)) words.set(spelling, word)
  for (const spelling of stored) {
    const word = words.get(spelling) ?? words.get(withoutNotes(spelling))
    if (word !== undefined && word !== spelling) renamed.set(spelling, word)
  }
  if (renamed.size > 0) for (let index = 0; index < list.count; index++) renamed.delete(wordAt(list, index))
  return renamed
}

/**
 * Progress with each word under the spelling that its list has now: `bark (verb)` becomes `bark`.
 * Where two spellings become one word, it is mastered only if neither is still being learned.
 */
export function carriedOver(progress: Progress, list: PackedList): Progress {
  const { played, missed, mastered, learning, reviews } = progress
  const renamed = renamings(
    [...played, ...mastered, ...[...missed, ...learning].map(({ word }) => word)],
    list,
  )
  if (renamed.size === 0) return progress
  const rename = (word: string): string => renamed.get(word) ?? word
  const byWord = <Item extends { word: string }>(items: Item[]): Map<string, Item> =>
    new Map(items.map((item) => [rename(item.word), { ...item, word: rename(item.word) }]))
  const stillLearning = byWord(learning)
  return {
    ...withMadeUp(progress, [...new Set(progress.madeUp?.map(rename))]),
    played: [...new Set(played.map(rename))],
    missed: [...byWord(missed).values()],
    mastered: [...new Set(mastered.map(rename))].filter((word) => !stillLearning.has(word)),
    learning: [...stillLearning.values()],
    ...(reviews && { reviews: [...byWord(reviews).values()].filter(({ word }) => !stillLearning.has(word)) }),
  }
}

function countListed(words: readonly string[], list: PackedList): number {
  const sought = new Set(words)
  let count = 0
  for (let index = 0; sought.size > 0 && index < list.count; index++)
    if (sought.has(wordAt(list, index))) count++
  return count
}

/** How many of the words that a list has now are mastered, under any spelling. */
export const countMastered = (progress: Progress, list: PackedList): number =>
  countListed(carriedOver(progress, list).mastered, list)

/** How many of the words that a list has now are due today. */
export const countDue = (progress: Progress, list: PackedList, today: string): number =>
  countListed(dueToday(carriedOver(progress, list), today), list)
