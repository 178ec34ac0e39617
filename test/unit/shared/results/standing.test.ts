import { describe, expect, it } from 'vitest'
import type { Answer, NewEvent } from '../../../../shared/results/events'
import { dueDayOf, dueWords } from '../../../../shared/results/progress'
import { isOwnSay, standingOf } from '../../../../shared/results/standing'
import { openListOf } from '../lists/lists'
import { answerAt, DAY, HOUR, logOf, resultsOf, START, testedAt, when } from './events'

const PETS = openListOf(['cat', 'dog'], 'file-pets')
const typed =
  (given: Answer['given'], misses = 0) =>
  (at: number) =>
    answerAt(at, { given, misses, lives: 2 })
const claim =
  (isKnown: boolean) =>
  (at: number): NewEvent => ({ kind: 'claim', ...when(at), listId: PETS.id, word: 'cat', isKnown })

const STEPS: Record<string, (at: number) => NewEvent> = {
  clean: (at) => answerAt(at),
  narrow: (at) => answerAt(at, { misses: 2 }),
  hinted: (at) =>
    answerAt(at, { misses: 0, guessing: { language: 'en', accents: 'relaxed', keys: 'c +a t' } }),
  lost: (at) => answerAt(at, { won: false, misses: 7 }),
  evil: (at) => answerAt(at, { won: false, isForStatisticsOnly: true }),
  heard: typed('sound'),
  translated: typed('meaning'),
  pictured: typed('picture'),
  covered: typed('shown'),
  second: typed('sound', 1),
  test: (at) => testedAt(at),
  shownTest: (at) => testedAt(at, { given: 'shown' }),
  failedTest: (at) => testedAt(at, { won: false }),
  say: claim(true),
  unsay: claim(false),
}

/** Steps are a minute apart. A comma waits an hour, and each slash a day. */
function progressAfter(story: string) {
  let at = START
  const events = story.split(' ').flatMap((step) => {
    at += { '/': DAY, ',': HOUR }[step] ?? 60_000
    return STEPS[step]?.(at) ?? []
  })
  return resultsOf(logOf(events)).progressIn(PETS)
}
const catAfter = (story: string) => progressAfter(story).words.get('cat')

it.each([
  ['', 'notMet'],
  ['evil', 'notMet'],
  ['clean', 'learning'],
  ['clean , clean', 'learning'],
  ['clean / clean', 'known'],
  ['heard / translated', 'known'],
  ['pictured / clean', 'known'],
  ['narrow / narrow / narrow', 'learning'],
  ['hinted / hinted', 'learning'],
  ['covered / covered', 'learning'],
  ['second / second', 'learning'],
  ['test', 'known'],
  ['covered test', 'known'],
  ['shownTest', 'learning'],
  ['failedTest', 'missed'],
  ['failedTest clean , clean', 'learning'],
  ['test / lost', 'missed'],
  ['test / lost / clean', 'learning'],
  ['test / second', 'learning'],
  ['test / narrow', 'known'],
  ['test / evil', 'known'],
  ['clean / lost / clean', 'learning'],
  ['lost clean / clean', 'learning'],
  ['lost , clean / clean', 'known'],
  ['say', 'known'],
  ['lost say', 'known'],
  ['lost say unsay', 'missed'],
  ['say unsay', 'notMet'],
  ['say / lost', 'missed'],
])('after "%s" a word is %s', (story, standing) =>
  expect(standingOf(catAfter(story)?.knowledge)).toBe(standing),
)

it.each([
  ['say', true],
  ['say / narrow', true],
  ['say / test', false],
  ['test', false],
])('after "%s", that it is the player’s own say is %s', (story, isOwn) =>
  expect(isOwnSay(catAfter(story)?.knowledge)).toBe(isOwn),
)

describe('knowledge belongs to the word', () => {
  const standingIn = (word: string, language: string, played: Partial<Answer>) => {
    const list = { ...openListOf([word], 'file-other'), language }
    return standingOf(
      resultsOf(logOf([testedAt(START, played)]))
        .progressIn(list)
        .words.get(word)?.knowledge,
    )
  }
  it.each<[string, string, Partial<Answer>, string]>([
    ['cat', 'en-GB', {}, 'known'],
    ['Cat', 'en', {}, 'known'],
    ['pain', 'fr', { word: 'pain' }, 'notMet'],
    ['pain', 'fr', { word: 'pain', listId: 'file-other' }, 'known'],
    ['cat', 'en', { language: undefined }, 'notMet'],
    ['Essen', 'de', { word: 'essen', language: 'de' }, 'notMet'],
  ])('%s in %s, after %j, is %s', (word, language, played, standing) =>
    expect(standingIn(word, language, played)).toBe(standing),
  )
})

describe('when a word is due', () => {
  it.each([
    ['lost', '2026-03-01'],
    ['lost lost', '2026-03-02'],
    ['lost clean', '2026-03-02'],
    ['narrow', '2026-03-02'],
    ['clean', '2026-03-03'],
    ['clean clean , clean', '2026-03-03'],
    ['say', '2026-03-31'],
    ['say unsay', undefined],
  ])('after "%s" is %s', (story, day) =>
    expect(dueDayOf(catAfter(story) ?? { knowledge: { earned: 'notMet', isClaimed: false } })).toBe(day),
  )

  it('moves further off with each recall, and comes back with a miss', () => {
    const isDueOn = (story: string, day: string) => dueWords(progressAfter(story), day).length > 0
    expect(isDueOn('clean / / clean', '2026-03-10')).toBe(false)
    expect(isDueOn('clean / / clean', '2026-03-20')).toBe(true)
    expect(isDueOn('clean / / clean / lost', '2026-03-04')).toBe(true)
  })
})
