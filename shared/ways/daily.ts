import * as v from 'valibot'
import { createRandom, shuffled } from '../engine/random'
import { viewOf, type Round } from '../engine/round'
import { DAILY_WORDS } from '../library/bundled'
import { entryAt } from '../library/packed-list'
import { isHalfPlayed, startPlay } from '../session/play'
import { ALONE, UNCHANGED, type Dealt, type Game, type Table, type Way } from '../session/way'

const DAY = 86_400_000
/** A change of time zone takes the calendar back by no more than this many days. */
const MOST_DAYS_BACK = 2

const DailySchema = v.object({
  kind: v.literal('daily'),
  date: v.string(),
  /** Present when a wrong clock has led to a date that is not new: the latest one that has been dealt. */
  latest: v.optional(v.string()),
})
export type Daily = v.InferOutput<typeof DailySchema>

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

/** Whether a game has given way to another day's. A round that has begun is finished first. */
function isOutOfDate({ mode, play }: Game<Daily>, today: string): boolean {
  const daysBack = (Date.parse(mode.date) - Date.parse(today)) / DAY
  return !play || (!isHalfPlayed(play) && (daysBack < 0 || daysBack > MOST_DAYS_BACK))
}

/** Everyone has the same lives and no timer, so that results compare. */
function dealToday({ decks: [deck], today, random }: Table, earlier: Daily | undefined): Dealt<Daily> {
  if (!deck) return UNCHANGED
  const latest = earlier?.latest ?? earlier?.date ?? ''
  const entry = entryAt(deck.list, dailyIndex(today, deck.list.count))
  return {
    mode: { kind: 'daily', date: today, ...(today <= latest ? { latest } : {}) },
    play: startPlay(entry, deck.list, { lives: null, timer: null }, random),
  }
}

/** One word for each date, which counts once. */
export const daily: Way<Daily> = {
  ...ALONE,
  schema: DailySchema,
  listsOf: () => [DAILY_WORDS],
  placeOf: () => 'daily',
  keeps: () => 'always',
  counts: ({ latest }) => (latest ? 'nothing' : 'statistics'),
  start: (_, table, earlier) =>
    earlier && !isOutOfDate(earlier, table.today) ? earlier : dealToday(table, earlier?.mode),
  next: (game, table) => (isOutOfDate(game, table.today) ? dealToday(table, game.mode) : 'leave'),
  wake: (game, table) => (isOutOfDate(game, table.today) ? dealToday(table, game.mode) : UNCHANGED),
}
