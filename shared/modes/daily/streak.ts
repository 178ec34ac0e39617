import { daysFrom } from '../../results/dates'
import type { DayResult } from './results'
import { MOST_DAYS_OF_TRAVEL } from './runs'

/** A date, and the time zones that the player was in. */
export type Moment = Pick<DayResult, 'date' | 'zones'>

const MINUTES_A_DAY = 1440

/** Whether no day was missed between two moments. Going east cuts a day short or skips it, so it excuses one. */
function follows(earlier: Moment, later: Moment): boolean {
  const eastward = Math.max(0, Math.max(...later.zones) - Math.min(...earlier.zones))
  return daysFrom(earlier.date, later.date) - 1 <= Math.ceil(eastward / MINUTES_A_DAY)
}

/** The days won in a row up to now, and the most ever. Today is not missed until it is over. */
export function streaksOf(results: readonly DayResult[], now: Moment): { current: number; best: number } {
  let last: DayResult | undefined
  let current = 0
  let best = 0
  for (const result of results) {
    if (result.isPast || daysFrom(now.date, result.date) > MOST_DAYS_OF_TRAVEL) continue
    const before = last && follows(last, result) ? current : 0
    current = result.won ? before + 1 : 0
    best = Math.max(best, current)
    last = result
  }
  return { current: last && follows(last, now) ? current : 0, best }
}
