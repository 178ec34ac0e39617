import type { GappedWord } from './puzzles/missing-letters'

const JOINER = '\u200d'
const ARABIC_LETTER = /^(?=\p{L})(?!ء)\p{sc=Arabic}/u
/** The Arabic letters that never join the one after them. */
const STANDS_APART = /^[آأؤإاةدذرزوٱ-ٳڈ-ڙۀۃ-ۋۍۏےۓە]/u

const areJoined = (before = '', after = ''): boolean =>
  ARABIC_LETTER.test(before) && !STANDS_APART.test(before) && ARABIC_LETTER.test(after)

/** A word as runs of shown letters and single missing ones. Arabic letters keep their joined shapes beside a gap. */
export function runsOf(cells: GappedWord['cells']): GappedWord['cells'] {
  const runs: GappedWord['cells'] = []
  for (const [index, { text, isMissing }] of cells.entries()) {
    const last = runs.at(-1)
    const joiner = areJoined(cells[index - 1]?.text, text) ? JOINER : ''
    if (last && !last.isMissing && !isMissing) last.text += text
    else {
      if (last) last.text += joiner
      runs.push({ text: joiner + text, isMissing })
    }
  }
  return runs
}
