import { transcriptionsIn } from '../letters/reading'
import type { Entry } from '../import/word-list'
import { mentionsOf } from './mentions'
import { entryOf, viewOf, type Round } from './round'

/** Stands for the secret in a clue. It is as long for one word as for another. */
export const GAP = '____'

/** Of a list, or of an entry that has a clue. */
export interface Translated {
  /** The language that the clues translate the words into, where that bears on their gaps. */
  translatedTo?: string | undefined
}

/** Senses, remarks in brackets and example sentences are judged one by one. */
const BETWEEN_PARTS = /(?<=[,;:.!?)–—] )|(?=\()/
const MOST_WORDS_IN_TRANSLATION = 4
const SENTENCE = /^\p{Lu}\S*( \S+){2,}[.!?]$/u

export type ShownClue = Pick<Round, 'clue' | 'note' | 'picture'>

/** Whether there is anything to show. */
export const hasClue = ({ clue, note, picture }: ShownClue): boolean => Boolean(clue ?? note ?? picture)

/** A text with a gap for each mention of these forms of a word, and for its reading in Latin letters. */
export function withGaps(
  given: string,
  forms: readonly string[],
  language: string,
  reading?: string,
): string {
  const text = given.normalize()
  const spans = forms.flatMap((form) => mentionsOf(text, form.normalize(), language))
  if (reading) spans.push(...transcriptionsIn(text, reading))
  if (spans.length === 0) return given
  let shown = ''
  let done = 0
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    if (start >= done) shown += text.slice(done, start) + GAP
    done = Math.max(done, end)
  }
  return shown + text.slice(done)
}

const isTranslation = (part: string): boolean =>
  part.trim().split(/\s+/).length <= MOST_WORDS_IN_TRANSLATION && !SENTENCE.test(part.trim())

/** Whether a translation is spelled just as its word is. */
const isSame = (text: string, word: string): boolean =>
  text.normalize().toLowerCase().replace(/[.!]$/, '') === word.normalize().toLowerCase()

/**
 * A text with a gap for each mention of an entry: of its word, its other forms and its reading, however spelled.
 * A translation keeps them, unless it is the word itself. A sentence after it still has its gaps.
 */
export function withGapsFor(text: string, entry: Entry & Translated, language: string): string {
  const { word, reading, also = [], translatedTo } = entry
  const gapped = (part: string): string =>
    withGaps(part, [word, ...(reading ? [reading] : []), ...also], language, reading)
  if (!translatedTo || isSame(text, word)) return gapped(text)
  return text
    .split(BETWEEN_PARTS)
    .map((part) => (isTranslation(part) ? part : gapped(part)))
    .join('')
}

/**
 * The clue and the note as they show now: with gaps while the round runs. One that is all gap is left out, or is
 * what `sameIn` says if it is a translation.
 */
export function shownClue(
  round: Round,
  translatedTo?: string,
  sameIn?: (language: string) => string,
): ShownClue {
  const isOver = viewOf(round).outcome !== 'playing'
  const show = (text: string | undefined, translation: Translated): string | undefined => {
    if (!text || isOver) return text
    const gapped = withGapsFor(text, { ...entryOf(round), ...translation }, round.rules.language)
    if (gapped === text || /[^\p{P}\s]/u.test(gapped)) return gapped
    return translation.translatedTo && sameIn?.(translation.translatedTo)
  }
  return { clue: show(round.clue, { translatedTo }), note: show(round.note, {}), picture: round.picture }
}
