import type { Scope } from './scope'

export type Span = Pick<Scope, 'from' | 'until'>

const DAYS = { today: 1, week: 7, month: 30 }

/** The spans on offer. With `between`, the teacher gives the days. */
export type Period = 'always' | keyof typeof DAYS | 'between'

/** Local midnight, some days after the day of a moment. Not every day has 24 hours. */
function midnight(moment: Date, daysLater: number): number {
  return new Date(moment.getFullYear(), moment.getMonth(), moment.getDate() + daysLater).getTime()
}

function dayOf(text: string): Date | undefined {
  const day = new Date(`${text}T12:00`)
  return Number.isNaN(day.getTime()) ? undefined : day
}

/** From one day to another, both included, in either order. A day is `2025-03-31`, or '' to leave that end open. */
function spanBetween(first: string, last: string): Span {
  const start = dayOf(first)
  const end = dayOf(last)
  if (start && end && start > end) return spanBetween(last, first)
  return { from: start ? midnight(start, 0) : null, until: end ? midnight(end, 1) : null }
}

/** The moments that a period covers, in whole local days. */
export function spanOf(period: Period, now: number, days: { first: string; last: string }): Span {
  if (period === 'between') return spanBetween(days.first, days.last)
  return { from: period === 'always' ? null : midnight(new Date(now), 1 - DAYS[period]), until: null }
}
