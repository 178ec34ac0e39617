import { defineStore } from 'pinia'
import { shallowReactive, shallowRef, watch } from 'vue'
import { resultsOf, type DayResult } from '../../../shared/modes/daily/results'
import { dailyWordsOf, type DictionaryLanguage } from '../../../shared/lists/bundled'
import type { Answer } from '../../../shared/results/events'
import { bridge } from '../../bridge'
import { useGuesser } from '../../game/guesser/store'
import { useFixedLists } from '../../game/fixed-lists'
import { useLog } from '../../game/log'

/** The player's daily results, from their log, and the par of each word. Each is read when first asked for. */
export const useDailyResults = defineStore('daily-results', () => {
  const log = useLog()
  const fixedLists = useFixedLists()
  const guesser = useGuesser()
  const records = shallowRef<readonly Answer[]>()
  const pars = shallowReactive(new Map<string, number>())
  let readings = 0

  async function read(): Promise<void> {
    const reading = ++readings
    records.value = undefined
    const rounds = await bridge.readDailyRounds()
    if (reading === readings) records.value = rounds
  }

  // By then main has the round, since it takes requests in order.
  watch([() => log.changes, () => log.lastDaily], read, { immediate: true })

  const listIn = (language: DictionaryLanguage) => fixedLists.read(dailyWordsOf(language) ?? '')

  /** A language's results, once the log has been read. */
  async function resultsIn(language: DictionaryLanguage): Promise<DayResult[] | undefined> {
    const known = records.value
    const list = known && (await listIn(language))
    return list && resultsOf(known, list)
  }

  /** Works out the par of a word, against its language's dictionary. */
  async function findPar(language: DictionaryLanguage, word: string): Promise<number> {
    const key = `${language} ${word}`
    const par = pars.get(key) ?? (await guesser.par(word, { language, accents: 'relaxed' }))
    pars.set(key, par)
    return par
  }

  const parOf = (language: DictionaryLanguage, word: string) => pars.get(`${language} ${word}`)

  return { records, resultsIn, findPar, parOf }
})
