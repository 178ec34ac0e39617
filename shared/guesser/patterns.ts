import type { Board } from '../engine/fitting'
import type { Alphabet } from '../letters/alphabet'
import { graphemesOf } from '../letters/graphemes'
import { EDGE, startOf, type Context } from './contexts'

/** A spelling that is this much less likely than all those up to the same cell is not followed further. */
const LEAST_SHARE = 0.0003

/** What the letter patterns of a language say of one word's board. */
export interface Reading {
  /** The chance that a word of the language gives this board. */
  likelihood: number
  /** The chance that each untried key is in it. */
  chances: Map<string, number>
}

export type Patterns = (board: Board) => Reading

/** The spellings up to a cell that end in the same context. */
interface Path {
  context: Context
  /** The chance of getting here, and of getting from here to the end of the word. */
  before: number
  after: number
}

interface Step {
  from: Path
  to: Path
  symbol: number
  chance: number
}

/** Takes the paths one cell on, by any of some symbols. Their chances are scaled to add up to 1. */
function advance(paths: readonly Path[], symbols: readonly number[]) {
  const reached = new Map<Context, Path>()
  const steps: Step[] = []
  let total = 0
  for (const { context, before } of paths)
    for (const symbol of symbols) total += before * (context.sequel.chances[symbol] ?? 0)
  for (const from of paths) {
    const { chances, next } = from.context.sequel
    for (const symbol of symbols) {
      const chance = (chances[symbol] ?? 0) / total
      const context = next[symbol]
      if (!context || from.before * chance < LEAST_SHARE) continue
      const to = reached.get(context) ?? { context, before: 0, after: 0 }
      reached.set(context, to)
      to.before += from.before * chance
      steps.push({ from, to, symbol, chance })
    }
  }
  return { paths: [...reached.values()], steps, total }
}

/** Forward and back through the cells: the chance of the board, and of each symbol in each cell. */
function weigh(start: Context, cells: readonly (readonly number[])[], symbols: number) {
  const first: Path = { context: start, before: 1, after: 0 }
  let paths = [first]
  let likelihood = 1
  const layers = [...cells, [EDGE]].map((allowed) => {
    const layer = advance(paths, allowed)
    paths = layer.paths
    likelihood *= layer.total
    return layer.steps
  })
  for (const path of paths) path.after = 1
  const shares = layers.reverse().map((steps) => {
    const share = new Float64Array(symbols)
    for (const { from, to, symbol, chance } of steps) {
      from.after += chance * to.after
      share[symbol] = (share[symbol] ?? 0) + from.before * chance * to.after
    }
    return share
  })
  return {
    likelihood,
    shares: first.after > 0 ? shares.map((share) => share.map((part) => part / first.after)) : [],
  }
}

/** Words as one run of symbols, and the symbol of each key. */
function corpusOf(words: readonly string[], alphabet: Alphabet) {
  const numbers = new Map<string, number>()
  const text = new Uint8Array(words.reduce((sum, word) => sum + word.length + 1, 2))
  let end = 1
  for (const word of words) {
    for (const cell of graphemesOf(word)) {
      const key = alphabet.keyOf(cell)
      text[end++] = numbers.get(key) ?? numbers.set(key, numbers.size + 1).size
    }
    end++
  }
  return { numbers, text: text.subarray(0, end + 1) }
}

/** Learns which letters follow which from the words of a language with an alphabet. */
export function learnPatterns(words: readonly string[], alphabet: Alphabet): Patterns {
  const { numbers, text } = corpusOf(words, alphabet)
  const symbols = numbers.size + 1
  const start = startOf({ text, symbols })
  return ({ shown, tried }) => {
    const open = [...numbers].filter(([key]) => !alphabet.keysFinding(key).some((part) => tried.has(part)))
    const hidden = open.map(([, symbol]) => symbol)
    // A letter that the language lacks says nothing of its neighbours.
    const cells = shown.flatMap((cell) => {
      const symbol = cell === null ? undefined : numbers.get(cell)
      return cell === null ? [hidden] : symbol ? [[symbol]] : []
    })
    const { likelihood, shares } = weigh(start, cells, symbols)
    const chanceOf = (symbol: number): number =>
      1 - shares.reduce((absent, share) => absent * Math.max(1 - (share[symbol] ?? 0), 0), 1)
    return { likelihood, chances: new Map(open.map(([key, symbol]) => [key, chanceOf(symbol)])) }
  }
}
