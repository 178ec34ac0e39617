import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { steadyTimes } from '../../../../shared/results/clock'
import type { LogEvent, NewEvent } from '../../../../shared/results/events'
import { markOf, testsIn } from '../../../../shared/results/marks'
import { dueWords, NO_PROGRESS, progressAfter } from '../../../../shared/results/progress'
import { Results } from '../../../../shared/results/results'
import { statisticsOf } from '../../../../shared/results/statistics'
import { latestReset, mergeLogs, seenIn } from '../../../../shared/results/timeline'
import { openListOf } from '../lists/lists'
import { answerAt, DAY, HOUR, logOf, resultsOf, START, testedAt, when } from './events'

const WORDS = ['cat', 'dog', 'fish']
const PETS = openListOf(WORDS, 'file-pets')
const YEAR = 365 * DAY

const figuresOf = (results: Results) => ({
  progress: results.progressIn(PETS),
  score: results.score,
  statistics: statisticsOf(results.answers, results.knowledge),
  marks: testsIn(results.timeline).map(markOf),
})

const step = fc.record({
  kind: fc.nat(9),
  hours: fc.nat(100),
  word: fc.constantFrom(...WORDS),
  won: fc.boolean(),
})

/** A log of every kind of event. Unless it is `steady`, its clock jumps about. */
const logFrom = (computer: string, kinds = 10, isSteady = false) =>
  fc.array(step, { maxLength: 25 }).map((steps) => {
    const sorted = isSteady ? steps.toSorted((a, b) => a.hours - b.hours) : steps
    const events = sorted.map(({ kind, hours, word, won }, index): NewEvent => {
      const at = START + hours * HOUR
      const earlier = `${computer}${Math.floor(index / 2)}`
      const all: NewEvent[] = [
        ...Array<NewEvent>(3).fill(answerAt(at, { word, won })),
        testedAt(at, { word, won }, computer, 3),
        { kind: 'claim', ...when(at), listId: PETS.id, word, isKnown: won },
        { kind: 'stars', ...when(at), listId: PETS.id, stars: 2 },
        { kind: 'new-pass', ...when(at), listId: PETS.id, kept: [word] },
        { kind: 'overrule', ...when(at), answerId: earlier, isRight: won, by: 'teacher' },
        { kind: 'reset', ...when(at) },
        { kind: 'undo-reset', ...when(at), resetId: earlier },
      ]
      return { ...all[kind % kinds], id: `${computer}${index}` } as NewEvent
    })
    return logOf(events, computer)
  })

describe('merging', () => {
  const figures = (...logs: LogEvent[][]) => figuresOf(resultsOf(mergeLogs(...logs)))

  it('is commutative, even with parts of a log that came apart', () =>
    fc.assert(
      fc.property(logFrom('a'), logFrom('b'), (a, b) => {
        expect(figures(b, a)).toEqual(figures(a, b))
        expect(
          figures(
            a.filter((_, at) => at % 2),
            b,
            a,
          ),
        ).toEqual(figures(a, b))
      }),
    ))

  it('is idempotent', () =>
    fc.assert(
      fc.property(logFrom('a'), logFrom('b'), (a, b) => {
        expect(mergeLogs(mergeLogs(a, b), b, a)).toEqual([...a, ...b])
      }),
    ))
})

it('gives the same figures from the log alone as from what was kept along the way', () =>
  fc.assert(
    fc.property(logFrom('a', 7, true), (log) => {
      const kept = resultsOf([])
      let progress = NO_PROGRESS
      for (const event of resultsOf(log).timeline) {
        figuresOf(kept)
        kept.add(event)
        progress = progressAfter(progress, PETS, event)
      }
      expect(figuresOf(kept)).toEqual(figuresOf(resultsOf(log)))
      expect(progress).toEqual(resultsOf(log).progressIn(PETS))
    }),
  ))

describe('a reset', () => {
  const played = [
    answerAt(START),
    testedAt(START + 1),
    { kind: 'stars', ...when(START + 2), listId: PETS.id, stars: 3 } as const,
  ]
  const reset = { kind: 'reset', ...when(START + 3) } as const
  const later = answerAt(START + 4, { won: false })
  const undo = (at: number) => ({ kind: 'undo-reset', ...when(at), resetId: reset.id }) as const

  it('sets aside all that came before it', () => {
    const log = logOf([...played, reset, later])
    expect(figuresOf(resultsOf(log))).toMatchObject({
      progress: { stars: 0 },
      score: { wins: 0, losses: 1 },
      marks: [],
    })
    expect(latestReset(log, START + DAY)).toEqual({ id: reset.id, at: reset.at, rounds: 2 })
  })

  it('leaves alone what another computer had not yet handed over', () => {
    const there = logOf([answerAt(START - 3), answerAt(START - 2), testedAt(START - 1)], 'there')
    const held = mergeLogs(logOf(played), there.slice(0, 1))
    const here = mergeLogs(held, logOf([...played, { ...reset, seen: seenIn(held) }]))
    expect(resultsOf(here).answers).toEqual([])
    for (const log of [mergeLogs(here, there), mergeLogs(there, here)]) {
      expect(resultsOf(log).answers).toEqual(there.slice(1))
      expect(latestReset(log, START + DAY)?.rounds).toBe(3)
    }
  })

  it('leaves no trace once it is undone, however often', () => {
    const log = logOf([...played, reset, later, undo(START + 5), undo(START + 6)])
    expect(figuresOf(resultsOf(log))).toEqual(figuresOf(resultsOf(logOf([...played, later]))))
    expect(latestReset(log, START + DAY)).toBeNull()
  })
})

it('counts a list’s stars under the one id that it has now', () => {
  const log = logOf(
    ['file-old', PETS.id].map((listId, at) => ({ kind: 'stars', ...when(START + at), listId, stars: 2 })),
  )
  expect(new Results(log, { now: START + DAY, resolveListId: () => PETS.id }).progressIn(PETS).stars).toBe(4)
})

describe('a wrong clock that is put right', () => {
  it.each([
    ['a year back', [400, 401, 37, 38], 403, [400, 401, 401, 402]],
    ['a year back, long after a first game', [1, 400, 36, 402], 402, [1, 400, 400, 402]],
    ['a year ahead', [10, 376, 377], 12, [10, 11, 12]],
    [
      'a month ahead, which has since gone by',
      [10, 41, 11, 12, 30, 42, 50],
      50,
      [10, 11, 11, 12, 30, 42, 50],
    ],
    ['wrong from the start', [400, 401, 5], 5, [4, 5, 5]],
  ])('%s: days %j seen on day %i', (_, days, today, expected) =>
    expect(steadyTimes(days, today)).toEqual(expected),
  )

  it('always ends in order', () =>
    fc.assert(
      fc.property(fc.array(fc.nat(1000), { maxLength: 200, size: 'max' }), fc.nat(1000), (times, now) => {
        const steady = steadyTimes(times, now)
        expect(steady).toEqual(steady.toSorted((a, b) => a - b))
      }),
    ))

  it.each([-YEAR, YEAR])('leaves no trace on what is known or due (%i ms)', (error) => {
    const story = (wrong: number) =>
      logOf([
        answerAt(START),
        testedAt(START + 1, { word: 'dog' }),
        answerAt(START + HOUR + wrong),
        answerAt(START + HOUR + 1 + wrong, { word: 'dog', won: false }),
        answerAt(START + HOUR + 2 + wrong, { word: 'fish' }),
      ])
    const seen = (wrong: number) => {
      const progress = resultsOf(story(wrong), START + 2 * HOUR).progressIn(PETS)
      const standings = WORDS.map((word) => progress.words.get(word)?.knowledge.earned)
      return [standings, dueWords(progress, '2026-03-01'), dueWords(progress, '2026-03-03')]
    }
    expect(seen(error)).toEqual(seen(0))
    expect(seen(error)).toEqual([['learning', 'missed', 'learning'], ['dog'], ['dog', 'cat', 'fish']])
  })
})
