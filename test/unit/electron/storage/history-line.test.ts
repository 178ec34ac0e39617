import { expect, it } from 'vitest'
import { HISTORY_LINE } from '../../../../electron/storage/formats'
import { parseHistoryLine } from '../../../../electron/storage/history-line'
import { parseStored } from '../../../../electron/storage/stored-text'
import { RecordSchema } from '../../../../shared/results/progress'

const RECORD = {
  id: 'a',
  at: 5,
  listId: 'pets',
  listTitle: 'Pets',
  mode: 'solo',
  word: 'cat',
  won: true,
  misses: 1,
  lives: 6,
}
const VALUES = [
  undefined,
  null,
  true,
  '',
  'text',
  'A/b',
  'a'.repeat(81),
  [],
  {},
  -1,
  0,
  1,
  1.5,
  2,
  26,
  27,
  8.64e15,
  9e15,
]

it('reads a usual line', () => {
  expect(parseHistoryLine(JSON.stringify({ version: 1, ...RECORD }))).toEqual({
    state: 'good',
    value: RECORD,
  })
})

it('agrees with the schema about the guesses', () => {
  const usual = { language: 'en', accents: 'relaxed', keys: 'e +c' }
  for (const field of [...Object.keys(usual), 'secret', 'unknown'])
    for (const value of [...VALUES, 'strict']) {
      const line = JSON.stringify({ version: 1, ...RECORD, guessing: { ...usual, [field]: value } })
      expect(parseHistoryLine(line), line).toStrictEqual(parseStored(HISTORY_LINE, line))
    }
})

it('agrees with the schema, whatever any field holds', () => {
  const lines = ['version', 'unknown', ...Object.keys(RecordSchema.entries)].flatMap((field) =>
    VALUES.map((value) => JSON.stringify({ version: 1, ...RECORD, [field]: value })),
  )
  for (const line of [
    ...lines,
    'null',
    '7',
    '{"version":1,',
    `\ufeff${JSON.stringify({ version: 1, ...RECORD })}`,
  ])
    expect(parseHistoryLine(line), line).toStrictEqual(parseStored(HISTORY_LINE, line))
})
