import { SHARE } from './thresholds'

const MOST_WORDS_COUNTED = 50

/** The fraction of the items that pass a test; 0 if there are none. */
export const shareOf = <Item>(items: readonly Item[], test: (item: Item, at: number) => boolean): number =>
  items.filter((item, at) => test(item, at)).length / (items.length || 1)

/** Whether more than half of the items pass a test. */
export const most = <Item>(items: readonly Item[], test: (item: Item) => boolean): boolean =>
  shareOf(items, test) > SHARE.half

/** Whether nearly all of the items pass a test. */
export const nearlyAll = <Item>(items: readonly Item[], test: (item: Item) => boolean): boolean =>
  shareOf(items, test) >= SHARE.nearlyAll

/** How many different values there are, for each one. */
export const varietyOf = (values: readonly unknown[]): number => new Set(values).size / (values.length || 1)

/** The items in groups that have the same key, in the order that they come. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    if (!groups.get(key)?.push(item)) groups.set(key, [item])
  }
  return groups
}

/** The sum of a measure of the items. */
export const sumOf = <Item>(items: readonly Item[], measure: (item: Item, at: number) => number): number =>
  items.reduce((sum, item, at) => sum + measure(item, at), 0)

/** The mean of a measure of the items; 0 if there are none. */
export const meanOf = <Item>(items: readonly Item[], measure: (item: Item) => number): number =>
  sumOf(items, measure) / (items.length || 1)

/** The number of words in a text, counted no further than matters. */
export const wordsIn = (text: string): number => text.trim().split(/\s+/, MOST_WORDS_COUNTED).length

/** At most `count` of the items, evenly spaced. */
export function spreadOver<Item>(
  items: Pick<readonly Item[], 'length' | 'at' | 'slice'>,
  count: number,
): readonly Item[] {
  if (items.length <= count) return items.slice()
  const step = items.length / count
  return Array.from({ length: count }, (_, index) => items.at(Math.floor(index * step)) as Item)
}

/** How often each value occurs. */
export function countsOf<Value>(values: readonly Value[]): Map<Value, number> {
  const counts = new Map<Value, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  return counts
}

/** The value that occurs most often; of equals, the first. */
export const commonest = <Value>(values: readonly Value[]): Value | undefined =>
  [...countsOf(values)].sort((a, b) => b[1] - a[1])[0]?.[0]

/** Whether a cell holds more than white space. */
export const isFilled = (cell: string | undefined): cell is string => cell !== undefined && /\S/.test(cell)
