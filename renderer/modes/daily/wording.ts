import type { DayResult } from '../../../shared/modes/daily/results'
import type { DictionaryLanguage } from '../../../shared/lists/bundled'
import { useSettings } from '../../ui/shell/settings'

/** Each language in its own words. */
export const LANGUAGE_NAMES: Record<DictionaryLanguage, string> = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
}

/** A date such as `2027-01-31`, in the player's language. */
export const dateText = (date: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(useSettings().language, { ...options, timeZone: 'UTC' })

/** A date with its weekday and month in full. */
export const longDate = (date: string): string =>
  dateText(date, { weekday: 'long', day: 'numeric', month: 'long' })

/** When the next word comes, or that it has. */
export function nextWordText(minutes: number): string {
  const { language, messages } = useSettings()
  const amount = (value: number, unit: string): string =>
    value.toLocaleString(language, { style: 'unit', unit })
  const hours = minutes >= 60 ? `${amount(Math.floor(minutes / 60), 'hour')} ` : ''
  return minutes > 0
    ? messages.daily.nextIn({ time: hours + amount(minutes % 60, 'minute') })
    : messages.daily.isReady
}

/** How a day went, in a few words. */
export function resultText({ won, misses, isPast }: DayResult): string {
  const { daily } = useSettings().messages
  return [won ? daily.wonWith({ misses }) : daily.lost, ...(isPast ? [daily.playedLater] : [])].join(' · ')
}
