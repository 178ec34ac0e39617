import { meanOf, spreadOver } from '../table/measure'
import type { Doubt } from '../word-list'
import type { Collected } from './collect'

const FEWEST_WORRYING_SKIPS = 5
/** Sayings are shorter than this on average, and the lines of a story are longer. */
const PROSE_LINE_LENGTH = 58

/** What the entries themselves give reason to doubt. Duplicates are harmless, however many. */
export function doubtsAbout({ entries, skipped }: Collected): Doubt[] {
  const lost = skipped.filter(({ reason }) => reason !== 'duplicate')
  const paragraphs = lost.filter(({ reason }) => reason === 'too-long').length
  const meanLength = meanOf(spreadOver(entries, 500), ({ word }) => word.length)
  const isProse =
    (paragraphs > 1 && paragraphs * 2 >= entries.length) ||
    (entries.length > 2 && meanLength > PROSE_LINE_LENGTH)
  if (isProse) return ['prose']
  return lost.length >= FEWEST_WORRYING_SKIPS && lost.length * 3 > entries.length ? ['many-skipped'] : []
}
