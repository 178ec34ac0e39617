import { entryAt, type PackedList } from '../../lists/packed-list'
import type { Answer } from '../../results/events'
import { addDays, dateOf } from '../../results/dates'
import { MOST_DAYS_OF_TRAVEL } from './runs'
import { dailyOrder } from './word'

/** How one date's word went. */
export interface DayResult extends Pick<Answer, 'word' | 'won' | 'misses'> {
  date: string
  hints: number
  /** Played from the calendar, after its day. */
  isPast: boolean
  /** The time zones in which it was dealt and finished. The first release kept none. */
  zones: readonly number[]
}

/** How long a round of the first release is taken to have lain unfinished, at most. */
const MOST_DAYS_UNFINISHED = 60

/** The first release kept no date, but the word tells it, even if the round ended after midnight or abroad. */
function dateOfOld({ at, word }: Answer, wordOn: (date: string) => string): string {
  const ended = dateOf(new Date(at))
  for (let days = MOST_DAYS_OF_TRAVEL; days >= -MOST_DAYS_UNFINISHED; days--)
    if (wordOn(addDays(ended, days)) === word) return addDays(ended, days)
  return ended
}

/** The result of each date played with one list of daily words, in order of date. Only a first try counts. */
export function resultsOf(records: readonly Answer[], list: PackedList & { id: string }): DayResult[] {
  const indexOn = dailyOrder(list.count)
  const wordOn = (date: string): string => entryAt(list, indexOn(date)).word
  const byDate = new Map<string, DayResult>()
  for (const record of records.filter(({ mode, listId }) => mode === 'daily' && listId === list.id)) {
    const { word, won, misses, daily } = record
    const { date, hints = 0, isPast = false, zones = [] } = daily ?? { date: dateOfOld(record, wordOn) }
    if (!byDate.has(date)) byDate.set(date, { date, word, won, misses, hints, isPast, zones })
  }
  return [...byDate.values()].sort((a, b) => (a.date < b.date ? -1 : 1))
}

/** How many words were won with each number of misses, from none, and how many were lost. */
export function spreadOf(results: readonly DayResult[], lives: number): { won: number[]; lost: number } {
  const wins = results.filter(({ won }) => won)
  return {
    won: Array.from({ length: lives }, (_, count) => wins.filter(({ misses }) => misses === count).length),
    lost: results.length - wins.length,
  }
}

/** How far over par a win was, or under it if negative. A hint counts as a miss. */
export const overPar = ({ misses, hints }: Pick<DayResult, 'misses' | 'hints'>, par: number): number =>
  misses + hints - par
