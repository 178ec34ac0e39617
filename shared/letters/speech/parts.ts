import { withGapsFor } from '../../game/clue'
import type { Entry } from '../../import/word-list'
import { splitArticle } from '../marking/articles'
import { withStandInsInFull } from '../marking/stand-ins'
import { spokenOf } from '../reading'
import { spokenText } from './spoken'

/** One stretch of what is said: an entry's word, or any other text. */
export interface SpeechPart {
  kind: 'word' | 'text'
  text: string
  /** A recording of it, which outranks any voice. */
  sound?: string
}

const BLANK = /_{2,}/g
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu
const FEWEST_WORDS_AROUND = 2

/** An entry's word alone. */
export const wordSaid = (entry: Entry): SpeechPart[] => [
  { kind: 'word', text: spokenOf(entry), ...(entry.sound && { sound: entry.sound }) },
]

/** A blank is filled with the word, but with no second article if the sentence has one there. */
function filled(clue: string, { word }: Entry, language: string): string {
  const split = splitArticle(word, language)
  return clue.replace(BLANK, (_, at: number) => {
    const before = /\S+ ?$/.exec(clue.slice(0, at))?.[0] ?? ''
    return split && splitArticle(`${before}${split.rest}`, language) ? split.rest : word
  })
}

/** An entry's clue, whole, if it is a sentence that has the word or a blank for it. A definition or a translation is not. */
export function sentenceOf(entry: Entry, language: string): string | undefined {
  const { clue = '' } = entry
  const gapped = withGapsFor(clue, entry, language)
  const others = gapped.replace(UNSPACED, '$& ').match(/[\p{L}\p{M}'’]+/gu) ?? []
  const isList = /^[^\p{Lu}]*[,;/][^.!?]*$/u.test(gapped) && others.length < 2 * FEWEST_WORDS_AROUND
  const isSentence = gapped.search(BLANK) >= 0 && others.length >= FEWEST_WORDS_AROUND && !isList
  return isSentence ? filled(clue, entry, language) : undefined
}

/** A word as a teacher dictates it: the word, its sentence and the word again, so that `flour` is not taken for `flower`. */
export function dictated(entry: Entry, language: string): SpeechPart[] {
  const word = wordSaid(entry)
  const sentence = sentenceOf(entry, language)
  return sentence ? [...word, { kind: 'text', text: sentence }, ...word] : word
}

/** What a voice is given for some parts. They are one text with full stops, since some systems never tell when one has ended. */
export const textForVoice = (parts: readonly SpeechPart[], language: string): string =>
  parts
    .map(({ text }) => spokenText(withStandInsInFull(text, language)))
    .filter(Boolean)
    .map((text, at, all) =>
      at < all.length - 1 && !/\p{Sentence_Terminal}["”’» ]*$/u.test(text) ? `${text}.` : text,
    )
    .join(' ')
