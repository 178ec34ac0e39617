import { guessLanguage as guess } from './list/old-guess'

/** The language that a list's words are in. */
export const guessLanguage = async (words: readonly string[]): Promise<string> => guess(words)
