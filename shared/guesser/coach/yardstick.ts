import { dailyWordsOf, dictionaryOf } from '../../lists/bundled'

/** In a shorter list a word's length and a letter or two give it away, but only to someone who knows it by heart. */
export const FEWEST_TO_JUDGE_BY = 1000

/** What a round is judged against. `frequency` is too little to coach by. */
export type Yardstick = 'dictionary' | 'list' | 'frequency' | 'evil'

/** The yardstick for a word of a language, given the list whose word it is, if that is in reach. */
export function yardstickFor(language: string, list?: { id: string; count: number }): Yardstick {
  const dictionary = dictionaryOf(language)
  if (list && (list.id === dictionary || list.id === dailyWordsOf(language))) return 'dictionary'
  if (list && list.count >= FEWEST_TO_JUDGE_BY) return 'list'
  return dictionary ? 'dictionary' : 'frequency'
}
