import { createAlphabet, type Spelling } from '../letters/alphabet'
import { lettersOf } from '../letters/graphemes'
import { languageOf } from '../letters/languages'

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

/** A smaller list is always played whole. */
export const FEWEST_WORDS_TO_FILTER = 100

/** The share of the alphabet missed, which splits the English dictionary roughly in thirds. */
const EASY_UP_TO = 0.38
const MEDIUM_UP_TO = 0.53

/**
 * Rates words by the misses that they draw from someone who guesses the commonest letters first.
 * The order is the language's own where it is known, otherwise the list's.
 */
export function createRater(list: Spelling & { letters: readonly string[] }): (word: string) => Difficulty {
  const { keyOf } = createAlphabet({ language: list.language, accents: 'relaxed' })
  const common = [...(languageOf(list.language)?.common ?? '')].map(keyOf)
  const order = new Set([...common, ...list.letters.map(keyOf)])
  // A few foreign letters in a list do not make its other words any easier.
  const alphabetSize = common.length || order.size
  const ranks = new Map([...order].map((key, rank) => [key, rank]))
  return (word) => {
    const keys = new Set(lettersOf(word).map(keyOf))
    const guesses = Math.max(...[...keys].map((key) => ranks.get(key) ?? order.size)) + 1
    const share = (guesses - keys.size) / alphabetSize
    return share <= EASY_UP_TO ? 'easy' : share <= MEDIUM_UP_TO ? 'medium' : 'hard'
  }
}
