import { createRandom, shuffled } from '../../game/random'
import { daysFrom } from '../../results/dates'

/** Which of `count` words belongs to each date. Each comes once in any `count` days running. */
export function dailyOrder(count: number): (date: string) => number {
  const order = shuffled(
    Array.from({ length: count }, (_, index) => index),
    createRandom(count),
  )
  return (date) => order[Math.abs(daysFrom('1970-01-01', date)) % count] ?? 0
}
