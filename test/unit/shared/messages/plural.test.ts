import { expect, it } from 'vitest'
import { counter } from '../../../../shared/messages/plural'

it.each([
  ['en', 0, '0 many'],
  ['en', 1, '1 one'],
  ['en', 2, '2 many'],
  ['es', 0, '0 many'],
  ['de', 1, '1 one'],
  ['fr', 0, '0 one'],
  ['fr', 2, '2 many'],
  ['en', 1000, '1,000 many'],
  ['es', 1000, '1000 many'],
  ['es', 12345, '12.345 many'],
  ['de', 12345, '12.345 many'],
  ['fr', 12345, '12\u202f345 many'],
])('counts in %s: %i', (language, count, text) => {
  expect(counter(language)(count, 'one', 'many')).toBe(text)
})
