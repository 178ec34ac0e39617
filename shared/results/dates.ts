const DAY = 86_400_000
const MINUTE = 60_000

const dateAt = (time: number): string => new Date(time).toISOString().slice(0, 10)

/** The player's calendar date, as `2027-01-31`. */
export const dateOf = (now: Date): string =>
  dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))

/** The player's time zone at a moment, in minutes east of Greenwich. */
export const zoneOf = (now: Date): number => 0 - now.getTimezoneOffset()

/** The date so many days later. */
export const addDays = (date: string, days: number): string => dateAt(Date.parse(date) + days * DAY)

/** How many days the second date is after the first. */
export const daysFrom = (first: string, second: string): number =>
  Math.round((Date.parse(second) - Date.parse(first)) / DAY)

/** The minutes, rounded up, until a date begins on the player's clock. */
export const minutesUntil = (date: string, now: Date): number =>
  Math.max(0, Math.ceil((new Date(`${date}T00:00`).getTime() - now.getTime()) / MINUTE))

/** The month so many after one such as `2027-01`. */
export function addMonths(month: string, months: number): string {
  const first = new Date(`${month}-01`)
  return dateAt(first.setUTCMonth(first.getUTCMonth() + months)).slice(0, 7)
}

export type DatePart = 'year' | 'month' | 'day'

/** The numbers of a date. January is 1. */
export function partsOf(date: string): Record<DatePart, number> {
  const [year = 0, month = 1, day = 1] = date.split('-').map(Number)
  return { year, month, day }
}

/** How many days a month has. January is 1. */
export const daysIn = (year: number, month: number): number => new Date(Date.UTC(year, month, 0)).getUTCDate()

const dateFrom = ({ year, month, day }: Record<DatePart, number>): string =>
  dateAt(Date.UTC(year, month - 1, Math.min(day, daysIn(year, month))))

/** A date with one part changed. A day that the month lacks becomes its last. */
export const withPart = (date: string, part: DatePart, value: number): string =>
  dateFrom({ ...partsOf(date), [part]: value })

/**
 * A date moved to the next month of that name, of which today's is the first. A date that is twelve months off or more
 * has been given its year, and keeps it.
 */
export function withComingMonth(date: string, month: number, today: string): string {
  const now = partsOf(today)
  const chosen = partsOf(date)
  const isFarOff = (chosen.year - now.year) * 12 + chosen.month - now.month >= 12
  const year = isFarOff ? chosen.year : now.year + (month < now.month ? 1 : 0)
  return dateFrom({ year, month, day: chosen.day })
}

/** Six weeks that hold a month, with gaps for the days of others. `firstDay` is 1 for Monday and 7 for Sunday. */
export function weeksOf(month: string, firstDay: number): (string | undefined)[][] {
  const first = `${month}-01`
  const lead = (new Date(first).getUTCDay() - firstDay + 7) % 7
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(first, week * 7 + day - lead)).map((date) =>
      date.startsWith(month) ? date : undefined,
    ),
  )
}
