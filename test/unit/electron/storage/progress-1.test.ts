import { expect, it } from 'vitest'
import { PROGRESS } from '../../../../electron/storage/formats'
import { parseStored } from '../../../../electron/storage/stored-text'

it('keeps all progress of version 1, with each win under its date', () => {
  const dog = { word: 'dog', due: 5, wonOn: ['2027-01-31 1801386000000'] }
  const data = {
    rounds: 4,
    lastRound: 'last',
    played: ['cat', 'dog', 'owl'],
    missed: [{ word: 'owl', clue: 'It hoots' }],
    mastered: ['cat'],
    learning: [dog, { word: 'owl', due: 6, wonOn: [] }],
  }
  expect(parseStored(PROGRESS, JSON.stringify({ version: 1, data }), 'data')).toMatchObject({
    state: 'good',
    value: { ...data, learning: data.learning.with(0, { ...dog, wonOn: ['2027-01-31'] }) },
  })
})
