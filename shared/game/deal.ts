import { randomBelow, type Random } from './random'

const QUICK_TRIES = 200

/**
 * A random index below `count` that `isFree` accepts, or nothing if there is none.
 * A few blind tries serve a large list without walking it.
 */
export function pickIndex(
  count: number,
  isFree: (index: number) => boolean,
  random: Random,
): number | undefined {
  for (let tries = 0; tries < Math.min(count, QUICK_TRIES); tries++) {
    const index = randomBelow(count, random)
    if (isFree(index)) return index
  }
  const start = randomBelow(count, random)
  for (let step = 0; step < count; step++) if (isFree((start + step) % count)) return (start + step) % count
  return undefined
}

/** Deals items for ever: none repeats until all are used, and never twice running if there are two. */
export function* dealEndlessly<Item>(items: readonly Item[], random: Random): Generator<Item, void> {
  let previous = -1
  while (items.length > 0) {
    const used = new Set<number>()
    while (used.size < items.length) {
      const isFree = (index: number): boolean =>
        !used.has(index) && (index !== previous || items.length === 1)
      previous = pickIndex(items.length, isFree, random) ?? 0
      used.add(previous)
      yield items[previous] as Item
    }
  }
}
