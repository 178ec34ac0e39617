import { dateOf } from '../../shared/results/dates'
import { useSettings } from './shell/settings'

const SHORT = { weekday: 'short', day: 'numeric', month: 'short' } as const

/** A date with its weekday. */
export const dayText = (date: string): string =>
  new Date(`${date}T12:00`).toLocaleDateString(useSettings().language, SHORT)

/** When some work is or was due, in words. */
export function dueText(due: string): string {
  const { work } = useSettings().messages
  const today = dateOf(new Date())
  if (due === today) return work.dueToday
  return (due < today ? work.wasDue : work.dueOn)({ day: dayText(due) })
}
