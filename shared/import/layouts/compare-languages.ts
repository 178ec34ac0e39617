import { languageScoresOf, type Scores } from '../language/scores'

/** The language of fewer words than this cannot be told. About as many as the most are read. */
const FEWEST_WORDS = 6
const MOST_WORDS = 40
/** Each side must fit its own language better than the other's by this, and by more if it has few words. */
const LEAST_LEAD = 0.04
const LEAD_BY_CHANCE = 0.6

const bestOf = (scores: Scores): string => Object.entries(scores).sort((a, b) => b[1] - a[1])[0]?.[0] ?? ''

/** Compares the languages of sets of words, and remembers what it has scored. */
export class Languages {
  #scores = new Map<string, Promise<Scores>>()

  /** Two sets differ only if their first halves do and their second halves too, which chance seldom brings about. */
  async compare(one: readonly string[], other: readonly string[]): Promise<'same' | 'different' | undefined> {
    const count = Math.min(one.length, other.length, MOST_WORDS)
    if (count < FEWEST_WORDS) return undefined
    const leadIn = (from: number, to: number): Promise<number> =>
      this.#lead(one.slice(from, to), other.slice(from, to))
    const lead = await leadIn(0, count)
    if (lead < LEAST_LEAD) return 'same'
    if (lead < LEAST_LEAD + LEAD_BY_CHANCE / count) return undefined
    return (await leadIn(0, count >> 1)) > 0 && (await leadIn(count >> 1, count)) > 0
      ? 'different'
      : undefined
  }

  async #lead(one: readonly string[], other: readonly string[]): Promise<number> {
    const first = await this.#scoresOf(one)
    const second = await this.#scoresOf(other)
    const leadOf = (own: Scores, rival: Scores): number => (own[bestOf(own)] ?? 0) - (own[bestOf(rival)] ?? 0)
    return Math.min(leadOf(first, second), leadOf(second, first))
  }

  #scoresOf(words: readonly string[]): Promise<Scores> {
    const text = words.join(' ')
    const scores = this.#scores.get(text) ?? languageScoresOf(text)
    this.#scores.set(text, scores)
    return scores
  }
}
