import { CalendarDays } from '@lucide/vue'
import { defineAsyncComponent as lazy, h } from 'vue'
import { dictionaryLanguageOf, type DictionaryLanguage } from '../../../shared/lists/bundled'
import { dailyGames, languageOfDaily, type Daily } from '../../../shared/modes/daily/daily'
import type { ModeView } from '../../play/mode-view'
import { useSession } from '../../game/store'
import { useSettings } from '../../ui/shell/settings'
import { ALONE } from '../alone'

const DailyTools = lazy(() => import('./DailyTools.vue'))
const DailyResult = lazy(() => import('./DailyResult.vue'))
const DailyShare = lazy(() => import('./DailyShare.vue'))

/** The language of the daily word that was last played, or else the player's own. */
export function dailyLanguage(): DictionaryLanguage {
  const session = useSession().value
  const [latest] = dailyGames([session, ...session.waiting])
  return (latest ? languageOfDaily(latest.mode) : dictionaryLanguageOf(useSettings().ownLanguage)) ?? 'en'
}

/** The day's word, with its streak, its par and a result to copy. */
export const daily: ModeView<Daily> = {
  ...ALONE,
  icon: CalendarDays,
  choice: () => ({ kind: 'daily', setup: { language: dailyLanguage() } }),
  namesWindow: true,
  tools: ({ mode }) => h(DailyTools, { mode }),
  result: ({ mode, round }) => h(DailyResult, { mode, round }),
  resultButtons: ({ mode, round }) => h(DailyShare, { mode, round }),
  nextLabel: (_, t) => t.modes.leave,
  label: (_, t) => t.modes.title,
}
