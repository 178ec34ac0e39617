import { computed, onScopeDispose, reactive, shallowRef, watchEffect, type Ref } from 'vue'
import { dateOf, minutesUntil, zoneOf } from '../../../shared/results/dates'
import type { DayResult } from '../../../shared/modes/daily/results'
import { streaksOf } from '../../../shared/modes/daily/streak'
import type { DictionaryLanguage } from '../../../shared/lists/bundled'
import { dailyGames, languageOfDaily, nextDate } from '../../../shared/modes/daily/daily'
import { useSession } from '../../game/store'
import { onWindow } from '../../ui/shell/window-events'
import { useDailyResults } from './store'

const MINUTE = 60_000

/** The time, renewed as each minute begins. */
function useNow(): Ref<Date> {
  const now = shallowRef(new Date())
  let alarm: ReturnType<typeof setTimeout> | undefined
  function look(): void {
    now.value = new Date()
    clearTimeout(alarm)
    alarm = setTimeout(look, MINUTE - (Date.now() % MINUTE))
  }
  look()
  onWindow('focus', look)
  onScopeDispose(() => clearTimeout(alarm))
  return now
}

/** A language's results, which are `undefined` while they are being read. */
function useResults(language: () => DictionaryLanguage): Ref<DayResult[] | undefined> {
  const store = useDailyResults()
  const results = shallowRef<DayResult[]>()
  watchEffect(async (onCleanup) => {
    let isWanted = true
    onCleanup(() => (isWanted = false))
    results.value = undefined
    const read = await store.resultsIn(language())
    if (isWanted) results.value = read
  })
  return results
}

/** How the player stands with a language's daily word, as time passes. */
export function useJournal(language: () => DictionaryLanguage) {
  const session = useSession()
  const now = useNow()
  const results = useResults(language)
  const today = computed(() => dateOf(now.value))
  const games = computed(() =>
    dailyGames([session.value, ...session.value.waiting]).filter(
      ({ mode }) => languageOfDaily(mode) === language(),
    ),
  )
  const moment = computed(() => ({ date: today.value, zones: [zoneOf(now.value)] }))
  const streaks = computed(() => results.value && streaksOf(results.value, moment.value))
  const minutesToNext = computed(() => minutesUntil(nextDate(games.value, today.value), now.value))
  return reactive({ today, games, results, streaks, minutesToNext })
}

export type Journal = ReturnType<typeof useJournal>
