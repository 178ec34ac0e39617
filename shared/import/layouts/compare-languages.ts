import { byDictionary, dictionarySharesOf } from '../language/guess-language'
import { languageScoresOf, type Scores } from '../language/scores'
import { meanOf } from '../statistics'

/**
 * How many words it takes to tell their language, how many a neighbour's dictionary may have by chance, how many are read
 * at once, and how many leave no room for chance.
 */
const WORDS = { fewest: 6, few: 12, most: 40, certain: 60 }
/** Each side must fit its own language better than the other's by this, and by more if it has few words. */
const LEAD = { least: 0.04, byChance: 0.6 }
/** Words this short on average, such as `bat`, `dat` and `gat` in a phonics list, fit any language by chance. */
const TOO_SHORT_TO_TELL = 3.5
/** Two sides are not told apart if one dictionary has this share of each, and no more than twice as much of either. */
const SHARE_IN_COMMON = 0.2
/** However few the words, a difference is likely enough for a notice. */
const LEAST_LIKELIHOOD = 0.3

/** Whether two sets of words are surely in one language, and how likely they are to be in two, from 0 to 1. */
export interface Comparison {
  areSame: boolean
  difference: number
}

const UNKNOWN: Comparison = { areSame: false, difference: 0 }

const bestOf = (scores: Scores): string => Object.entries(scores).sort((a, b) => b[1] - a[1])[0]?.[0] ?? ''

/** For each of two sides, how much better it fits its own language than the other's. */
function leadsOf(sides: readonly Scores[], [one = '', other = '']: readonly string[]): number[] {
  return sides.map((scores, side) => ((scores[one] ?? 0) - (scores[other] ?? 0)) * (side === 0 ? 1 : -1))
}

function haveMuchInCommon([one, other]: readonly Map<string, number>[]): boolean {
  return [...(one ?? [])].some(([language, share]) => {
    const both = [share, other?.get(language) ?? 0]
    return Math.min(...both) >= Math.max(SHARE_IN_COMMON, Math.max(...both) / 2)
  })
}

/**
 * Compares the languages of two sets of words. The dictionaries are quicker and surer. Without them, the halves of one
 * in ten short Italian or Dutch lists seem to differ, so a difference must last down the list, and counts for less in
 * a short one.
 */
export async function compareLanguages(one: string[], other: string[]): Promise<Comparison> {
  const sides = [one, other]
  const length = Math.min(one.length, other.length, WORDS.certain)
  const count = Math.min(length, WORDS.most)
  if (count < WORDS.fewest) return UNKNOWN
  const shares = await Promise.all(sides.map((words) => dictionarySharesOf(words.slice(0, count))))
  const [first, second] = shares.map((each) => byDictionary(each))
  if (first && second) return { areSame: first === second, difference: Number(first !== second) }
  if (sides.every((words) => meanOf(words, (word) => word.length) < TOO_SHORT_TO_TELL)) return UNKNOWN
  const scoresIn = (from: number, to: number) =>
    Promise.all(sides.map((words) => languageScoresOf(words.slice(from, to).join(' '))))
  const whole = await scoresIn(0, count)
  const languages = whole.map(bestOf)
  const lead = Math.min(...leadsOf(whole, languages))
  if (lead < LEAD.least + LEAD.byChance / count || haveMuchInCommon(shares))
    return { areSame: lead < LEAD.least, difference: 0 }
  const stretches = [scoresIn(0, count >> 1), scoresIn(count >> 1, count)]
  if (length === WORDS.certain) stretches.push(scoresIn(count, length))
  const holds = (stretch: Scores[]): boolean => meanOf(leadsOf(stretch, languages), Number) > LEAD.least
  if (!(await Promise.all(stretches)).every(holds)) return UNKNOWN
  const isKnown = [first, second].some(
    (known, side) => known && (count >= WORDS.few || known === languages[side]),
  )
  return { areSame: false, difference: isKnown ? 1 : Math.max(LEAST_LIKELIHOOD, length / WORDS.certain) }
}
