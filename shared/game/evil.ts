import { createAlphabet } from '../letters/alphabet'
import { isLetter } from '../letters/graphemes'
import { boardOf, fitting, type Board } from './fitting'
import { randomBelow, type Random } from './random'
import { withMove, type Move, type Round } from './round'
import type { WordTable } from './word-table'

/** With fewer words of one shape there is nothing to dodge between. */
export const SMALLEST_FAMILY = 12

/** A word to start from, or nothing if no shape has enough words. */
export function pickEvilStart(groups: ReadonlyMap<string, string[]>, random: Random): string | undefined {
  const large = [...groups.values()].filter((group) => group.length >= SMALLEST_FAMILY)
  let index = randomBelow(
    large.reduce((sum, group) => sum + group.length, 0),
    random,
  )
  for (const group of large) {
    if (index < group.length) return group[index]
    index -= group.length
  }
  return undefined
}

/** What a key would show of each of some words. Equal numbers look the same, and 0 shows nothing. */
interface Patterns {
  patterns: Uint32Array
  highest: number
}

function patternsOf({ cells, width }: WordTable, rows: Uint32Array, looks: Uint32Array): Patterns {
  const patterns = new Uint32Array(rows.length)
  // The pattern that follows from a pattern, a place and what shows there.
  const longer = new Map<number, number>()
  for (let index = 0; index < rows.length; index++) {
    const start = (rows[index] ?? 0) * width
    let pattern = 0
    for (let place = 0; place < width; place++) {
      const look = looks[cells[start + place] ?? 0] ?? 0
      if (look === 0) continue
      const step = (pattern * width + place) * (looks.length + 1) + look
      pattern = longer.get(step) ?? longer.set(step, longer.size + 1).size
    }
    patterns[index] = pattern
  }
  return { patterns, highest: longer.size }
}

/** The rows that have the commonest pattern. A tie goes to the one that shows nothing. */
function largestPart(rows: Uint32Array, { patterns, highest }: Patterns): Uint32Array {
  const counts = new Uint32Array(highest + 1)
  let best = 0
  for (let index = 0; index < patterns.length; index++) {
    const pattern = patterns[index] ?? 0
    counts[pattern] = (counts[pattern] ?? 0) + 1
    if ((counts[pattern] ?? 0) > (counts[best] ?? 0)) best = pattern
  }
  if (counts[best] === counts[0]) best = 0
  const part = new Uint32Array(counts[best] ?? 0)
  let filled = 0
  for (let index = 0; index < rows.length; index++)
    if (patterns[index] === best) part[filled++] = rows[index] ?? 0
  return part
}

/** For each of a table's graphemes, a number for what shows of it after a guess, or 0 if the guess misses it. */
function looksAfter(key: string, { tried, spelling }: Board, { graphemes }: WordTable): Uint32Array {
  const { keysPressed, keysFinding, sightOf } = createAlphabet(spelling)
  const fresh = keysPressed(key).filter((each) => !tried.has(each))
  const guessed = new Set([...tried, ...fresh])
  const numbers = new Map<string, number>()
  return Uint32Array.from(graphemes, (cell) => {
    if (!isLetter(cell) || !keysFinding(cell).some((each) => fresh.includes(each))) return 0
    const sight = sightOf(cell, guessed)
    const look = sight === 'all' ? cell : String(sight)
    return numbers.get(look) ?? numbers.set(look, numbers.size + 1).size
  })
}

/** The words that the game keeps after a move. A guess is dodged, and a hint tells of the present secret. */
function familyAfter(round: Round, move: Move, table: WordTable): Uint32Array {
  if (move.kind !== 'letter' && move.kind !== 'word') return fitting(boardOf(withMove(round, move)), table)
  const board = boardOf(round)
  if (move.kind === 'word') return fitting({ ...board, wrongWords: [...board.wrongWords, move.text] }, table)
  const rows = fitting(board, table)
  return largestPart(rows, patternsOf(table, rows, looksAfter(move.key, board, table)))
}

/**
 * Makes a move, keeping the largest family of words that fits it, and says how large that is. The secret is
 * swapped for a word that looks the same under every earlier move, so nothing that was shown can change.
 * A clue, a note or another form would not fit the new secret.
 */
export function playEvil(round: Round, move: Move, table: WordTable): { round: Round; size: number } {
  const family = familyAfter(round, move, table)
  const isGuess = move.kind === 'letter' || move.kind === 'word'
  const other = isGuess && family.length > 0 ? table.words[family[0] ?? 0] : undefined
  const secret = other ?? round.secret
  return {
    round: withMove({ secret, rules: round.rules, moves: round.moves }, move),
    size: Math.max(1, family.length),
  }
}
