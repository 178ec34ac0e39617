import { dateOf } from '../../shared/results/dates'
import { useSettings } from './shell/settings'

/** When some work is or was due, in words. */
export function dueText(due: string): string {
  const { language, messages } = useSettings()
  const today = dateOf(new Date())
  const day = new Date(`${due}T12:00`).toLocaleDateString(language, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
  })
  if (due === today) return messages.work.dueToday
  return due < today ? messages.work.wasDue({ day }) : messages.work.dueOn({ day })
}
