/** The symbol that stands between words. Letters are numbered from 1. */
export const EDGE = 0

/** How many symbols before a letter bear on it. */
const LONGEST = 5
/** How much of each count is set aside for what the shorter context would say. */
const DISCOUNT = 0.9
const STRENGTH = 1

/** All the words that were learnt, as symbols with an edge on both sides of each word. */
interface Corpus {
  text: Uint8Array
  symbols: number
}

/** What follows a context. */
interface Sequel {
  /** The chance of each symbol. */
  chances: Float32Array
  /** The same for a longer context to fall back on, which counts the different symbols before and not the words. */
  fallback: Float32Array
  /** The context after each symbol. */
  next: Context[]
}

function smoothed(counts: Uint32Array, shorter: Float32Array | undefined): Float32Array {
  const total = counts.reduce((sum, count) => sum + count, STRENGTH)
  const spare = counts.reduce((sum, count) => sum + Math.min(count, DISCOUNT), STRENGTH)
  const chances = new Float32Array(counts.length)
  counts.forEach((count, symbol) => {
    const share = shorter?.[symbol] ?? 1 / counts.length
    chances[symbol] = (Math.max(count - DISCOUNT, 0) + spare * share) / total
  })
  return chances
}

/**
 * A run of symbols that the corpus has: a state of an n-gram model with Kneser-Ney smoothing.
 * What follows it is counted when it is first asked for, so learning costs only what the boards need.
 */
export class Context {
  #sequel: Sequel | undefined

  constructor(
    private readonly corpus: Corpus,
    /** The place in the corpus after each time that the run occurs. */
    private readonly places: Uint32Array,
    private readonly length = 0,
    /** The run without its first symbol. */
    private readonly shorter?: Context,
  ) {}

  get sequel(): Sequel {
    return (this.#sequel ??= this.#learn())
  }

  #count(): { counts: Uint32Array; kinds: Uint32Array } {
    const { text, symbols } = this.corpus
    const counts = new Uint32Array(symbols)
    const kinds = new Uint32Array(symbols)
    const seen = new Set<number>()
    for (const place of this.places) {
      const symbol = text[place] ?? EDGE
      counts[symbol] = (counts[symbol] ?? 0) + 1
      seen.add(symbol * symbols + (text[place - this.length - 1] ?? EDGE))
    }
    for (const pair of seen) kinds[Math.floor(pair / symbols)] = (kinds[Math.floor(pair / symbols)] ?? 0) + 1
    return { counts, kinds }
  }

  /** For each symbol, the places after it where it follows this run. */
  #placesAfter(counts: Uint32Array): (symbol: number) => Uint32Array {
    const sorted = new Uint32Array(this.places.length)
    let total = 0
    const ends = counts.map((count) => (total += count) - count)
    for (const place of this.places) {
      const symbol = this.corpus.text[place] ?? EDGE
      const end = ends[symbol] ?? 0
      sorted[end] = place + 1
      ends[symbol] = end + 1
    }
    return (symbol) => sorted.subarray(ends[symbol - 1] ?? 0, ends[symbol])
  }

  #learn(): Sequel {
    const { counts, kinds } = this.#count()
    const shorter = this.shorter?.sequel
    const placesAfter = this.length < LONGEST ? this.#placesAfter(counts) : undefined
    const next = Array.from(counts, (count, symbol) => {
      const rest = shorter?.next[symbol] ?? this
      const isKnown = placesAfter && count > 0 && (symbol !== EDGE || !shorter)
      return isKnown ? new Context(this.corpus, placesAfter(symbol), this.length + 1, rest) : rest
    })
    const chances = smoothed(counts, shorter?.fallback)
    return { chances, fallback: placesAfter ? smoothed(kinds, shorter?.fallback) : chances, next }
  }
}

/** The context at the start of a word. */
export function startOf(corpus: Corpus): Context {
  const places = new Uint32Array(corpus.text.length - 1).map((_, index) => index)
  const empty = new Context(corpus, places)
  return empty.sequel.next[EDGE] ?? empty
}
