import { expect, it } from 'vitest'
import { mixOf, withMix, withMixRestored } from '../../../../shared/lists/mixes'
import { fail, ok } from '../../../../shared/result'

const WEEK = { name: 'Week 1', listIds: ['pets', 'fruit'] }
const TERM = { name: 'Term', listIds: ['pets', 'fruit', 'rhymes'] }

it('puts a new mix first, with a tidy name', () => {
  expect(withMix([WEEK], { ...TERM, name: '  Term ' })).toEqual(ok([TERM, WEEK]))
})

it.each([
  [{ ...TERM, name: ' ' }, 'no-name'],
  [{ ...TERM, name: 'WEEK  1' }, 'name-taken'],
  [{ ...TERM, listIds: ['pets', 'pets'] }, 'too-few'],
])('refuses %j', (mix, problem) => {
  expect(withMix([WEEK], mix)).toEqual(fail(problem))
})

it('restores a mix to its place, beside one that has taken its name', () => {
  expect(withMixRestored([TERM], WEEK, 1)).toEqual([TERM, WEEK])
  expect(withMixRestored([WEEK], WEEK, 0).map(({ name }) => name)).toEqual(['Week 1 (2)', 'Week 1'])
})

it('knows a mix by exactly its lists', () => {
  expect(mixOf([TERM, WEEK], ['fruit', 'pets'])).toBe(WEEK)
  expect(mixOf([TERM, WEEK], ['pets', 'rhymes'])).toBeUndefined()
})
