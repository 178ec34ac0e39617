import type { Entry } from '../word-list'
import { EntryStore } from './entry-store'

const FEWEST_SLOTS = 256
/** Room for more than this is made only when it is needed. */
const MOST_EXPECTED = 2 ** 23

/** FNV-1a, with its high bits folded into the low ones that pick a slot. */
function hashOf(key: string): number {
  let hash = 0x811c9dc5
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193)
  return hash ^ (hash >>> 15)
}

/** Free slots for so many entries: a power of two, of which they fill half at most. */
const slotsFor = (count: number): Int32Array =>
  new Int32Array(Math.max(FEWEST_SLOTS, 2 ** Math.ceil(Math.log2(count * 2))))

/** Finds entries by their words. With a `Map`, reading a million takes 40% longer, and 45 MiB more. */
export class EntryIndex {
  readonly entries = new EntryStore()
  /** A slot's low bits hold the place of its entry from 1, and the others those of its hash. A free one is 0. */
  #slots: Int32Array

  /** Words are the same if `keyOf` makes the same text of them. */
  constructor(
    private readonly keyOf: (word: string) => string,
    expected = 0,
  ) {
    this.#slots = slotsFor(Math.min(expected, MOST_EXPECTED))
  }

  /** The entry that holds a word. */
  find(word: string): Entry | undefined {
    const key = this.keyOf(word)
    return this.#entryAt(this.#slotOf(hashOf(key), key))
  }

  /** Gives the entry that holds this one's word already, or else takes this one in. */
  findOrAdd(entry: Entry): Entry | undefined {
    const known = this.#findOrNote(entry.word, this.entries.length)
    if (known) return known
    this.entries.push(entry)
    if (this.entries.length * 2 > this.#slots.length) this.#grow()
    return undefined
  }

  #findOrNote(word: string, place: number): Entry | undefined {
    const key = this.keyOf(word)
    const hash = hashOf(key)
    const slot = this.#slotOf(hash, key)
    const known = this.#entryAt(slot)
    if (!known) this.#slots[slot] = (hash & ~(this.#slots.length - 1)) | (place + 1)
    return known
  }

  #entryAt(slot: number): Entry | undefined {
    const place = (this.#slots[slot] as number) & (this.#slots.length - 1)
    return place ? this.entries.hold(place - 1) : undefined
  }

  /** The slot that holds a key, or else the free one where it belongs. */
  #slotOf(hash: number, key: string): number {
    const slots = this.#slots
    const mask = slots.length - 1
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const held = slots[slot] as number
      if (held === 0) return slot
      const isLikely = ((held ^ hash) & ~mask) === 0
      if (isLikely && this.keyOf(this.entries.at((held & mask) - 1).word) === key) return slot
    }
  }

  #grow(): void {
    this.#slots = slotsFor(this.entries.length)
    for (let place = 0; place < this.entries.length; place++)
      this.#findOrNote(this.entries.at(place).word, place)
  }
}
