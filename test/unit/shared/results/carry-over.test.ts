import { expect, it } from 'vitest'
import { packList } from '../../../../shared/lists/packed-list'
import { carriedOver, countMastered } from '../../../../shared/results/carry-over'
import { NO_PROGRESS } from '../../../../shared/results/progress'
import { wordListOf } from '../lists/lists'

const list = packList(
  wordListOf([
    { word: 'bark', note: 'verb; noun', written: 'bark (verb)' },
    { word: 'le vélo', also: ['la bicyclette'], written: 'le vélo / la bicyclette' },
    { word: 'bark (quoted)' },
    { word: 'cat' },
  ]),
)

it('moves every kind of progress to the new spelling, once', () => {
  const old = {
    rounds: 3,
    lastRound: 'x',
    played: ['bark (verb)', 'le vélo / la bicyclette', 'cat', 'gone (noun)'],
    missed: [{ word: 'bark (verb)', clue: 'Woof' }],
    mastered: ['le vélo / la bicyclette', 'cat', 'gone (noun)'],
    learning: [{ word: 'bark (verb)', due: 5, wonOn: ['Monday'] }],
  }
  const carried = carriedOver(old, list)
  expect(carried).toEqual({
    ...old,
    played: ['bark', 'le vélo', 'cat', 'gone (noun)'],
    missed: [{ word: 'bark', clue: 'Woof' }],
    mastered: ['le vélo', 'cat', 'gone (noun)'],
    learning: [{ word: 'bark', due: 5, wonOn: ['Monday'] }],
  })
  expect(carriedOver(carried, list)).toBe(carried)
  expect([countMastered(old, list), countMastered(NO_PROGRESS, list)]).toEqual([2, 0])
})

it('joins two meanings, and goes on teaching the word if one was missed', () => {
  const learning = [{ word: 'bark (noun)', due: 1, wonOn: [] }]
  const old = { ...NO_PROGRESS, played: ['bark (verb)', 'bark (noun)'], mastered: ['bark (verb)'], learning }
  expect(carriedOver(old, list)).toMatchObject({
    played: ['bark'],
    mastered: [],
    learning: [{ word: 'bark' }],
  })
})

it('leaves a spelling that is still a word of the list', () => {
  const old = { ...NO_PROGRESS, mastered: ['bark (quoted)'] }
  expect(carriedOver(old, list)).toBe(old)
})
