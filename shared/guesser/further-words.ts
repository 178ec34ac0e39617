import { DICTIONARY, dictionaryOf } from '../lists/bundled'
import { ENGLISH_WORDS } from './english-words'
import type { FurtherWords } from './knowledge'

/** The words of a text in which each starts with how many letters it shares with the one before. */
export function unpacked(text: string): string[] {
  let previous = ''
  return (text.match(/\d\D*/g) ?? []).map(
    (entry) => (previous = previous.slice(0, Number(entry[0])) + entry.slice(1)),
  )
}

/** The words of a language beyond its dictionary. They are large, so import this module on demand. */
export function furtherWordsOf(language: string): FurtherWords | undefined {
  if (dictionaryOf(language) !== DICTIONARY) return undefined
  const { common, ordinary, rare } = ENGLISH_WORDS
  return { common: unpacked(common), ordinary: unpacked(ordinary), rare: unpacked(rare) }
}
