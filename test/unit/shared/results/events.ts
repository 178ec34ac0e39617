import type { Answer, LogEvent, NewEvent } from '../../../../shared/results/events'
import { Results } from '../../../../shared/results/results'

export const HOUR = 3_600_000
export const DAY = 24 * HOUR
/** Noon on 1 March 2026. */
export const START = Date.UTC(2026, 2, 1, 12)

export const when = (at: number) => ({ id: `event-${at}`, at, day: new Date(at).toISOString().slice(0, 10) })

/** A round of Hangman that was won with one miss, with its time as its id. */
export const answerAt = (at: number, change: Partial<Answer> = {}): Answer => ({
  kind: 'answer',
  ...when(at),
  roundId: `round-${at}`,
  listId: 'file-pets',
  listTitle: 'Pets',
  language: 'en',
  mode: 'solo',
  given: 'letters',
  word: 'cat',
  won: true,
  misses: 1,
  lives: 7,
  ...change,
})

/** An answer in a test, which alone makes a word Known. */
export const testedAt = (at: number, change: Partial<Answer> = {}, id = 'test', size = 1): Answer =>
  answerAt(at, {
    mode: 'spelling-test',
    given: 'sound',
    misses: change.won === false ? 1 : 0,
    lives: 1,
    test: { id, size, listIds: [change.listId ?? 'file-pets'], sections: [], direction: 'usual' },
    ...change,
  })

/** Some events as one computer logged them, in this order. */
export const logOf = (events: readonly NewEvent[], computer = 'here'): LogEvent[] =>
  events.map((event, order) => ({ ...event, computer, order }))

/** What a log comes to, by default a year after `START`. */
export const resultsOf = (log: readonly LogEvent[], now = START + 365 * DAY): Results =>
  new Results(log, { now, resolveListId: (id) => id })
