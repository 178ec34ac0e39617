import { readFileSync } from 'node:fs'

/** The words of the bundled English dictionary. */
export const DICTIONARY_WORDS = readFileSync('resources/lists/en/dictionary.txt', 'utf8')
  .split('\n')
  .filter((line) => /^[a-z]/.test(line))
