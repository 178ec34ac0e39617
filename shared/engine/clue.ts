import { mentionsOf } from './mentions'
import { viewOf, type Round } from './round'

/** Stands for the secret in a clue. It is as long for one word as for another. */
export const GAP = '____'

export type ShownClue = Pick<Round, 'clue' | 'note'>

/** A text with a gap for each mention of these forms of a word. */
export function withGaps(given: string, forms: readonly string[], language: string): string {
  const text = given.normalize()
  const spans = forms.flatMap((form) => mentionsOf(text, form.normalize(), language))
  if (spans.length === 0) return given
  let shown = ''
  let done = 0
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    if (start >= done) shown += text.slice(done, start) + GAP
    done = Math.max(done, end)
  }
  return shown + text.slice(done)
}

/** The clue and the note as they show now: with gaps while the round runs. One that is all gap is left out. */
export function shownClue(round: Round): ShownClue {
  const { secret, also = [], rules } = round
  const isOver = viewOf(round).outcome !== 'playing'
  const show = (text: string | undefined): string | undefined => {
    if (!text || isOver) return text
    const gapped = withGaps(text, [secret, ...also], rules.language)
    return gapped === text || /[^\p{P}\s]/u.test(gapped) ? gapped : undefined
  }
  return { clue: show(round.clue), note: show(round.note) }
}
