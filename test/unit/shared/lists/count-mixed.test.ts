import { expect, it } from 'vitest'
import { countMixed } from '../../../../shared/lists/count-mixed'
import { openListOf } from './lists'

it.each([
  [[], 0],
  [['cat dog'], 2],
  [['cat dog', 'pig'], 3],
  [['cat dog', 'Cat dog pig'], 3],
  [['ant', 'cat dog pig', 'Ant cat'], 4],
])('counts each word of %j once', (lists, count) => {
  expect(countMixed(lists.map((words) => openListOf(words.split(' '))))).toBe(count)
})
