import type { MissesOn } from '../guesser/quick-misses'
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

/** The guesser's misses, which split the English dictionary roughly in thirds too. */
const FEWEST_FOR_MEDIUM = 1
const FEWEST_FOR_HARD = 3

type Rater = (word: string) => Difficulty
type RatedList = Spelling & { letters: readonly string[] }

/** Rates words by the guesser's misses, where it has a dictionary, and otherwise by how rare their letters are. */
export function createRater(list: RatedList, missesOn?: MissesOn): Rater {
  if (!missesOn) return rateByRarity(list)
  return (word) => {
    const misses = missesOn(word, FEWEST_FOR_HARD)
    return misses >= FEWEST_FOR_HARD ? 'hard' : misses >= FEWEST_FOR_MEDIUM ? 'medium' : 'easy'
  }
}

/**
 * Rates words by the misses that they draw from someone who guesses the commonest letters first.
 * The order is the language's own where it is known, otherwise the list's.
 */
function rateByRarity(list: RatedList): Rater {
  const { keysWriting } = createAlphabet({ language: list.language, accents: 'relaxed' })
  const common = [...(languageOf(list.language)?.common ?? '')].flatMap(keysWriting)
  const order = new Set([...common, ...list.letters.flatMap(keysWriting)])
  // A few foreign letters in a list do not make its other words any easier.
  const alphabetSize = common.length || order.size
  const ranks = new Map([...order].map((key, rank) => [key, rank]))
  return (word) => {
    const keys = new Set(lettersOf(word).flatMap(keysWriting))
    const guesses = Math.max(...[...keys].map((key) => ranks.get(key) ?? order.size)) + 1
    const share = (guesses - keys.size) / alphabetSize
    return share <= EASY_UP_TO ? 'easy' : share <= MEDIUM_UP_TO ? 'medium' : 'hard'
  }
}
