import type { Learning, Progress, Review } from './progress'

/*
 * Leitner's five boxes. A lost word goes to the first, and each win on a day when it is due moves it up one.
 * The first two are `learning`. From the third on a word is mastered, and is one of the `reviews`.
 */

const DAY = 86_400_000
const DAYS_IN_BOX = { 3: 3, 4: 7, 5: 30 } as const
const NEXT_BOX = { 3: 4, 4: 5, 5: 5 } as const

/** A change of time zone takes the calendar back by no more than this many days. More is a wrong clock. */
const MOST_DAYS_BACK = 2

/** Whether a missed word is due at some time today. One that was won today, or lost once more, is not. */
export const isLearningDue = ({ wonOn, lostOn, isRelapse }: Learning, today: string): boolean =>
  !wonOn.includes(today) && !(isRelapse && lostOn === today)

/** Whether a mastered word has waited as long as its box asks. */
export function isReviewDue({ box, wonOn }: Review, today: string): boolean {
  const days = (Date.parse(today) - Date.parse(wonOn)) / DAY
  return days >= DAYS_IN_BOX[box] || days < -MOST_DAYS_BACK
}

/** Where a mastered word stands once it is won today. A win before it is due moves nothing. */
export function reviewAfterWin(word: string, before: Review | undefined, today: string): Review {
  if (!before) return { word, box: 3, wonOn: today }
  return isReviewDue(before, today) ? { word, box: NEXT_BOX[before.box], wonOn: today } : before
}

/** Every word that is due today, the missed ones first. */
export const dueToday = ({ learning, reviews = [] }: Progress, today: string): string[] =>
  [
    ...learning.filter((item) => isLearningDue(item, today)),
    ...reviews.filter((item) => isReviewDue(item, today)),
  ].map(({ word }) => word)
