import { withGaps, type Translated } from '../game/clue'
import { lettersByFrequency } from '../import/entries/letters'
import { readNotation } from '../import/entries/notation'
import { hasLetter } from '../import/entry'
import type { Entry } from '../import/word-list'
import type { OpenList } from './library'
import { entryAt, type PackedList } from './packed-list'

const MOST_WORDS = 5
const MOST_CHARACTERS = 40
/** Chinese, Japanese and Thai have no spaces to count words by. */
const LONG_UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー、，]{11}|\p{sc=Thai}{25}/u
/** `A large, grey animal` is one description, where `big, large` is two answers. */
const DESCRIPTION = /^\p{Lu}\S* [^,;]*, \p{Ll}+ /u
const GAP = /_{2,}/
const SAMPLED = 200

const isTooLong = (text: string): boolean =>
  text.length > MOST_CHARACTERS || text.split(' ').length > MOST_WORDS || LONG_UNSPACED.test(text)

/**
 * An entry with its clue as the word to guess. There is none if the clue is missing, an emoji, long or has a gap,
 * or if one side would give the other away. A translation may resemble its word, as long as it is not the same.
 */
export function reversedEntry(
  { word, reading, clue, note, also = [], translatedTo, picture }: Entry & Translated,
  language: string,
): Entry | undefined {
  if (!clue || !hasLetter(clue) || GAP.test(clue)) return undefined
  const read = readNotation(clue, true, DESCRIPTION.test(clue) ? 'none' : 'synonyms')
  const forms = [word, ...also]
  if ([read.word, ...(read.also ?? [])].some(isTooLong)) return undefined
  const givesAway = translatedTo
    ? read.word.toLowerCase() === word.toLowerCase()
    : withGaps(read.word, forms, language) !== read.word ||
      withGaps(word, [read.word, ...(read.also ?? [])], language) !== word
  if (givesAway) return undefined
  const notes = [reading, read.note, note].filter(Boolean).join('; ')
  return { ...read, clue: forms.join(' / '), ...(notes ? { note: notes } : {}), ...(picture && { picture }) }
}

/** The reversed entries among a few from all through a list. With none, it has only the usual way round. */
export function sampleReversed(list: PackedList): Entry[] {
  const count = Math.min(list.count, SAMPLED)
  return Array.from({ length: count }, (_, step) =>
    entryAt(list, Math.floor((step * list.count) / count)),
  ).flatMap((entry) => reversedEntry(entry, list.language) ?? [])
}

/** The language chosen for a list's clues. If its columns have been swapped since, that is the other one. */
export function clueLanguageOf({
  sides,
  language,
}: Pick<OpenList, 'sides' | 'language'>): string | undefined {
  return sides?.clueLanguage === language ? sides.wordLanguage : sides?.clueLanguage
}

/** A list with the language and the letters of its clues, from which a reversed round takes its keyboard. */
export const clueSideOf = (list: OpenList): OpenList => ({
  ...list,
  language: clueLanguageOf(list) ?? list.language,
  letters: lettersByFrequency(sampleReversed(list)),
})
