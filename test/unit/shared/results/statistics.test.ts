import { expect, it } from 'vitest'
import { statisticsOf } from '../../../../shared/results/statistics'
import type { Answer } from '../../../../shared/results/events'
import { Knowledge } from '../../../../shared/results/knowledge'
import { answerAt } from './events'

const figuresOf = (answers: Answer[]) => statisticsOf(answers, new Knowledge(answers))

const history = [
  {},
  {},
  {},
  { word: 'dog', won: false, misses: 2 },
  { word: 'jazz', won: false, misses: 7, listId: 'file-music', listTitle: 'Music' },
  { word: 'dog', won: false, misses: 3 },
  { listTitle: 'Animals' },
].map((change, at) => answerAt(at, change))

it('has nothing to show before the first round', () => {
  expect(figuresOf([])).toMatchObject({ overall: { rounds: 0, bestStreak: 0, latest: [] }, lists: [] })
})

it('counts rounds, streaks and the words missed most', () => {
  expect(figuresOf(history).overall).toMatchObject({
    rounds: 7,
    wins: 4,
    streak: 1,
    bestStreak: 3,
    misses: 16,
    mostMissed: [
      { word: 'dog', lost: 2, misses: 5 },
      { word: 'jazz', lost: 1, misses: 7 },
    ],
  })
})

it('names as missed only the words that stand as Missed', () => {
  expect(figuresOf([...history, answerAt(9, { word: 'dog' })]).overall.mostMissed).toMatchObject([
    { word: 'jazz' },
  ])
})

it('gives each list its own figures under its latest title, last played first', () => {
  const rows = figuresOf(history).lists.map(({ title, figures }) => [title, figures.rounds])
  expect(rows).toEqual([
    ['Animals', 6],
    ['Music', 1],
  ])
})

it('stays small for 100,000 rounds', () => {
  const many = Array.from({ length: 100_000 }, (_, at) =>
    answerAt(at, { word: `w${at}`, won: false, misses: at }),
  )
  const { rounds, latest, mostMissed } = figuresOf(many).overall
  expect([rounds, latest.length, latest.at(-1)?.misses, mostMissed.length]).toEqual([100_000, 40, 99_999, 10])
})
