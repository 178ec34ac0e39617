import { CUES } from '../game/schemas'
import { hintsOf, type Answer, type Claim } from './events'

/** How well a player knows a word. A report's grid holds the index of one in each cell. */
export const STANDINGS = ['notMet', 'known', 'learning', 'missed'] as const
export type Standing = (typeof STANDINGS)[number]

/** The order in which a legend or a table of totals has them. */
export const BEST_FIRST = ['known', 'learning', 'missed', 'notMet'] as const

/** How many words, or players, have each standing. */
export type Tally = Record<Standing, number>

const MOST_MISSES_OF_A_RECALL = 1

/** A round ends with its word on the screen. For this long afterwards, finding it again is practice. */
const MOMENT_MS = 5 * 60_000

/** What one answer shows. A `slip` is a word typed wrongly and then rightly. */
export type Evidence = 'recalled' | 'practised' | 'slip' | 'missed'

/** What a player's answers to one word add up to. */
export interface WordKnowledge {
  /** By the answers alone. */
  earned: Standing
  /** The player has said "I know this", and has not missed it since. */
  isClaimed: boolean
  /** The first day on which it was recalled since it was last missed. */
  recalledOn?: string | undefined
  lastAt?: number | undefined
}

export const NOT_MET: WordKnowledge = { earned: 'notMet', isClaimed: false }

/** Judges one answer. A test gives no word away until its end, so it is never too soon for one. */
export function evidenceOf(answer: Answer, { lastAt = -Infinity }: WordKnowledge): Evidence {
  const { won, given, misses, test, overruledBy } = answer
  if (!won) return 'missed'
  if (given !== 'letters' && misses > 0 && !overruledBy) return 'slip'
  const isUnaided =
    given === 'letters'
      ? misses <= MOST_MISSES_OF_A_RECALL && hintsOf(answer) === 0
      : CUES.some((cue) => cue === given)
  return isUnaided && (test || Math.abs(answer.at - lastAt) > MOMENT_MS) ? 'recalled' : 'practised'
}

/** The one rule of what is known: a word recalled in a test or on two different days, and not missed since. */
export function knowledgeAfter(before: WordKnowledge, event: Answer | Claim): WordKnowledge {
  if (event.kind === 'claim') return { ...before, isClaimed: event.isKnown }
  const evidence = evidenceOf(event, before)
  const lastAt = event.at
  if (evidence === 'missed' || evidence === 'slip')
    return {
      earned: evidence === 'slip' ? 'learning' : 'missed',
      isClaimed: false,
      recalledOn: undefined,
      lastAt,
    }
  const isRecalled = evidence === 'recalled'
  const recalledOn = before.recalledOn ?? (isRecalled ? event.day : undefined)
  const isKnown =
    before.earned === 'known' || (isRecalled && (Boolean(event.test) || recalledOn !== event.day))
  return { earned: isKnown ? 'known' : 'learning', isClaimed: before.isClaimed, recalledOn, lastAt }
}

/** The standing that every screen shows. */
export const standingOf = ({ earned, isClaimed }: WordKnowledge = NOT_MET): Standing =>
  isClaimed ? 'known' : earned

/** Whether a word is Known only because the player says so. */
export const isOwnSay = ({ earned, isClaimed }: WordKnowledge = NOT_MET): boolean =>
  isClaimed && earned !== 'known'

/** A tally in which nothing has been met yet. */
export const emptyTally = (notMet: number): Tally => ({ notMet, known: 0, learning: 0, missed: 0 })

/** Moves one from `notMet` to this standing. */
export function countIn(tally: Tally, standing: Standing): void {
  tally.notMet--
  tally[standing]++
}
