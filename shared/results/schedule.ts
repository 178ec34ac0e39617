import { FSRSAlgorithm, Rating, type FSRSState } from 'ts-fsrs'
import { addDays, daysFrom } from './dates'
import type { Evidence } from './standing'

/** With no fuzz and no short-term steps, the same answers always give the same days. */
const fsrs = new FSRSAlgorithm({ enable_fuzz: false, enable_short_term: false })

const GRADES: Record<Evidence, Rating> = {
  recalled: Rating.Good,
  practised: Rating.Hard,
  slip: Rating.Again,
  missed: Rating.Again,
}

/** A word that is missed this often in a day rests until the next, so that it cannot crowd out the others. */
const MOST_MISSES_A_DAY = 2

/** One that is missed on this many days running rests for as many. */
const MOST_DAYS_MISSED = 3

/** When a word should be asked again. Days are as `2027-01-31`. */
export interface Schedule {
  memory: FSRSState
  lastDay: string
  missesThatDay: number
  /** On how many of the days on which it was last asked, one after another, it was missed. */
  daysMissed: number
  dueOn: string
}

/** The schedule after an answer. FSRS hears of a day's first answer and its first miss, since the rest are drill. */
export function scheduleAfter(before: Schedule | undefined, evidence: Evidence, day: string): Schedule {
  const grade = GRADES[evidence]
  const days = before ? Math.max(0, daysFrom(before.lastDay, day)) : 0
  const sameDay = days === 0 ? before : undefined
  const missesThatDay = (sameDay?.missesThatDay ?? 0) + Number(grade === Rating.Again)
  const isDrill = sameDay && (grade !== Rating.Again || missesThatDay > 1)
  const memory = isDrill ? sameDay.memory : fsrs.next_state(before?.memory ?? null, days, grade)
  const comesBack = evidence === 'missed' && missesThatDay < MOST_MISSES_A_DAY
  const isFirstMiss = grade === Rating.Again && missesThatDay === 1
  const daysMissed = missesThatDay === 0 ? 0 : (before?.daysMissed ?? 0) + Number(isFirstMiss)
  const rest = daysMissed >= MOST_DAYS_MISSED ? MOST_DAYS_MISSED : 1
  const wait = comesBack ? 0 : missesThatDay > 0 ? rest : fsrs.next_interval(memory.stability, days)
  return { memory, lastDay: day, missesThatDay, daysMissed, dueOn: addDays(day, wait) }
}
