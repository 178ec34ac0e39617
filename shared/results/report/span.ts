import type { Scope } from './scope'

export type Span = Pick<Scope, 'from' | 'until'>

const DAYS = { today: 1, week: 7, month: 30 }

/** The spans on offer. With `between`, the teacher gives the days. */
export type Period = 'always' | keyof typeof DAYS | 'between'

/** Local midnight, some days after the day of a moment. Not every day has 24 hours. */
function midnight(moment: Date, daysLater: number): number {
  return new Date(moment.getFullYear(), moment.getMonth(), moment.getDate() + daysLater).getTime()
}

const noonOf = (date: string): Date => new Date(`${date}T12:00`)

/** From one day to another, both included, in either order. A day is `2025-03-31`. */
function spanBetween(first: string, last: string): Span {
  if (first > last) return spanBetween(last, first)
  return { from: midnight(noonOf(first), 0), until: midnight(noonOf(last), 1) }
}

/** The moments that a period covers, in whole local days. */
export function spanOf(period: Period, now: number, days: { first: string; last: string }): Span {
  if (period === 'between') return spanBetween(days.first, days.last)
  return { from: period === 'always' ? null : midnight(new Date(now), 1 - DAYS[period]), until: null }
}
