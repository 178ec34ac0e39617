import type { Deck } from '../game/deck'
import type { Entry } from '../import/word-list'
import type { OpenList } from '../lists/library'
import { entryAt } from '../lists/packed-list'
import { dueDayOf, tallyOf } from './progress'
import { emptyTally, isOwnSay, standingOf, STANDINGS, type Standing, type Tally } from './standing'

/** One row of a player's own words. */
export interface MyWord {
  list: OpenList
  entry: Entry
  standing: Standing
  isOwnSay: boolean
  dueOn: string | undefined
}

export interface WordFilter {
  search: string
  standing?: Standing | null
  /** Words that would be given away. */
  hidden: readonly string[]
  most: number
}

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()

/** The first words of some lists that a search finds, in the lists' order. Accents and capitals make no difference. */
export function myWords(
  decks: readonly Deck[],
  { search, standing: wanted, hidden, most }: WordFilter,
): MyWord[] {
  const sought = plain(search.trim())
  const rows: MyWord[] = []
  for (const { list, progress } of decks)
    for (let index = 0; index < list.count && rows.length < most; index++) {
      const entry = entryAt(list, index)
      if (
        hidden.includes(entry.word) ||
        (sought && !plain(`${entry.word}\n${entry.clue ?? ''}`).includes(sought))
      )
        continue
      const own = progress.words.get(entry.word)
      const standing = standingOf(own?.knowledge)
      if (wanted && standing !== wanted) continue
      const dueOn = own && dueDayOf(own)
      rows.push({
        list,
        entry,
        standing,
        isOwnSay: isOwnSay(own?.knowledge),
        dueOn,
      })
    }
  return rows
}

/** How many of the words of some lists have each standing. */
export function tallyOfDecks(decks: readonly Deck[]): Tally {
  const sum = emptyTally(0)
  for (const tally of decks.map(({ list, progress }) => tallyOf(progress, list.count)))
    for (const standing of STANDINGS) sum[standing] += tally[standing]
  return sum
}
