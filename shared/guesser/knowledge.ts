import { createAlphabet, type Spelling } from '../letters/alphabet'
import { createLexicon, type Lexicon } from './lexicon'
import { learnPatterns, type Patterns } from './patterns'

/** Words of a language that its dictionary lacks, by how often they are met. They are never shown. */
export type FurtherWords = Record<'common' | 'ordinary' | 'rare', readonly string[]>

/** Words that are each so many times as likely as a word of the list. */
export interface Weighted {
  lexicon: Lexicon
  weight: number
}

/** What the guesser has learnt of a language. */
export interface Knowledge {
  dictionary: Lexicon
  further: Weighted[]
  patterns: Patterns
}

const WEIGHTS = { common: 0.5, ordinary: 0.1, rare: 0.02 }

/** Learns a language from its dictionary. It takes some tenths of a second, so keep the result. */
export function learn(spelling: Spelling, dictionary: readonly string[], further?: FurtherWords): Knowledge {
  const kinds = further ? (['common', 'ordinary', 'rare'] as const) : []
  return {
    dictionary: createLexicon(dictionary, spelling),
    further: kinds.map((kind) => ({
      lexicon: createLexicon(further?.[kind] ?? [], spelling),
      weight: WEIGHTS[kind],
    })),
    patterns: learnPatterns([dictionary, ...Object.values(further ?? {})].flat(), createAlphabet(spelling)),
  }
}
