import { CalendarDays } from '@lucide/vue'
import { defineAsyncComponent as lazy, h } from 'vue'
import { dictionaryLanguageOf } from '../../../shared/lists/bundled'
import { dailyGames, languageOfDaily, type Daily } from '../../../shared/modes/daily/daily'
import type { Choice } from '../../../shared/modes/modes'
import type { ModeView } from '../../play/mode-view'
import { useSession } from '../../game/store'
import { useSettings } from '../../ui/shell/settings'
import { ALONE } from '../alone'

const DailyTools = lazy(() => import('./DailyTools.vue'))
const DailyResult = lazy(() => import('./DailyResult.vue'))
const DailyShare = lazy(() => import('./DailyShare.vue'))

/** Today's word in the language last played, or else in the player's own. */
function choice(): Choice {
  const session = useSession().value
  const [latest] = dailyGames([session, ...session.waiting])
  const language = latest ? languageOfDaily(latest.mode) : dictionaryLanguageOf(useSettings().ownLanguage)
  return { kind: 'daily', setup: { language: language ?? 'en' } }
}

/** The day's word, with its streak, its par and a result to copy. */
export const daily: ModeView<Daily> = {
  ...ALONE,
  icon: CalendarDays,
  choice,
  namesWindow: true,
  tools: ({ mode }) => h(DailyTools, { mode }),
  result: ({ mode, round }) => h(DailyResult, { mode, round }),
  resultButtons: ({ mode, round }) => h(DailyShare, { mode, round }),
  nextLabel: (_, t) => t.modes.leave,
  label: (_, t) => t.modes.title,
}
