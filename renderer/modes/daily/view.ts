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

/** The language of the daily word that was last played, or else one that the player reads or plays and that has one. */
function knownLanguage(): DictionaryLanguage | undefined {
  const { value: session, lists } = useSession()
  const { ownLanguage, language } = useSettings()
  const [latest] = dailyGames([session, ...session.waiting])
  if (latest) return languageOfDaily(latest.mode)
  return [ownLanguage, language, ...lists.map((list) => list.language)]
    .map(dictionaryLanguageOf)
    .find(Boolean)
}

/** The language in which the player is given the daily word. */
export const dailyLanguage = (): DictionaryLanguage => knownLanguage() ?? 'en'

/** The day's word, with its streak, its par and a result to copy. */
export const daily: ModeView<Daily> = {
  ...ALONE,
  icon: CalendarDays,
  isOffered: () => knownLanguage() !== undefined,
  choice: () => ({ kind: 'daily', setup: { language: dailyLanguage() } }),
  namesWindow: true,
  tools: ({ mode }) => h(DailyTools, { mode }),
  result: ({ mode, round }) => h(DailyResult, { mode, round }),
  resultButtons: ({ mode, round }) => h(DailyShare, { mode, round }),
  nextLabel: (_, t) => t.modes.leave,
  label: (_, t) => t.modes.title,
}
