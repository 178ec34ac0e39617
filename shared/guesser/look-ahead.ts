import { numberKeys, type Fit } from './lexicon'

/** Words times keys. Above this, looking ahead would take more than a few milliseconds. */
const MOST_WORK = 60_000

/** A word as, for each key, a bit for each place that the key would fill. */
type Answers = Int32Array

function answersOf(fit: Fit, numbers: readonly number[][], keys: number): Answers[] {
  const { cells, width } = fit.table
  const all = new Int32Array(fit.rows.length * keys)
  return Array.from(fit.rows, (row, index) => {
    const answers = all.subarray(index * keys, (index + 1) * keys)
    for (let place = 0; place < width; place++)
      for (const key of numbers[cells[row * width + place] ?? 0] ?? [])
        answers[key] = (answers[key] ?? 0) | (1 << place)
    return answers
  })
}

/** The key that most of the words have, among those that tell any two of them apart. */
function commonestKey(words: readonly Answers[]): number | undefined {
  const [first = new Int32Array()] = words
  let best: number | undefined
  let most = 0
  for (let key = 0; key < first.length; key++) {
    let count = 0
    let differs = 0
    for (const word of words) {
      if (word[key] !== 0) count++
      differs |= (word[key] ?? 0) ^ (first[key] ?? 0)
    }
    if (differs === 0 || count <= most) continue
    best = key
    most = count
  }
  return best
}

/** How many of the words are won by asking for a key, and from then on for the commonest. */
function winsAfter(key: number, words: readonly Answers[], lives: number): number {
  const groups = new Map<number, Answers[]>()
  for (const word of words) {
    const group = groups.get(word[key] ?? 0)
    if (group) group.push(word)
    else groups.set(word[key] ?? 0, [word])
  }
  let wins = 0
  for (const [answer, group] of groups) {
    const left = answer === 0 ? lives - 1 : lives
    if (left === 0) continue
    // Each miss rules out a word, so no more words than lives are all won.
    const next = group.length > left ? commonestKey(group) : undefined
    wins += next === undefined ? group.length : winsAfter(next, group, left)
  }
  return wins
}

/** Plays out the words that fit: for a key, the share of them that is won by asking for it now. */
export function lookAhead(fit: Fit, lives: number): ((key: string) => number) | undefined {
  const count = fit.rows.length
  if (lives < 1 || count <= lives) return undefined
  const { names, numbers } = numberKeys(fit)
  if (count * names.length > MOST_WORK) return undefined
  const words = answersOf(fit, numbers, names.length)
  return (key) => winsAfter(names.indexOf(key), words, lives) / count
}
