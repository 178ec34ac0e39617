import { wordAt, type PackedList } from './packed-list'

/** How many words a pass through these lists deals. One that is in several of them counts once. */
export function countMixed(lists: readonly PackedList[]): number {
  const [largest, ...others] = lists.toSorted((a, b) => b.count - a.count)
  if (!largest) return 0
  const extra = new Set<string>()
  for (const list of others)
    for (let index = 0; index < list.count; index++) extra.add(wordAt(list, index).toLowerCase())
  for (let index = 0; extra.size > 0 && index < largest.count; index++)
    extra.delete(wordAt(largest, index).toLowerCase())
  return largest.count + extra.size
}
