/** A source of numbers from 0 up to, but not including, 1. */
export type Random = () => number

/** Scrambles a 32-bit number, so that neighbouring inputs give unrelated outputs. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
  return (twice ^ (twice >>> 16)) >>> 0
}

/** The same seed always gives the same numbers, on every machine. */
export function createRandom(seed: number): Random {
  let state = scramble(seed)
  return () => {
    state = (state + 0x9e3779b9) | 0
    return scramble(state) / 2 ** 32
  }
}

/** A whole number from 0 to `count - 1`. */
export const randomBelow = (count: number, random: Random): number => Math.floor(random() * count)

/** A copy of the items in random order. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items]
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomBelow(last + 1, random)
    ;[result[last], result[other]] = [result[other] as Item, result[last] as Item]
  }
  return result
}
