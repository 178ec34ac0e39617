import { createRandom, shuffled } from '../engine/random'
import { viewOf, type Round } from '../engine/round'

const DAY = 86_400_000

/** The player's calendar date, as `2027-01-31`. */
export function dateOf(now: Date): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10)
}

/** Which of `count` words belongs to a date. Each comes once in any `count` days running. */
export function dailyIndex(date: string, count: number): number {
  const order = shuffled(
    Array.from({ length: count }, (_, index) => index),
    createRandom(count),
  )
  return order[Math.abs(Math.round(Date.parse(date) / DAY)) % count] ?? 0
}

/** The result to copy: a mark for each guess and the lives left, with no letter of the word. */
export function shareText(date: string, round: Round): string {
  const { misses, wrongWords, outcome, livesLeft } = viewOf(round)
  const marks = round.moves.map((move) => {
    if (move.kind === 'hint') return '💡'
    if (move.kind === 'letter') return misses.includes(move.key) ? '❌' : '🟩'
    if (move.kind === 'word') return wrongWords.includes(move.text) ? '❌' : '🎯'
    return ''
  })
  const result = outcome === 'won' ? `🏆 ${livesLeft}` : '💔 0'
  return `Hangman ${date}\n${marks.join('')}\n${result}/${round.rules.lives}`
}
