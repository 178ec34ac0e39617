import { expect, it } from 'vitest'
import * as v from 'valibot'
import { SESSION } from '../../../../electron/storage/formats'
import { makeStored, parseStored, type Format } from '../../../../electron/storage/stored-text'

const rules = { lives: 7, language: 'en', accents: 'relaxed' }
const round = { secret: 'cat', clue: 'A pet', rules, moves: [{ kind: 'letter', key: 'a' }] }
const OLD = { id: 'r1', list: { id: 'file-a', title: 'Pets' }, round, keys: ['a', 'c', 't'], secondsLeft: 12 }
const NEW = { ...OLD, round: { ...round, kind: 'letters' } }
const SHARED = { listIds: ['file-a'], score: { wins: 3, losses: 2, streak: 1, misses: 9 } }
const DAILY = { kind: 'daily', date: '2027-01-31' }
const queue = [{ listId: 'file-a', entry: { word: 'dog', clue: 'Barks' } }]
const duel = { kind: 'duel', names: ['Ada', 'Bo'], scores: [2, 1], setter: 1 }
const match = { kind: 'classroom', teams: ['Owls', 'Foxes'], words: 5 }

function opened(game: object) {
  const data = { ...SHARED, play: OLD, daily: null, ...game }
  return parseStored(SESSION, JSON.stringify({ version: 1, data }), 'data')
}

function session(fields: object) {
  const value = { listIds: SHARED.listIds, play: NEW, isPaused: false, waiting: [], ...fields }
  return { state: 'good', value }
}

it.each<[object, object?]>([
  [{ kind: 'solo' }],
  [{ kind: 'practice' }],
  [{ kind: 'evil', sizes: [40, 12] }],
  [DAILY],
  [duel],
  [
    { kind: 'review', queue },
    { kind: 'solo', review: queue },
  ],
  [
    { kind: 'review', queue: [], after: 'solo' },
    { kind: 'solo', review: [] },
  ],
  [
    { kind: 'review', queue, after: 'practice' },
    { kind: 'practice', review: queue },
  ],
  [
    { ...match, past: [OLD, OLD], ended: false },
    { ...match, past: [NEW, NEW], ended: false, used: [] },
  ],
  [
    { ...match, past: [], ended: true },
    { ...match, past: [], ended: true, used: [] },
  ],
])('opens the version-1 mode %j', (mode, now = mode) => {
  expect(opened({ mode })).toEqual(session({ mode: now }))
})

it('opens a game with no round', () => {
  expect(opened({ mode: duel, play: null })).toEqual(session({ mode: duel, play: null }))
})

it('lets the daily word wait, unless it is the round in hand', () => {
  const daily = { date: DAILY.date, play: OLD }
  const waiting = [{ id: 'daily', listIds: SHARED.listIds, mode: DAILY, play: NEW }]
  expect(opened({ mode: duel, daily })).toEqual(session({ mode: duel, waiting }))
  expect(opened({ mode: DAILY, daily })).toEqual(session({ mode: DAILY }))
})

it.each([{ mode: { kind: 'chess' } }, { mode: duel, play: 7 }, { mode: duel, listIds: null }])(
  'takes %j for damage',
  (game) => expect(opened(game)).toEqual({ state: 'damaged' }),
)

it('runs a chain from the version that it finds, and no further than its end', () => {
  const format: Format<string> = {
    schema: v.string(),
    migrations: [(data) => `${String(data)}2`, (data) => `${String(data)}3`],
  }
  const read = (version: number) => parseStored(format, JSON.stringify({ version, data: '>' }), 'data')
  expect([1, 2, 3, 4].map(read)).toEqual([
    ...['>23', '>3', '>'].map((value) => ({ state: 'good', value })),
    { state: 'newer' },
  ])
  expect(makeStored(format, { data: '>' })).toBe('{"version":3,"data":">"}\n')
})
