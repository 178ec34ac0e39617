import type { KeptChoices } from '../choices'
import type { Doubt, ReadChoices } from '../word-list'

/** The stored choices that hold for this version of a file. An encoding holds only for the one it was chosen for. */
export function choicesFor(kept: KeptChoices | undefined, stamp: string): ReadChoices {
  const { accepted, encoding, ...choices } = kept ?? {}
  const hasChanged = accepted !== undefined && accepted.stamp !== stamp
  return encoding && !hasChanged ? { ...choices, encoding } : choices
}

/** The stored choices without those that depend on how the file is laid out. */
export function withoutLayout({ corrections, language, accents }: KeptChoices): KeptChoices {
  return { corrections, language, accents }
}

/** The doubts about this version of a file that the player has yet to see. */
export function openDoubts(
  kept: KeptChoices | undefined,
  read: { stamp: string; doubts: Doubt[]; hasNewUnsureLines?: boolean },
): Doubt[] {
  const accepted = kept?.accepted
  // An encoding that was stored without a version may have been chosen for another.
  if (!accepted) return kept?.encoding ? [...new Set<Doubt>(['encoding', ...read.doubts])] : read.doubts
  if (accepted.stamp === read.stamp) return []
  if (read.hasNewUnsureLines) return read.doubts
  return read.doubts.filter((doubt) => doubt === 'encoding' || !accepted.doubts.includes(doubt))
}
