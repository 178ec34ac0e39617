import { describe, expect, it } from 'vitest'
import { reviewOf, type Step } from '../../../../../shared/guesser/coach/review'
import { verdictOf } from '../../../../../shared/guesser/coach/verdict'
import { yardstickFor } from '../../../../../shared/guesser/coach/yardstick'
import { withMove, type Move } from '../../../../../shared/game/round'
import { createGuesser } from '../../../../../shared/guesser/guesser'
import { learn } from '../../../../../shared/guesser/knowledge'
import { evilParOf, parOf } from '../../../../../shared/guesser/par'
import { played } from '../../game/rounds'

const spelling = { language: 'en', accents: 'relaxed' } as const
const WORDS = ['cat', 'bat', 'cap', 'dog', 'seas', 'tree']
const guesser = createGuesser({ spelling, knowledge: learn(spelling, WORDS) })
const stepsOf = (word: string, letters: string, ...moves: Move[]) =>
  reviewOf(guesser, moves.reduce(withMove, played(word, letters))).steps

describe('a review', () => {
  it('gives each letter its board, the words that fitted, its chance and the best letter', () => {
    expect(stepsOf('cat', 'za')).toMatchObject([
      { shown: [null, null, null], count: 4, chance: 0, isHit: false, best: { key: 'a', chance: 0.75 } },
      { count: 4, chance: 0.75, isHit: true, best: { key: 'a' } },
    ])
  })

  it.each(['c', 't'])('calls %s the best when another letter is only as likely', (key) => {
    expect(stepsOf('cat', `a${key}`)[1]).toMatchObject({ shown: [null, 'a', null], best: { key } })
  })

  it('gives a whole word its share of those that fit, and none to a word that it does not know', () => {
    const guesses = ['rat', 'BAT', 'cat'].map((text): Move => ({ kind: 'word', text }))
    const [, ...steps] = stepsOf('cat', 'a', ...guesses)
    expect(steps.map(({ count, chance, isHit }) => [count, chance, isHit])).toEqual([
      [3, undefined, false],
      [3, 1 / 3, false],
      [2, 1 / 2, true],
    ])
  })

  it('gives a hint no chance, leaves out the clue, and names the best letter where the player gave up', () => {
    const steps = stepsOf('cap', '', { kind: 'show-clue' }, { kind: 'hint', key: 'p' }, { kind: 'give-up' })
    expect(steps).toMatchObject([
      { move: { kind: 'hint' }, chance: undefined },
      { move: { kind: 'give-up' }, count: 1, chance: undefined, best: { chance: 1 } },
    ])
    expect(verdictOf(steps)).toBeUndefined()
  })

  it('promises nothing for the last word that fits, if the secret is not listed', () => {
    const { isListed, steps } = reviewOf(guesser, played('sat', 'atcs'))
    expect([isListed, steps[3]?.count]).toEqual([false, 1])
    expect(steps[3]?.chance).toBeGreaterThan(0)
    expect(steps[3]?.best?.chance).toBeLessThan(1)
    expect(reviewOf(guesser, played('Cat')).isListed).toBe(true)
  })

  it('takes a phrase a word at a time, and gives no odds on the whole of it', () => {
    expect(stepsOf('cat tree', 'a', { kind: 'word', text: 'cat tree' })).toMatchObject([
      { count: 6 },
      { count: 4, chance: undefined, isHit: true },
    ])
  })

  it('works on a list in another script, with no dictionary', () => {
    const korean = { language: 'ko', accents: 'relaxed' } as const
    const listed = createGuesser({ spelling: korean, list: ['사과', '바다', '포도'] })
    const { isListed, steps } = reviewOf(listed, played('사과', 'ㅏㅅ', korean))
    expect([isListed, ...steps.map(({ count }) => count)]).toEqual([true, 3, 1])
    expect(steps[0]?.chance).toBeCloseTo(2 / 3)
  })
})

describe('a verdict', () => {
  const letter = (chance: number, isHit: boolean, best = chance): Step => ({
    move: { kind: 'letter', key: 'a' },
    shown: [],
    count: 9,
    chance,
    isHit,
    best: { key: 'e', chance: best },
  })

  it('goes by the choices for skill, however they turned out', () => {
    const [won, lost] = [true, false].map((isHit) => verdictOf([letter(0.5, isHit), letter(0.5, isHit)]))
    expect(won).toEqual({ skill: 1, luck: 1, choices: 'sharp', fortune: 'lucky' })
    expect(lost).toEqual({ skill: 1, luck: -1, choices: 'sharp', fortune: 'unlucky' })
  })

  it('does not call an unlikely letter that misses bad luck', () => {
    const steps = [letter(0.1, false, 0.8), letter(0.1, false, 0.8)]
    expect(verdictOf(steps)).toMatchObject({ skill: 0.125, choices: 'loose', fortune: 'even' })
  })

  it('allows for a clue, and for Evil', () => {
    const steps = [letter(0.3, true, 0.4), letter(0.3, true, 0.4)]
    expect(verdictOf(steps, { hadClue: true })).toMatchObject({ choices: 'fair', fortune: 'clue' })
    expect(verdictOf(steps, { isEvil: true })?.fortune).toBe('evil')
  })
})

it.each(['cat', 'sat', 'zzz', 'cat hat'])('gives no figures that contradict each other for %s', (word) => {
  const keys = [...'qabtchsz'].slice(0, Math.max(...[...word].map((key) => 'qabtchsz'.indexOf(key))) + 1)
  const { isListed, steps } = reviewOf(guesser, played(word, keys.join(''), { lives: 26 }))
  for (const { count, chance = 0, isHit } of steps) {
    expect(chance).not.toBe(isHit ? 0 : 1)
    if (!isListed) expect(chance).toBeLessThan(1)
    else expect(chance * count).toBeCloseTo(Math.max(Number(isHit), Math.round(chance * count)))
  }
})

it('names no unlikelier letter as the best for the sake of words that it does not count', () => {
  const further = { common: ['hit', 'bit', 'sit', 'fit', 'kit', 'lit', 'pit', 'wit'], ordinary: [], rare: [] }
  const knowledge = learn(spelling, ['bat', 'cat', 'hit'], further)
  const { steps } = reviewOf(createGuesser({ spelling, knowledge }), played('cat', 'ta'))
  expect(steps[1]).toMatchObject({ count: 3, best: { key: 'a' } })
})

it('sets par against Evil by its dodging, whichever word it ended on', () => {
  const list = ['bat', 'cat', 'hat', 'mat', 'rat']
  const listed = createGuesser({ spelling, list })
  expect(list.map((word) => evilParOf(listed, word, list, { lives: 3, seed: 1 }))).toEqual([1, 1, 1, 1, 1])
  expect(list.map((word) => parOf(listed, word)).sort()).toEqual([0, 1, 2, 3, 4])
})

it.each([
  ['en', { id: 'pets', count: 999 }, 'dictionary'],
  ['en', { id: 'pets', count: 1000 }, 'list'],
  ['fr-CA', undefined, 'dictionary'],
  ['de', { id: 'bundled-daily-words-de', count: 1200 }, 'dictionary'],
  ['en', { id: 'bundled-dictionary', count: 15_000 }, 'dictionary'],
  ['it', { id: 'pets', count: 50 }, 'frequency'],
  ['it', { id: 'pets', count: 5000 }, 'list'],
  ['it', undefined, 'frequency'],
])('judges a word in %s from %j by the %s', (language, list, yardstick) => {
  expect(yardstickFor(language, list)).toBe(yardstick)
})
