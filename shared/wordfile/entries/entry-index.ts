import type { Entry } from '../word-list'

const FIRST_SLOTS = 256
const MOST_FULL = 0.85

/** FNV-1a, with its high bits folded into the low ones that pick a slot. */
function hashOf(key: string): number {
  let hash = 0x811c9dc5
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193)
  return hash ^ (hash >>> 15)
}

/** Finds entries by their words. For a million of them, a `Map` takes three times the time and twice the memory. */
export class EntryIndex {
  /** In the order that they came. */
  readonly entries: Entry[] = []
  /** Two numbers a slot: a key's hash, and the place of its entry from 1. That place is 0 in a free slot. */
  #slots = new Int32Array(FIRST_SLOTS * 2)

  /** Words are the same if `keyOf` makes the same text of them. */
  constructor(private readonly keyOf: (word: string) => string) {}

  /** The entry that holds a word. */
  find(word: string): Entry | undefined {
    const key = this.keyOf(word)
    return this.#entryAt(this.#slotOf(hashOf(key), key))
  }

  /** Gives the entry that holds this one's word already, or else takes this one in. */
  findOrAdd(entry: Entry): Entry | undefined {
    const key = this.keyOf(entry.word)
    const hash = hashOf(key)
    const slot = this.#slotOf(hash, key)
    const known = this.#entryAt(slot)
    if (known) return known
    this.#slots[slot] = hash
    this.#slots[slot + 1] = this.entries.push(entry)
    if (this.entries.length * 2 > this.#slots.length * MOST_FULL) this.#grow()
    return undefined
  }

  #entryAt(slot: number): Entry | undefined {
    const place = this.#slots[slot + 1]
    return place ? this.entries[place - 1] : undefined
  }

  /** The slot that holds a key, or else the free one where it belongs. */
  #slotOf(hash: number, key?: string): number {
    const slots = this.#slots
    const mask = slots.length - 1
    for (let slot = (hash << 1) & mask; ; slot = (slot + 2) & mask) {
      if (slots[slot + 1] === 0) return slot
      if (slots[slot] === hash && this.keyOf(this.#entryAt(slot)?.word ?? '') === key) return slot
    }
  }

  #grow(): void {
    const old = this.#slots
    this.#slots = new Int32Array(old.length * 2)
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue
      const slot = this.#slotOf(old[from] as number)
      this.#slots[slot] = old[from] as number
      this.#slots[slot + 1] = old[from + 1] as number
    }
  }
}
