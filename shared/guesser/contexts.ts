/** The symbol that stands between words. Letters are numbered from 1. */
export const EDGE = 0

/** How many symbols before a letter bear on it. */
const LONGEST = 4
/** How much of each count, and how much besides, is set aside for what the shorter context would say. */
const DISCOUNT = 0.9
const STRENGTH = 1

/** Words as symbols, with an edge on both sides of each. */
export interface Corpus {
  text: Uint8Array
  symbols: number
  /** Every place in the text. Each context has a stretch of them, which it sorts for the longer ones. */
  places: Uint32Array
}

function smoothed(counts: readonly number[], shorter: readonly number[] | undefined): number[] {
  let total = STRENGTH
  let spare = STRENGTH
  for (const count of counts) {
    total += count
    spare += Math.min(count, DISCOUNT)
  }
  return counts.map(
    (count, symbol) =>
      (Math.max(count - DISCOUNT, 0) + spare * (shorter?.[symbol] ?? 1 / counts.length)) / total,
  )
}

/**
 * A run of symbols that the corpus has: a state of an n-gram model with Kneser-Ney smoothing.
 * A longer run is counted when it is first reached, so learning costs only what the boards need.
 */
export class Context {
  /** The chance of each symbol coming next. */
  readonly chances: readonly number[]
  /** The same for a longer run to fall back on. It counts the different symbols before, and not the words. */
  readonly #fallback: readonly number[]
  /** Where each symbol's stretch of the places ends. */
  readonly #ends: number[] = []
  readonly #next: (Context | undefined)[] = []

  /** The places from `start` to `end` are where the run starts. `shorter` lacks its first symbol. */
  constructor(
    private readonly corpus: Corpus,
    private readonly start = 0,
    end = corpus.places.length,
    private readonly length = 0,
    private readonly shorter?: Context,
  ) {
    const places = corpus.places.slice(start, end)
    const { counts, kinds } = this.#count(places)
    const fallback = shorter && shorter.#fallback
    this.chances = smoothed(counts, fallback)
    this.#fallback = length < LONGEST ? smoothed(kinds, fallback) : this.chances
    if (length < LONGEST) this.#sort(places, counts)
  }

  /** The longest known run that a symbol would end. */
  after(symbol: number): Context {
    return (this.#next[symbol] ??= this.#extended(symbol))
  }

  #extended(symbol: number): Context {
    const rest = this.shorter?.after(symbol) ?? this
    const start = this.#ends[symbol - 1] ?? this.start
    const end = this.#ends[symbol] ?? start
    const isKnown = end > start && (symbol !== EDGE || !this.shorter)
    return isKnown ? new Context(this.corpus, start, end, this.length + 1, rest) : rest
  }

  #count(places: Uint32Array): { counts: number[]; kinds: number[] } {
    const { text, symbols } = this.corpus
    const counts = new Array<number>(symbols).fill(0)
    const kinds = counts.slice()
    const seen = new Set<number>()
    for (const place of places) {
      const symbol = text[place + this.length] ?? EDGE
      const pair = symbol * symbols + (text[place - 1] ?? EDGE)
      counts[symbol] = (counts[symbol] ?? 0) + 1
      if (seen.has(pair)) continue
      seen.add(pair)
      kinds[symbol] = (kinds[symbol] ?? 0) + 1
    }
    return { counts, kinds }
  }

  #sort(places: Uint32Array, counts: readonly number[]): void {
    let end = this.start
    for (const count of counts) this.#ends.push((end += count) - count)
    for (const place of places) {
      const symbol = this.corpus.text[place + this.length] ?? EDGE
      const index = this.#ends[symbol] ?? 0
      this.corpus.places[index] = place
      this.#ends[symbol] = index + 1
    }
  }
}
