import { readFileSync } from 'node:fs'
import * as v from 'valibot'
import { expect, it } from 'vitest'
import { dateOf } from '../../../../../shared/results/dates'
import { resultsOf, spreadOf } from '../../../../../shared/modes/daily/results'
import { streaksOf } from '../../../../../shared/modes/daily/streak'
import { DAILY_WORDS } from '../../../../../shared/lists/bundled'
import { answersOf, RecordSchema } from '../../../../../electron/storage/migrations/records-2'
import type { Answer } from '../../../../../shared/results/events'
import { answerAt } from '../../results/events'
import { listNamed } from '../../../resources/bundled-lists'
import { openListOf } from '../../lists/lists'

const list = openListOf(
  listNamed('daily-words').entries.map(({ word }) => word),
  DAILY_WORDS,
)

const recordOf = (word: string, time: string, more: Partial<Answer> = {}): Answer => ({
  ...answerAt(new Date(time).getTime()),
  listId: DAILY_WORDS,
  listTitle: 'Daily words',
  mode: 'daily',
  word,
  won: true,
  misses: 2,
  lives: 7,
  ...more,
})

it('counts in the history of the first release', () => {
  const lines = readFileSync('test/fixtures/stored-v1/history.jsonl', 'utf8').trim().split('\n')
  const records = lines.map((line) => v.parse(RecordSchema, JSON.parse(line)))
  const date = dateOf(new Date(1801386180000))
  expect(
    resultsOf(
      answersOf(records, () => 'en'),
      list,
    ),
  ).toMatchObject([{ date, word: 'acorn', won: true, misses: 0 }])
})

it('dates a round of the first release by its word, and carries its streak on', () => {
  const records = [
    recordOf('holly', '2027-01-29T00:10'),
    recordOf('village', '2027-01-29T09:00'),
    recordOf('hammer', '2027-01-29T22:00'),
    recordOf('whisker', '2027-01-31T12:00', { daily: { date: '2027-01-31', zones: [0, 0], hints: 0 } }),
  ]
  const results = resultsOf(records, list)
  expect(results.map(({ date }) => date)).toEqual(['2027-01-28', '2027-01-29', '2027-01-30', '2027-01-31'])
  expect(streaksOf(results, { date: '2027-02-01', zones: [0] })).toEqual({ current: 4, best: 4 })
})

it('takes only the first try at a date, in the daily word of one language', () => {
  const records = [
    recordOf('holly', '2027-01-28T08:00', { mode: 'solo' }),
    recordOf('houx', '2027-01-28T08:30', { listId: `${DAILY_WORDS}-fr` }),
    recordOf('holly', '2027-01-28T09:00', { won: false, misses: 7 }),
    recordOf('holly', '2027-01-28T10:00'),
    recordOf('village', '2027-01-29T10:00'),
  ]
  expect(spreadOf(resultsOf(records, list), 7)).toEqual({ won: [0, 0, 1, 0, 0, 0, 0], lost: 1 })
})
