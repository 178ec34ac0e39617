import { languageByDictionary } from '../language/guess-language'
import { languageScoresOf, type Scores } from '../language/scores'
import { meanOf } from '../statistics'

/** How many words it takes to tell their language, and how many are read. */
const WORDS = { fewest: 6, most: 40 }
/** Each side must fit its own language better than the other's by this, and by more if it has few words. */
const LEAD = { least: 0.04, byChance: 0.6 }

/** Words this short on average, such as `bat`, `dat` and `gat` in a phonics list, fit any language by chance. */
const TOO_SHORT_TO_TELL = 3.5

const bestOf = (scores: Scores): string => Object.entries(scores).sort((a, b) => b[1] - a[1])[0]?.[0] ?? ''

async function leadOf(...sides: (readonly string[])[]): Promise<number> {
  const [first = {}, second = {}] = await Promise.all(sides.map((words) => languageScoresOf(words.join(' '))))
  const over = (own: Scores, rival: Scores): number => (own[bestOf(own)] ?? 0) - (own[bestOf(rival)] ?? 0)
  return Math.min(over(first, second), over(second, first))
}

/** Whether two sets of words are in one language or in two, if that can be told. The dictionaries are quicker. */
export async function compareLanguages(
  one: string[],
  other: string[],
): Promise<'same' | 'different' | undefined> {
  const count = Math.min(one.length, other.length, WORDS.most)
  if (count < WORDS.fewest) return undefined
  const [first, second] = await Promise.all(
    [one, other].map((all) => languageByDictionary(all.slice(0, count))),
  )
  if (first && second) return first === second ? 'same' : 'different'
  if ([one, other].every((all) => meanOf(all, ({ length }) => length) < TOO_SHORT_TO_TELL)) return undefined
  const leadIn = (from: number, to: number) => leadOf(one.slice(from, to), other.slice(from, to))
  const lead = await leadIn(0, count)
  if (lead < LEAD.least + LEAD.byChance / count) return lead < LEAD.least ? 'same' : undefined
  // Chance seldom makes both their first halves differ and their second halves too.
  return (await leadIn(0, count >> 1)) > 0 && (await leadIn(count >> 1, count)) > 0 ? 'different' : undefined
}
