import { cleanText } from '../entry'
import { MOST_ENTRY_CHARACTERS, type SkippedLine, type SkipReason } from '../word-list'

/** A clean text of at most 200 characters, the last of them "…" if it was longer. */
export function shortened(text: string): string {
  const clean = cleanText(text.slice(0, MOST_ENTRY_CHARACTERS * 4))
  if (clean.length <= MOST_ENTRY_CHARACTERS) return clean
  return `${cleanText(clean.slice(0, MOST_ENTRY_CHARACTERS - 1))}…`
}

/** The record of a line that is not played. */
export const skippedLine = (line: number, text: string, reason: SkipReason): SkippedLine => ({
  line,
  text: shortened(text),
  reason,
})
