import { createRandom, randomBelow } from '../game/random'
import { withoutTones } from '../letters/pinyin'
import { labelOf, playedOf } from '../letters/reading'
import type { OpenList } from '../lists/library'
import { clueLanguageOf, reversedEntry } from '../lists/reversed'
import { entryAt, wordAt, type PackedList } from '../lists/packed-list'
import { clueOf } from './puzzles/puzzle'
import { wordsStanding, type Progress } from '../results/progress'
import type { Entry } from '../import/word-list'

/** With more words than this, the teacher is asked which to take. */
export const MOST_UNASKED = 30

/** A word as a sheet has it: its clue has a gap wherever it would give the word away. */
export interface SheetWord extends Entry {
  language: string
}

/** The words to take from, which may be a million, so each is made only when it is asked for. */
export interface Pool {
  count: number
  at(index: number): SheetWord | undefined
}

/** Which words of a long list to take: at random by a seed, or in order from a place that counts from 1. */
export interface WordSelection {
  count: number
  isRandom: boolean
  seed: number
  first: number
}

type SheetList = PackedList & Pick<OpenList, 'sides'>

/** An entry with its meaning as the word. Its reading and its gender go with the word, which is now the clue. */
function turned({ reading, note, ...entry }: Entry, list: SheetList): SheetWord | undefined {
  const word = reversedEntry(entry, list.language)
  const details = [reading, note].filter(Boolean).join(', ')
  const clue = details ? `${word?.clue} (${details})` : word?.clue
  return word && { ...word, clue, language: clueLanguageOf(list) ?? list.language }
}

/** A word the way round that its list is played. In a list that is played both ways, every other one is turned. */
function sheetWordAt(list: SheetList, index: number): SheetWord {
  const entry = entryAt(list, index)
  const direction = list.sides?.direction
  const isTurned = direction === 'reversed' || (direction === 'mixed' && index % 2 === 1)
  return (
    (isTurned && turned(entry, list)) || {
      ...entry,
      language: list.language,
      clue: clueOf(entry, list.language),
    }
  )
}

/** Every word of a list. */
export const wholeList = (list: SheetList): Pool => ({
  count: list.count,
  at: (index) => sheetWordAt(list, index),
})

/** The words of a list that stand as Missed for a player. */
export function missedIn(list: SheetList, progress: Progress): Pool {
  const sought = new Set(wordsStanding(progress, 'missed'))
  const words: SheetWord[] = []
  for (let index = 0; sought.size > 0 && index < list.count; index++)
    if (sought.delete(wordAt(list, index))) words.push(sheetWordAt(list, index))
  return { count: words.length, at: (index) => words[index] }
}

/** Several pools, one after another. */
export function joined(pools: readonly Pool[]): Pool {
  function at(overall: number): SheetWord | undefined {
    let index = overall
    for (const pool of pools) {
      if (index < pool.count) return pool.at(index)
      index -= pool.count
    }
    return undefined
  }
  return { count: pools.reduce((sum, { count }) => sum + count, 0), at }
}

function placesOf(total: number, { count, isRandom, seed, first }: WordSelection): number[] {
  const run = (start: number, length: number) => Array.from({ length }, (_, step) => start + step)
  if (total <= MOST_UNASKED) return run(0, total)
  const start = Math.min(first, total) - 1
  if (!isRandom) return run(start, Math.min(count, total - start))
  const random = createRandom(seed)
  const places = new Set<number>()
  while (places.size < Math.min(count, total)) places.add(randomBelow(total, random))
  return [...places].sort((a, b) => a - b)
}

/** The words for a sheet, in their list's order. One that is there twice comes once, with both of its clues. */
export function take(pool: Pool, taking: WordSelection): SheetWord[] {
  const words = placesOf(pool.count, taking).flatMap((place) => pool.at(place) ?? [])
  return words.flatMap((first) => {
    const same = words.filter(({ word }) => word === first.word)
    const clues = [...new Set(same.flatMap(({ clue }) => clue ?? []))]
    return same[0] === first ? { ...first, ...(clues.length > 0 && { clue: clues.join(' / ') }) } : []
  })
}

/** A word with its reading beside it, for a sheet that shows it whole. */
export const labelled = (word: SheetWord): SheetWord => ({ ...word, word: labelOf(word) })

/** A word as it is guessed, for a sheet that takes it apart. */
export const asPlayed = (word: SheetWord): SheetWord => ({ ...word, word: playedOf(word) })

/** A word for a grid, where a tone would stop two words from crossing. */
export const forGrid = (word: SheetWord): SheetWord =>
  word.reading ? { ...word, word: withoutTones(word.reading) } : word

/** Items in groups of at most some size, as near equal as can be. */
export function evenGroups<Item>(items: readonly Item[], most: number): Item[][] {
  const count = Math.ceil(items.length / most)
  const startOf = (group: number): number => Math.ceil((group * items.length) / count)
  return Array.from({ length: count }, (_, group) => items.slice(startOf(group), startOf(group + 1)))
}
