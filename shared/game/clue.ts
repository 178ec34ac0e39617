import { transcriptionsIn } from '../letters/reading'
import type { Entry } from '../import/word-list'
import { mentionsOf } from './mentions'
import { entryOf, viewOf, type Round } from './round'

/** Stands for the secret in a clue. It is as long for one word as for another. */
export const GAP = '____'

export type ShownClue = Pick<Round, 'clue' | 'note'>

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

/** A text with a gap for each mention of an entry: of its word, its other forms and its reading, however spelled. */
export function withGapsFor(text: string, { word, reading, also = [] }: Entry, language: string): string {
  return withGaps(text, [word, ...(reading ? [reading] : []), ...also], language, reading)
}

/** The clue and the note as they show now: with gaps while the round runs. One that is all gap is left out. */
export function shownClue(round: Round): ShownClue {
  const isOver = viewOf(round).outcome !== 'playing'
  const show = (text: string | undefined): string | undefined => {
    if (!text || isOver) return text
    const gapped = withGapsFor(text, entryOf(round), round.rules.language)
    return gapped === text || /[^\p{P}\s]/u.test(gapped) ? gapped : undefined
  }
  return { clue: show(round.clue), note: show(round.note) }
}
