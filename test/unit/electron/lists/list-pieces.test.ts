import { expect, test } from 'vitest'
import { ListPieces } from '../../../../electron/lists/list-pieces'
import { packList } from '../../../../shared/lists/packed-list'
import { withAllPieces } from '../../../../shared/lists/pieces'
import { wordListOf } from '../../shared/lists/lists'

const listOf = (count: number, clue: string) =>
  packList({
    ...wordListOf([{ word: 'cat' }]),
    entries: Array.from({ length: count }, (_, index) => ({ word: `w${index}`, clue })),
  })

test('a small list comes whole', () => {
  const list = listOf(3, '')
  expect(new ListPieces().begin(list)).toEqual({ list, ticket: null })
})

test('two large lists delivered at once arrive as they were', async () => {
  const pieces = new ListPieces()
  const lists = [listOf(250_000, ''), listOf(5000, '🐼'.repeat(99))]
  const begun = lists.map((list) => pieces.begin(list))
  const arrived = await Promise.all(
    begun.map(({ list, ticket }) => withAllPieces(list, async () => pieces.next(ticket))),
  )
  for (const [index, { text, starts }] of lists.entries()) {
    expect(begun[index].list.text.length).toBeLessThan(text.length)
    expect(arrived[index].text === text).toBe(true)
    expect(Buffer.from(arrived[index].starts.buffer).equals(Buffer.from(starts.buffer))).toBe(true)
  }
})
