import type { Entry } from '../word-list'

const BATCH = 4096

/** Entries that have nothing but a word: the words joined, and where each starts and the last one ends. */
interface Joined {
  text: string
  starts: Uint32Array
}

const isBare = (entry: Entry): boolean => Object.keys(entry).length === 1

function joined(entries: readonly Entry[]): Joined {
  const starts = new Uint32Array(entries.length + 1)
  let end = 0
  const words = entries.map(({ word }, at) => {
    starts[at + 1] = end += word.length
    return word
  })
  return { text: words.join(''), starts }
}

/**
 * Entries in the order that they came. A long run of bare words is kept as text: reading five million words takes
 * 440 MiB so, and 760 with an array, which misses the target of `test/bench/near-limit.mjs`.
 */
export class EntryStore {
  length = 0
  #latest: Entry[] = []
  #batches: (Entry[] | Joined)[] = [this.#latest]
  /** The joined entries that someone may have changed since. */
  #held = new Map<number, Entry>()

  /** Adds an entry, which can be changed in place until the next is added. */
  push(entry: Entry): void {
    if (this.#latest.length === BATCH) {
      if (this.#latest.every(isBare)) this.#batches[this.#batches.length - 1] = joined(this.#latest)
      this.#latest = []
      this.#batches.push(this.#latest)
    }
    this.#latest.push(entry)
    this.length++
  }

  /** The entry at a place, to be read. A bare word may be a copy. */
  at(place: number): Entry {
    const batch = this.#batches[Math.floor(place / BATCH)] as Entry[] | Joined
    const index = place % BATCH
    if (Array.isArray(batch)) return batch[index] as Entry
    const held = this.#held.size > 0 ? this.#held.get(place) : undefined
    return held ?? { word: batch.text.slice(batch.starts[index], batch.starts[index + 1]) }
  }

  /** The entry at a place, to be changed. */
  hold(place: number): Entry {
    const entry = this.at(place)
    if (!Array.isArray(this.#batches[Math.floor(place / BATCH)])) this.#held.set(place, entry)
    return entry
  }

  /** The entries between two places, to be read. */
  slice(from = 0, to = this.length): Entry[] {
    const entries: Entry[] = []
    for (let place = from; place < Math.min(to, this.length); place++) entries.push(this.at(place))
    return entries
  }
}
