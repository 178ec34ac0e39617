import type { Board } from '../game/fitting'
import type { Alphabet } from '../letters/alphabet'
import { graphemesOf } from '../letters/graphemes'
import { Context, EDGE } from './contexts'

/** A spelling that is this much less likely than all those up to the same cell is not followed further. */
const LEAST_SHARE = 0.002
const ROUGH_SHARE = 0.02

/** What the letter patterns of a language say of one word's board. */
export interface PatternChances {
  /** The chance that a word of the language gives this board. */
  likelihood: number
  /** The chance that each untried key is in it. */
  chances: Map<string, number>
}

/** A rough reading is several times as quick. */
export type Patterns = (board: Board, isRough: boolean) => PatternChances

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
}

/** Takes the paths one cell on, by any of some symbols. */
function advance(paths: readonly Path[], symbols: readonly number[], leastShare: number) {
  const reached = new Map<Context, Path>()
  const steps: Step[] = []
  let total = 0
  for (const from of paths)
    for (const symbol of symbols) {
      const chance = from.before * (from.context.chances[symbol] ?? 0)
      if (chance <= total * leastShare) continue
      const context = from.context.after(symbol)
      let to = reached.get(context)
      if (!to) reached.set(context, (to = { context, before: 0, after: 0 }))
      to.before += chance
      total += chance
      steps.push({ from, to, symbol })
    }
  return { paths: [...reached.values()].sort((a, b) => b.before - a.before), steps }
}

/** Forward and back through the cells: the chance of the board, and of the board with each symbol in each cell. */
function weigh(start: Context, cells: readonly (readonly number[])[], leastShare: number) {
  const first: Path = { context: start, before: 1, after: 0 }
  let paths = [first]
  const layers = [...cells, [EDGE]].map((symbols) => {
    const layer = advance(paths, symbols, leastShare)
    paths = layer.paths
    return layer.steps
  })
  for (const path of paths) path.after = 1
  const shares = layers.reverse().map((steps) => {
    const share = start.chances.map(() => 0)
    for (const { from, to, symbol } of steps) {
      const onward = (from.context.chances[symbol] ?? 0) * to.after
      from.after += onward
      share[symbol] = (share[symbol] ?? 0) + from.before * onward
    }
    return share
  })
  return { likelihood: first.after, shares }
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
  const places = new Uint32Array(text.length - 1).map((_, index) => index)
  const start = new Context({ text, places, symbols: numbers.size + 1 }).after(EDGE)
  return ({ shown, tried }, isRough) => {
    const open = [...numbers].filter(([key]) => !alphabet.keysFinding(key).some((part) => tried.has(part)))
    const hidden = open.map(([, symbol]) => symbol)
    // A letter that the language lacks says nothing of its neighbours.
    const cells = shown.flatMap((cell) => {
      const symbol = cell === null ? undefined : numbers.get(alphabet.keyOf(cell))
      return cell === null ? [hidden] : symbol ? [[symbol]] : []
    })
    const { likelihood, shares } = weigh(start, cells, isRough ? ROUGH_SHARE : LEAST_SHARE)
    if (likelihood === 0) return { likelihood, chances: new Map() }
    const chanceOf = (symbol: number): number =>
      1 - shares.reduce((absent, share) => absent * Math.max(1 - (share[symbol] ?? 0) / likelihood, 0), 1)
    return { likelihood, chances: new Map(open.map(([key, symbol]) => [key, chanceOf(symbol)])) }
  }
}
