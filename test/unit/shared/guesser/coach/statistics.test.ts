import { describe, expect, it } from 'vitest'
import { choicesIn, habitsOf } from '../../../../../shared/guesser/coach/habits'
import { guessingOf, roundOf, ROUNDS_JUDGED, roundsToJudge } from '../../../../../shared/guesser/coach/record'
import type { Step } from '../../../../../shared/guesser/coach/review'
import { pointOf, trendOf } from '../../../../../shared/guesser/coach/trend'
import { withMove } from '../../../../../shared/game/round'
import { played } from '../../game/rounds'
import { answerAt } from '../../results/events'

describe('a record', () => {
  it('gives back its round, with the secret that was played', () => {
    const round = withMove(played('été', 'aé', { language: 'fr', accents: 'strict' }), {
      kind: 'hint',
      key: 't',
    })
    const guessing = guessingOf(round, 'summer')
    expect(roundOf(answerAt(1, { word: 'summer', guessing }))).toEqual(round)
  })

  it('of the first release has no guesses, and needs its list for the language', () => {
    expect(roundOf(answerAt(1), { language: 'en', accents: 'relaxed' })).toEqual(played('cat'))
    expect(roundOf(answerAt(1))).toBeUndefined()
  })

  it('with a broken language gives no round', () => {
    const guessing = { language: '!', accents: 'relaxed', keys: '' } as const
    expect(roundOf(answerAt(1, { guessing }))).toBeUndefined()
  })

  it('is judged if it is among the latest rounds of letters that had one word', () => {
    const many = Array.from({ length: ROUNDS_JUDGED + 1 }, (_, at) => answerAt(at))
    const others = ['evil', 'spelling', 'spelling-test'].map((mode) => answerAt(500, { mode }))
    const early = answerAt(0, { listId: 'farm' })
    expect(roundsToJudge([early, ...many, ...others], null)).toEqual(many.slice(1))
    expect(roundsToJudge([early, ...many], 'farm')).toEqual([early])
  })
})

describe('misses against par', () => {
  it('count a hint as a miss, and never put a loss under par', () => {
    expect(pointOf(answerAt(1, { misses: 1 }), 2, 4)).toMatchObject({ misses: 3, par: 4 })
    expect(pointOf(answerAt(1, { won: false, misses: 5 }), 2, 9)).toMatchObject({ misses: 7, par: 7 })
  })

  it.each([0, 1, 20, 21, 199])('keep all of %i rounds in at most 20 points', (length) => {
    const points = trendOf(Array.from({ length }, (_, at) => ({ at, misses: at, par: 1, rounds: 1 })))
    expect(points.length).toBeLessThanOrEqual(20)
    expect(points.reduce((sum, { rounds }) => sum + rounds, 0)).toBe(length)
    expect(points.reduce((sum, { rounds, misses }) => sum + rounds * misses, 0)).toBeCloseTo(
      (length * (length - 1)) / 2,
    )
  })
})

describe('habits', () => {
  const step = (key: string, best: string, change: Partial<Step> = {}): Step => ({
    move: { kind: 'letter', key },
    shown: [],
    count: 100,
    chance: 0.1,
    isHit: false,
    best: { key: best, chance: 0.6 },
    ...change,
  })
  const habitsIn = (...rounds: [times: number, steps: Step[]][]) =>
    habitsOf(rounds.flatMap(([times, steps]) => Array.from({ length: times }, () => choicesIn(steps))))
  const NONE = { early: [], late: [] }

  it('name a letter that misses while another is far likelier, and that other, once a round', () => {
    const rash = [step('z', 'e'), step('q', 'e', { isHit: true }), step('x', 'e', { chance: 0.5 })]
    expect(habitsIn([3, rash], [1, [step('e', 'e', { chance: 0.6 })]])).toEqual({
      early: [{ key: 'z', slips: 3, rounds: 3 }],
      late: [{ key: 'e', slips: 3, rounds: 4 }],
    })
  })

  it('are not made of two slips, of rare ones, or of the last few words', () => {
    expect(habitsIn([2, [step('z', 'e')]])).toEqual(NONE)
    expect(habitsIn([3, [step('z', 'e')]], [10, [step('z', 'e', { isHit: true })]])).toEqual(NONE)
    expect(habitsIn([9, [step('z', 'e', { count: 2 })]])).toEqual(NONE)
  })

  it('name no letter as both', () => {
    const { early, late } = habitsIn([5, [step('s', 'e')]], [3, [step('e', 's')]])
    expect([early, late].map((habits) => habits.map(({ key }) => key))).toEqual([['s'], ['e']])
  })
})
