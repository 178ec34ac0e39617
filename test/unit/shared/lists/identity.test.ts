import fc from 'fast-check'
import { expect, it } from 'vitest'
import { resolveListId, withListIdsResolved, withSame, type SameAs } from '../../../../shared/lists/identity'

it('never makes a chain or a circle, and keeps together all that was joined', () => {
  const id = fc.constantFrom('a', 'b', 'c', 'd', 'constructor')
  fc.assert(
    fc.property(fc.array(fc.tuple(id, id)), (pairs) => {
      const sameAs = pairs.reduce<SameAs>((table, [one, other]) => withSame(table, one, other), {})
      expect(Object.values(sameAs).filter((kept) => Object.hasOwn(sameAs, kept))).toEqual([])
      for (const [one, other] of pairs) expect(resolveListId(sameAs, one)).toBe(resolveListId(sameAs, other))
    }),
  )
})

it('gives a stored value the ids of today, each once', () => {
  const [old, kept] = ['a', 'b'].map((digit) => `file-${digit.repeat(20)}`) as [string, string]
  const game = { listIds: [old, kept], waiting: [{ id: `solo ${old}` }] }
  expect(withListIdsResolved({ [old]: kept }, game)).toEqual({
    listIds: [kept],
    waiting: [{ id: `solo ${kept}` }],
  })
  expect(withListIdsResolved({ other: kept }, game)).toBe(game)
})
