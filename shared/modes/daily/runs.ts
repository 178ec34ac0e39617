import * as v from 'valibot'
import { addDays, daysFrom } from '../../results/dates'

/** A change of time zone moves the calendar by no more than this many days. */
export const MOST_DAYS_OF_TRAVEL = 2
/** A clock that goes back further than this is taken to have been wrong. */
export const MOST_DAYS_OF_WAITING = 30

export const DateSchema = v.pipe(v.string(), v.isoDate())

/** Dates that have been played, as the first and last of each run of days, in the order of play. */
export const RunsSchema = v.array(v.tuple([DateSchema, DateSchema]))
export type Runs = v.InferOutput<typeof RunsSchema>

/** Whether a date is among them. */
export const hasDate = (runs: Runs, date: string): boolean =>
  runs.some(([first, last]) => first <= date && date <= last)

/** The runs with one more date played. */
export function withDate(runs: Runs, date: string): Runs {
  const latest = runs.at(-1)
  return latest && addDays(latest[1], 1) === date ? runs.with(-1, [latest[0], date]) : [...runs, [date, date]]
}

/**
 * Whether play has come as far as a date, so that it cannot be today's word any more. A clock that was wrongly
 * ahead for the latest run, and has been put right, does not shut the player out.
 */
export function isBehind(runs: Runs, date: string): boolean {
  const latest = runs.at(-1)
  const before = runs.at(-2)
  if (!latest || date > latest[1]) return false
  const followsOn = before !== undefined && date > before[1]
  return daysFrom(date, latest[0]) <= (followsOn ? MOST_DAYS_OF_TRAVEL : MOST_DAYS_OF_WAITING)
}
